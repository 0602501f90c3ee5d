//! What the player sees, as plain state and one reducer.
//!
//! Nothing here has a side effect. The state lists the [jobs](Game::jobs) that it wants from the
//! engine, the page keeps the worker in step with that list, and the answers come back as actions.

mod answer;
mod history;
mod jobs;
mod link;
mod reducer;
mod round;
mod route;
mod settings;
mod solving;
#[cfg(test)]
mod tests;
mod verdict;

use answer::Answer;
use history::History;
use jobs::Jobs;
pub(crate) use jobs::{Job, JobId, Pace, Progress};
pub(crate) use link::{Link, Refusal};
pub(crate) use reducer::Action;
pub(crate) use round::Shortest;
use round::{Round, goal_for};
pub(crate) use route::{Route, Slide};
pub(crate) use settings::{Settings, Speed};
pub(crate) use solving::Outlook;
pub(crate) use verdict::{Notice, Verdict};

use crate::engine::{TablePolicy, TableSize};
use crate::puzzle::{Board, Goal, Shape};

/// The whole state of the page. Only [`Game::apply`] changes it.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    round: Round,
    settings: Settings,
    policy: TablePolicy,
    tables: Option<TableSize>,
    /// The percentage built of large tables that no Solve has asked for yet.
    preparing: Option<u8>,
    /// The size of the tables that Keep going would build for this shape and goal.
    tables_offered: Option<usize>,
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
            preparing: None,
            tables_offered: None,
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

    /// The percentage built, while large tables are being made ahead of any Solve.
    pub fn preparing(&self) -> Option<u8> {
        self.preparing.filter(|_| self.jobs.is_running(jobs::Purpose::Tables))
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
