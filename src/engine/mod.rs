//! A request goes in; progress events and a typed result come out.
//!
//! The engine picks the method and owns the tables.

mod difficulty;
mod finders;
mod hint;
mod host;
mod limits;
mod methods;
mod plan;
mod proof;
mod protocol;
mod questions;
mod review;
mod reviewer;
mod searcher;
mod session;
mod shuffle;
mod solution;
mod solve;
pub(crate) mod study;
mod tables;
#[cfg(test)]
pub(crate) mod tests;

pub use difficulty::Difficulty;
pub(crate) use difficulty::DistanceError;
pub(crate) use host::{Flow, Host, Stopped};
pub(crate) use limits::Limits;
pub use methods::Heuristic;
pub(crate) use plan::{row_by_row, time_limit_for};
pub use protocol::TablePolicy;
pub(crate) use protocol::*;
pub(crate) use review::{Extent, Review};
pub(crate) use shuffle::Shuffler;
pub use solution::Solution;
#[cfg(any(feature = "page", test))]
pub(crate) use {
    limits::ALWAYS_PROVEN_CELLS,
    plan::{is_always_proven, is_worth_assisting},
    review::Distance,
};

use crate::puzzle::{Board, Move, Puzzle};
use plan::Plan;
use reviewer::Reviewer;
use session::Session;
use solve::{Errand, Resources, StoppedSolve};
use study::{Effort, Routes, Run, Study};
use tables::TableManager;

/// Serves any number of requests, also at the same time.
///
/// A method that is given a puzzle returns `None` if the board cannot reach its goal.
pub(crate) struct Engine {
    table_manager: TableManager,
    beam_memory: usize,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Limits::MODEST)
    }
}

impl Engine {
    pub fn new(limits: Limits) -> Self {
        Self { table_manager: TableManager::new(limits.tables), beam_memory: limits.beam }
    }

    /// Passes a request to its method, for a caller that can only send messages.
    #[cfg_attr(
        not(any(feature = "worker", test)),
        expect(dead_code, reason = "only the worker sends messages")
    )]
    pub async fn serve(&self, request: Request, host: &impl Host) -> Result<Response, Stopped> {
        let (resources, session) = (self.resources(), &Session::new(host));
        let response = match request {
            Request::Prepare { puzzle, tables } => {
                self.prepare(&puzzle, tables, host).await?;
                Some(Response::Prepared)
            }
            Request::Solve { puzzle, options } => {
                self.solve(&puzzle, &options, host).await?.map(Response::Solved)
            }
            Request::Hint { puzzle, .. } | Request::Assist { puzzle, .. } if !puzzle.is_solvable() => None,
            Request::Hint { puzzle, last_move, tables } => {
                Some(Response::Hinted(hint::best_way(resources, &puzzle, last_move, tables, session).await?))
            }
            Request::Assist { puzzle, view, time_limit } => {
                let errand = Errand::Assist { view, time_limit };
                Some(Response::Solved(resources.solve(&puzzle, errand, TablePolicy::Small, session).await?))
            }
            Request::Review { puzzle, moves, extent, options } => {
                self.review(&puzzle, &moves, extent, &options, host).await?.map(Response::Reviewed)
            }
            Request::Study { puzzle, tables, question } => {
                match Study::new(&self.table_manager, &puzzle, tables, host) {
                    Some(study) => Some(Response::Found(study.answer(question).await?)),
                    None => None,
                }
            }
            Request::Shuffle { goal, difficulty, seed } => match Shuffler::new(goal, difficulty, seed) {
                Ok(mut shuffler) => Some(Response::Shuffled(self.shuffle(&mut shuffler, host).await?)),
                Err(_) => None,
            },
        };
        Ok(response.unwrap_or(Response::Unsolvable))
    }

    /// Has the tables for a puzzle ready before anyone waits for them. If it is unsolvable, they are those of its goal.
    pub async fn prepare(
        &self,
        puzzle: &Puzzle,
        tables: TablePolicy,
        host: &impl Host,
    ) -> Result<(), Stopped> {
        let plan = match puzzle.is_solvable() {
            true => Plan::new(puzzle),
            false => Plan::new(&puzzle.with_start(puzzle.goal().clone())),
        };
        let chosen = self.table_manager.prepare(&plan.basis, tables, &Session::new(host)).await?;
        // A saved route can be on screen before any search, and its Keep going states this cost.
        if tables == TablePolicy::Auto
            && !plan.is_always_proven
            && let Some(bytes) = self.table_manager.best_bytes(&chosen)
        {
            host.emit(Event::TablesOffered { bytes });
        }
        Ok(())
    }

    /// A shortest route, or the best one found within the time limit.
    pub async fn solve(
        &self,
        puzzle: &Puzzle,
        options: &Options,
        host: &impl Host,
    ) -> Result<Option<Solution>, StoppedSolve> {
        if !puzzle.is_solvable() {
            return Ok(None);
        }
        let errand = Errand::Solve { time_limit: options.time_limit };
        self.resources().solve(puzzle, errand, options.tables, &Session::new(host)).await.map(Some)
    }

    /// Judges moves that begin at the puzzle's start. The time limit is for all of them together.
    pub async fn review(
        &self,
        puzzle: &Puzzle,
        moves: &[Move],
        extent: Extent,
        options: &Options,
        host: &impl Host,
    ) -> Result<Option<Review>, Stopped> {
        if !puzzle.is_solvable() {
            return Ok(None);
        }
        let reviewer = Reviewer { resources: self.resources(), extent, options };
        reviewer.review(puzzle, moves, &Session::new(host)).await.map(Some)
    }

    /// `Question::Run`, for a caller that wants its finding by type.
    pub async fn run_method(
        &self,
        puzzle: &Puzzle,
        run: Run,
        tables: TablePolicy,
        host: &impl Host,
    ) -> Result<Option<Effort>, Stopped> {
        let Some(study) = Study::new(&self.table_manager, puzzle, tables, host) else {
            return Ok(None);
        };
        study.run(run).await.map(Some)
    }

    /// `Question::Count`, for a caller that wants its finding by type.
    pub async fn count_routes(
        &self,
        puzzle: &Puzzle,
        length: usize,
        options: &Options,
        host: &impl Host,
    ) -> Result<Option<Routes>, Stopped> {
        let Some(study) = Study::new(&self.table_manager, puzzle, options.tables, host) else {
            return Ok(None);
        };
        study.count(length, time_limit_for(puzzle, options.time_limit)).await.map(Some)
    }

    /// The next board of a seed's sequence.
    pub async fn shuffle(&self, shuffler: &mut Shuffler, host: &impl Host) -> Result<Board, Stopped> {
        shuffler.next_board(self.resources(), &Session::new(host)).await
    }

    fn resources(&self) -> Resources<'_> {
        Resources { table_manager: &self.table_manager, beam_memory: self.beam_memory }
    }
}
