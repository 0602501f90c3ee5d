//! What the player sees, as plain state and one reducer.
//!
//! Nothing here has a side effect. The state lists the [jobs](Game::jobs) that it wants from the
//! engine, the page keeps the worker in step with that list, and the answers come back as actions.

mod history;
mod jobs;
mod link;
mod reducer;
mod route;
mod settings;
#[cfg(test)]
mod tests;
mod verdict;

use std::rc::Rc;

use history::History;
use jobs::Jobs;
pub(crate) use jobs::{Job, JobId, Progress};
pub(crate) use link::{Link, Refusal};
pub(crate) use reducer::Action;
pub(crate) use route::{Route, Slide};
pub(crate) use settings::{Settings, Speed};
pub(crate) use verdict::{Notice, Verdict};

use crate::engine::{TablePolicy, TableSize};
use crate::puzzle::{Board, Goal, Puzzle, Random, Shape};

/// One game: a puzzle, and all that has been played and learnt of it.
#[derive(Clone, Debug)]
struct Round {
    puzzle: Puzzle,
    /// The goal as it was chosen, so that a named one carries over to another size.
    goal: Goal,
    history: History,
    /// Kept while the board is off it, so that Undo brings it back.
    route: Option<Rc<Route>>,
    /// The proven distance from the start to the goal.
    shortest: Option<usize>,
}

impl Round {
    fn new(puzzle: Puzzle, goal: Goal) -> Self {
        Self { history: History::new(puzzle.start().clone()), puzzle, goal, route: None, shortest: None }
    }

    /// A board drawn uniformly from the solvable ones that are not solved already.
    fn shuffled(shape: Shape, goal: &Goal, seed: u64) -> Self {
        let goal = goal_for(shape, goal);
        let home = goal.board(shape).expect("the goal has this shape");
        let mut random = Random::new(seed);
        let start = std::iter::repeat_with(|| random.board(&home)).find(|board| *board != home);
        let puzzle = start.and_then(|start| Puzzle::new(start, &goal).ok());
        Self::new(puzzle.expect("a shuffle keeps the goal's shape"), goal)
    }
}

/// A goal that is a board fits one shape only; any other shape gets the default.
fn goal_for(shape: Shape, goal: &Goal) -> Goal {
    if goal.board(shape).is_ok() { goal.clone() } else { Goal::default() }
}

/// The whole state of the page. Only [`Game::apply`] changes it.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    round: Round,
    settings: Settings,
    policy: TablePolicy,
    tables: Option<TableSize>,
    jobs: Jobs,
    playing: bool,
    notice: Option<Notice>,
}

impl Game {
    pub fn new(seed: u64) -> Self {
        let shape = Shape::new(4, 4).expect("4×4 is a shape");
        let mut game = Self {
            round: Round::shuffled(shape, &Goal::default(), seed),
            settings: Settings::default(),
            policy: TablePolicy::default(),
            tables: None,
            jobs: Jobs::default(),
            playing: false,
            notice: None,
        };
        game.prepare_tables();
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
        let route = self.round.route.as_deref()?;
        Some((route, route.place_of(self.board())?))
    }

    pub fn next_slide(&self) -> Option<Slide> {
        self.route().and_then(|(route, place)| route.slides().get(place).copied())
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The largest tables that are ready for this shape and goal.
    pub fn tables(&self) -> Option<TableSize> {
        self.tables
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
