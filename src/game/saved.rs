//! What outlasts a visit. `docs/page.md` describes the format, and `tests/stored` has a sample of each version.
//!
//! Every later release must read these records. A new field needs a default; any other change needs a
//! new version, and a reader for the old one.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::records::merge;
use super::{Answer, Best, Deal, Game, History, Round, Route, Settings, Shortest};
use crate::engine::Solution;
use crate::notation::{Notation, direction_word, write_moves};
use crate::puzzle::{Board, Move, Puzzle, Shape};

const VERSION: u32 = 1;

/// Why the page cannot vouch for what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    CannotSave,
    SetAside,
}

/// What belongs to the player rather than to one game. All tabs share it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    version: u32,
    pub(super) settings: Settings,
    pub(super) bests: Vec<Best>,
}

impl Default for Player {
    fn default() -> Self {
        Self { version: VERSION, settings: Settings::default(), bests: Vec::new() }
    }
}

impl Player {
    pub fn checked(self) -> Option<Self> {
        let has_sizes = self.bests.iter().all(|best| Shape::new(best.columns, best.rows).is_ok());
        (self.version == VERSION && has_sizes).then_some(self)
    }
}

/// A photo, scaled down but not cropped, so that it suits a board of any shape.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Picture {
    version: u32,
    pub width: u32,
    pub height: u32,
    /// A `data:` address.
    pub address: String,
}

impl Picture {
    pub fn new(width: u32, height: u32, address: String) -> Self {
        Self { version: VERSION, width, height, address }
    }

    /// The address goes into a style sheet, so it may hold nothing but the picture.
    pub fn checked(self) -> Option<Self> {
        let data = self.address.strip_prefix("data:image/jpeg;base64,")?;
        let is_plain =
            data.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'='));
        (self.version == VERSION && is_plain && self.width > 0 && self.height > 0).then_some(self)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGames {
    version: u32,
    game: SavedRound,
    earlier: Vec<SavedRound>,
}

#[derive(Serialize, Deserialize)]
struct SavedRound {
    start: String,
    goal: String,
    /// The blank's moves, with a space between two pushes. Those after the first `made` can be redone.
    pushes: String,
    made: usize,
    route: Option<SavedRoute>,
    shortest: Option<Shortest>,
    dealt: bool,
    deal: Option<Deal>,
    milliseconds: u32,
    helped: bool,
    finished: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedRoute {
    start: String,
    moves: String,
    lower_bound: usize,
    nodes: u64,
    seconds: f64,
}

/// Saved games that have been replayed and found sound.
#[derive(Clone, Debug)]
pub(crate) struct Games {
    pub(super) round: Rc<Round>,
    pub(super) earlier: Vec<Rc<Round>>,
}

impl SavedGames {
    pub fn checked(self) -> Option<Games> {
        let earlier = self.earlier.into_iter().map(SavedRound::restore).collect::<Option<_>>()?;
        Some(Games { round: self.game.restore()?, earlier }).filter(|_| self.version == VERSION)
    }
}

impl SavedRound {
    fn of(round: &Round) -> Self {
        let (start, Round { dealt, deal, milliseconds, helped, finished, shortest, .. }) =
            (round.puzzle.start(), round);
        let pushes: Vec<_> =
            round.history.pushes().map(|push| write_moves(start, &push, Notation::Blank)).collect();
        Self {
            start: start.to_string(),
            goal: round.goal.to_string(),
            pushes: pushes.join(" "),
            made: round.history.moves_made(),
            route: round.answer.as_ref().map(|answer| SavedRoute::of(answer.shown())),
            shortest: *shortest,
            dealt: *dealt,
            deal: *deal,
            milliseconds: *milliseconds,
            helped: *helped,
            finished: *finished,
        }
    }

    fn restore(self) -> Option<Rc<Round>> {
        let Self { dealt, deal, milliseconds, helped, finished, shortest, .. } = self;
        let goal = self.goal.parse().ok()?;
        let puzzle = Puzzle::new(self.start.parse().ok()?, &goal).ok()?;
        let pushes: Vec<_> = self.pushes.split(' ').map(read_letters).collect::<Option<_>>()?;
        let history = History::of_pushes(puzzle.start().clone(), &pushes, self.made)?;
        let answer = match self.route {
            Some(route) => Some(route.restore(puzzle.goal(), history.board())?),
            None => None,
        };
        let fresh = Round::new(puzzle, goal);
        Some(Rc::new(Round {
            history,
            answer,
            dealt,
            deal,
            milliseconds,
            helped,
            finished,
            shortest,
            ..fresh
        }))
    }
}

impl SavedRoute {
    fn of(route: &Route) -> Self {
        let Solution { ref moves, lower_bound, nodes, seconds } = *route.solution();
        let moves = write_moves(route.start(), moves, Notation::Blank);
        Self { start: route.start().to_string(), moves, lower_bound, nodes, seconds }
    }

    fn restore(self, goal: &Board, present: &Board) -> Option<Answer> {
        let Self { lower_bound, nodes, seconds, .. } = self;
        let (start, moves): (Board, _) = (self.start.parse().ok()?, read_letters(&self.moves)?);
        if start.after_all(&moves).as_ref() != Some(goal) || lower_bound > moves.len() {
            return None;
        }
        let mut answer = Answer::new(Route::new(&start, Solution { moves, lower_bound, nodes, seconds })?);
        answer.followed = start != *present;
        Some(answer)
    }
}

fn read_letters(text: &str) -> Option<Vec<Move>> {
    let named = |letter| Move::ALL.into_iter().find(|&step| direction_word(step).as_bytes()[0] == letter);
    text.bytes().map(named).collect()
}

impl Game {
    pub fn saved_games(&self) -> SavedGames {
        let earlier = self.earlier.iter().map(|round| SavedRound::of(round)).collect();
        SavedGames { version: VERSION, game: SavedRound::of(&self.round), earlier }
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    /// Takes over what another tab has saved. A best that is only known here stays.
    pub(super) fn recall(&mut self, player: Player) {
        self.player.settings = player.settings;
        player.bests.into_iter().for_each(|best| _ = merge(&mut self.player.bests, best));
    }
}
