//! The games that are not in play in this tab, and the names by which the stored ones are found.

use std::rc::Rc;

use crate::game::game_id::GameId;
use crate::game::one_game::Game;
use crate::game::play::Play;
use crate::game::records::PuzzleKey;

/// A new picture is compared with this many earlier ones, the latest first.
pub(super) const MOST_PICTURES_KNOWN: usize = 40;

/// What would be lost with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Worth {
    /// An untouched shuffle, a route watched to its end, or a checked answer, whose text is kept elsewhere.
    /// It is stored only while it is in play.
    Nothing,
    /// A board from a link, or a route that took time to find.
    Seen,
    Handwork,
}

impl Worth {
    fn of(game: &Game) -> Self {
        let is_watched = game.play.is_solved() && !game.play.history().is_empty();
        let is_checked_answer = game.review().is_some_and(|(replay, _)| replay.attempt.is_some());
        if game.has_handwork {
            Self::Handwork
        } else if !is_watched && !is_checked_answer && (has_route(game) || !game.origin.is_shuffle()) {
            Self::Seen
        } else {
            Self::Nothing
        }
    }

    pub fn name(self) -> String {
        ["untouched", "seen", "played"][self as usize].into()
    }
}

/// It is the same for all games that start or stand where the puzzle starts.
pub(super) fn position_name(key: PuzzleKey) -> String {
    format!("at-{:x}", key.0)
}

/// The first tells its worth.
pub(super) fn names_of(game: &Game) -> Vec<String> {
    let standing = PuzzleKey::of(&game.play.puzzle_from(game.play.board()));
    vec![Worth::of(game).name(), position_name(game.key), position_name(standing)]
}

/// Most stored games are not in it. Those that an action may need are fetched first: see `Page::wanted_for`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    /// The games that this tab has fetched or put aside. The one played last comes first.
    games: Vec<Rc<Game>>,
    /// The latest of all stored games, without their routes and pictures, once the list has been asked for.
    pub listed: Option<Vec<Rc<Game>>>,
    pub has_more_to_list: bool,
    /// Whether another tab has taken over the game in play.
    pub is_taken_over: bool,
}

impl Library {
    pub fn at_hand(&self) -> &[Rc<Game>] {
        &self.games
    }

    pub fn find(&self, is_wanted: impl Fn(&Game) -> bool) -> Option<GameId> {
        self.games.iter().find(|game| is_wanted(game)).map(|game| game.id)
    }

    /// The latest game of each photo of pieces that is at hand, back at its start.
    pub fn picture_puzzles(&self, in_play: &Game) -> Vec<Play> {
        let photo = |play: &Play| play.cutout.as_ref().map(|cutout| cutout.photo.clone());
        let mut plays: Vec<Play> = Vec::new();
        for play in [&in_play.play].into_iter().chain(self.games.iter().map(|game| &game.play)) {
            if play.cutout.is_some()
                && plays.len() < MOST_PICTURES_KNOWN
                && plays.iter().all(|other| photo(other) != photo(play))
            {
                plays.push(play.restarted());
            }
        }
        plays
    }

    pub fn last_played_at(&self) -> u64 {
        self.games.first().map_or(0, |game| game.played_at)
    }

    /// Keeps a game that has been replaced, unless it is worth nothing or repeats one that is here.
    pub fn put_aside(&mut self, mut game: Game) {
        (self.listed, self.is_taken_over) = (None, false);
        if Worth::of(&game) == Worth::Nothing || self.games.iter().any(|kept| repeats(&game, kept)) {
            return;
        }
        game.stop_searching();
        self.games.retain(|kept| !repeats(kept, &game));
        self.insert(Rc::new(game));
    }

    /// Takes the place of the game with the same id.
    pub fn insert(&mut self, game: Rc<Game>) {
        self.games.retain(|other| other.id != game.id);
        let later =
            self.games.partition_point(|other| (other.played_at, other.id) > (game.played_at, game.id));
        self.games.insert(later, game);
    }

    pub fn take(&mut self, id: GameId) -> Option<Game> {
        let place = self.games.iter().position(|game| game.id == id)?;
        Some(Rc::unwrap_or_clone(self.games.remove(place)))
    }

    pub fn remove(&mut self, id: GameId) {
        for games in self.listed.iter_mut().chain([&mut self.games]) {
            games.retain(|game| game.id != id);
        }
    }

    /// The puzzles of the unfinished games that stand where `helped` starts. Help with it is help with them.
    pub fn standing_at(&self, helped: &Game) -> Vec<PuzzleKey> {
        let stands_there = |game: &&Rc<Game>| {
            !game.timer.helped && !game.timer.finished && game.play.is_named_by(helped.play.puzzle())
        };
        self.games.iter().filter(stands_there).map(|game| game.key).collect()
    }
}

/// Whether `game` holds nothing that `other` lacks.
fn repeats(game: &Game, other: &Game) -> bool {
    let history = game.play.history();
    game.play.puzzle() == other.play.puzzle()
        && (game.play.cutout.is_none() || game.play.cutout == other.play.cutout)
        && (history.is_empty() || history == other.play.history())
        && (game.origin.deal().is_none() || game.origin == other.origin)
        && (Worth::of(game), has_route(game)) <= (Worth::of(other), has_route(other))
}

fn has_route(game: &Game) -> bool {
    game.solving().is_some_and(|solving| solving.answer().is_some())
}
