//! The library's way in to the engine.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use crate::engine::{Engine, Event, Flow, Host, Options, Request, Solution};
use crate::puzzle::{Board, BoardError, Goal, Puzzle};

/// Solves boards, and keeps the tables that it builds for the next. It writes no files.
///
/// It stays under 250 MB, so it never builds the command line's largest 4×4 tables.
///
/// One solver can serve several threads at once. Each search runs on its caller's thread.
#[derive(Default)]
pub struct Solver {
    engine: Engine,
    options: Options,
}

impl Solver {
    /// A solver that gives boards above 16 cells ten seconds each.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the time for each board above 16 cells. With `None` the search goes on to the proof, which
    /// can take years. Smaller boards are always proven.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Option<Duration>) -> Self {
        self.options.time_limit = limit.map(|limit| limit.as_secs_f64());
        self
    }

    /// The best route found, or `None` if the board cannot reach the goal.
    ///
    /// Fails only if the goal is a board of another shape.
    pub fn solve(&self, board: &Board, goal: &Goal) -> Result<Option<Solution>, BoardError> {
        let request =
            Request::Solve { puzzle: Puzzle::new(board.clone(), goal)?, options: self.options.clone() };
        let host = Caller { began: Instant::now(), answer: RefCell::new(None) };
        pollster::block_on(self.engine.run(request, &host));
        Ok(host.answer.into_inner())
    }
}

struct Caller {
    began: Instant,
    answer: RefCell<Option<Solution>>,
}

impl Host for Caller {
    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }

    fn emit(&self, event: Event) {
        if let Event::Solved(solution) | Event::OutOfTime(solution) = event {
            self.answer.replace(Some(solution));
        }
    }

    async fn breathe(&self) -> Flow {
        if self.answer.borrow().is_some() { Flow::Stop } else { Flow::Continue }
    }
}
