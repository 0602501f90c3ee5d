//! What the player sees, as plain state and one reducer.
//!
//! Nothing here has a side effect. The state lists the [jobs](Game::jobs) that it wants from the
//! engine, the page keeps the worker in step with that list, and the answers come back as actions.

mod answer;
mod dealing;
mod draft;
mod earlier;
mod events;
pub(crate) mod explorer;
mod follow;
mod guide;
mod history;
mod jobs;
mod keypad;
mod link;
mod playing;
mod records;
mod reducer;
mod refusal;
mod review;
mod round;
mod route;
mod saved;
mod settings;
mod sheets;
mod solving;
mod switching;
#[cfg(test)]
mod tests;
mod verdict;

use std::rc::Rc;

use answer::Answer;
pub(crate) use dealing::{Deal, Order, SEED_LIMIT, SeedSource};
pub(crate) use draft::{Draft, Edit, Way};
pub(crate) use earlier::Kept;
use explorer::Explorer;
pub(crate) use follow::Follow;
use guide::Guide;
pub(crate) use guide::{Advice, Effect};
use history::History;
use jobs::Jobs;
pub(crate) use jobs::{Job, JobId, Pace, Progress};
pub(crate) use keypad::Keypad;
pub(crate) use link::Link;
pub(crate) use records::Best;
pub(crate) use reducer::Action;
pub(crate) use refusal::{MOST_PICTURE_BYTES, MOST_PICTURE_PIXELS, MOST_TEXT_BYTES, Refusal};
pub(crate) use review::Replay;
pub(crate) use round::Shortest;
use round::{Round, goal_for};
pub(crate) use route::{Route, Slide};
pub(crate) use saved::{Games, Picture, Player, SavedGames, Trouble};
pub(crate) use settings::{Settings, Speed};
pub(crate) use sheets::Sheet;
pub(crate) use solving::Outlook;
pub(crate) use verdict::{Notice, Verdict};

use crate::engine::{TablePolicy, TableSize};
use crate::puzzle::{Board, Goal, Puzzle, Shape};

fn usual_shape() -> Shape {
    Shape::new(4, 4).expect("4×4 is a shape")
}

/// The whole state of the page. Only [`Game::apply`] and the clock change it.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    round: Round,
    /// The games that this one replaced, the latest first.
    earlier: Vec<Rc<Round>>,
    offers_earlier: bool,
    links_opened: u32,
    player: Player,
    picture: Option<Rc<Picture>>,
    shows_whole_picture: bool,
    trouble: Option<Trouble>,

    policy: TablePolicy,
    tables: Option<TableSize>,
    /// The job other than Solve that is building large tables, and the percentage built.
    preparing: Option<(jobs::Purpose, u8)>,
    /// The size of the tables that Keep going would build for this shape and goal.
    tables_offered: Option<usize>,
    jobs: Jobs,
    explorer: Explorer,
    awaited_deal: Option<Deal>,

    playing: bool,
    follow: Option<Follow>,
    notice: Option<Notice>,
    /// In milliseconds, as of the last action.
    now: f64,

    sheet: Option<Sheet>,
    /// Of a board and of a goal.
    drafts: [Rc<Draft>; 2],
    typed_moves: Rc<str>,
    order: Order,
}

impl Game {
    /// Goes on with the saved game, or else with a shuffle, and then opens the page's address.
    pub fn new(player: Player, saved: Option<Games>, link: Link, seed: u64) -> Self {
        let is_first_visit = saved.is_none();
        let (round, earlier) = match saved {
            Some(Games { round, earlier }) => (Rc::unwrap_or_clone(round), earlier),
            None => (Round::shuffled(usual_shape(), &Goal::default(), seed), Vec::new()),
        };
        let draft = Rc::new(Draft::new(round.puzzle.start()));
        let mut game = Self {
            round,
            earlier,
            offers_earlier: false,
            links_opened: 0,
            player,
            picture: None,
            shows_whole_picture: false,
            trouble: None,
            policy: TablePolicy::default(),
            tables: None,
            preparing: None,
            tables_offered: None,
            jobs: Jobs::default(),
            explorer: Explorer::default(),
            awaited_deal: None,
            playing: false,
            follow: None,
            notice: None,
            now: 0.0,
            sheet: None,
            drafts: [draft.clone(), draft],
            typed_moves: "".into(),
            order: Order::default(),
        };
        game.prepare_tables();
        game.apply(Action::Open { link, seed });
        // Nobody has seen the shuffle that a first visit's link replaces.
        if is_first_visit {
            game.earlier.clear();
        }
        if game.is_solved() && game.moves_made() > 0 {
            game.compare_with_shortest();
        }
        game
    }

    /// The position now shown.
    pub fn board(&self) -> &Board {
        self.round.history.board()
    }

    pub fn shape(&self) -> Shape {
        self.round.puzzle.shape()
    }

    pub fn goal(&self) -> &Board {
        self.round.puzzle.goal()
    }

    /// The goal, by its name if it has one.
    pub fn named_goal(&self) -> Option<Goal> {
        let mut candidates = [self.round.goal.clone()].into_iter().chain(Goal::NAMED);
        candidates
            .find(|goal| Goal::NAMED.contains(goal) && goal.board(self.shape()).as_ref() == Ok(self.goal()))
    }

    pub fn has_default_goal(&self) -> bool {
        Goal::default().board(self.shape()).as_ref() == Ok(self.goal())
    }

    pub fn is_solved(&self) -> bool {
        self.board() == self.goal()
    }

    /// Single-tile moves from the start to the position now shown.
    pub fn moves_made(&self) -> usize {
        self.round.history.moves_made()
    }

    pub fn last_slide(&self) -> Option<Slide> {
        self.round.history.last_slide()
    }

    pub fn can_redo(&self) -> bool {
        self.round.history.can_redo()
    }

    /// The route and how many of its moves are made. There is none while the board is off it.
    pub fn route(&self) -> Option<(&Route, usize)> {
        let route = self.round.answer.as_ref()?.shown();
        Some((route, route.place_of(self.board())?))
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn settings(&self) -> Settings {
        self.player.settings
    }

    /// The puzzle as it stands, and the two tiles likeliest to be at fault, if it cannot be solved.
    pub fn unsolvable(&self) -> Option<(Puzzle, [u8; 2])> {
        let puzzle = (!self.round.is_solvable).then(|| self.puzzle_from(self.board().clone()))?;
        let suspects = puzzle.likeliest_swap();
        Some((puzzle, suspects))
    }

    pub fn picture(&self) -> Option<&Rc<Picture>> {
        self.picture.as_ref()
    }

    pub fn shows_whole_picture(&self) -> bool {
        self.shows_whole_picture
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    pub fn typed_moves(&self) -> &Rc<str> {
        &self.typed_moves
    }

    pub fn order(&self) -> &Order {
        &self.order
    }

    /// The largest tables that are ready for this shape and goal.
    pub fn tables(&self) -> Option<TableSize> {
        self.tables
    }

    /// The percentage built, while large tables are being made for anything but Solve.
    pub fn preparing(&self) -> Option<u8> {
        self.preparing.filter(|&(purpose, _)| self.jobs.is_running(purpose)).map(|(_, percent)| percent)
    }

    /// The work that the engine should be doing now.
    pub fn jobs(&self) -> Vec<Job> {
        self.jobs.all()
    }

    /// How far Solve has come, while it runs.
    pub fn progress(&self) -> Option<Progress> {
        self.jobs.progress()
    }
}
