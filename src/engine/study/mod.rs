//! Questions about the search itself, for people who are learning it or testing their own.

mod count;
mod explain;
mod method;
mod summary;
mod trace;

pub use summary::Summary;

use std::cell::Cell;

use super::host::{Host, Stopped};
pub(crate) use super::methods::{Heuristic, Method};
use super::protocol::TablePolicy;
pub(crate) use super::questions::*;
use super::session::Session;
use super::tables::TableManager;
use crate::puzzle::Puzzle;

/// A few milliseconds of any method.
const SLICE_NODES: u64 = 50_000;

/// One question about one solvable puzzle.
pub(super) struct Study<'a, H> {
    table_manager: &'a TableManager,
    puzzle: &'a Puzzle,
    tables: TablePolicy,
    session: Session<'a, H>,
    /// The time spent on tables that were not ready, which counts toward a time limit.
    table_seconds: Cell<f64>,
}

impl<'a, H: Host> Study<'a, H> {
    /// `None` if the puzzle is unsolvable.
    pub fn new(
        table_manager: &'a TableManager,
        puzzle: &'a Puzzle,
        tables: TablePolicy,
        host: &'a H,
    ) -> Option<Self> {
        puzzle.is_solvable().then(|| Self {
            table_manager,
            puzzle,
            tables,
            session: Session::new(host),
            table_seconds: Cell::new(0.0),
        })
    }

    pub async fn answer(&self, question: Question) -> Result<Finding, Stopped> {
        Ok(match question {
            Question::Run(run) => Finding::Effort(self.run(run).await?),
            Question::Trace { heuristic, from } => Finding::Trace(self.trace(heuristic, from).await?),
            Question::Expand { heuristic, most } => Finding::Expansions(self.expand(heuristic, most).await?),
            Question::Explain { route } => Finding::Estimates(self.explain(&route).await?),
            Question::Count { length, time_limit } => Finding::Routes(self.count(length, time_limit).await?),
        })
    }

    fn is_past(&self, time_limit: Option<f64>) -> bool {
        time_limit.is_some_and(|limit| self.session.search_seconds() + self.table_seconds.get() >= limit)
    }
}
