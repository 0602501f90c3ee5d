//! The searches that IDA* is compared with. Each holds every position that it meets.

mod a_star;
mod best_first;
mod breadth_first;
mod closed;
mod deepening;
mod depth_first;
mod expansions;

pub(crate) use a_star::AStar;
pub(crate) use best_first::BestFirst;
pub(crate) use breadth_first::BreadthFirst;
pub(crate) use closed::Estimator;
pub(crate) use deepening::Deepening;
pub(crate) use depth_first::DepthFirst;
pub(crate) use expansions::{Expansion, Expansions};

use super::{ExactSearch, Finished, Held, Task};
use crate::puzzle::Move;
use crate::search::memory::OutOfMemory;
use closed::{Closed, Id};

/// One of the methods, cut into small steps.
pub(crate) trait Strategy {
    /// What a position may cost in the method's own lists.
    const BYTES_PER_POSITION: usize = 8;

    /// Expands one position, and returns the goal if that settles the search.
    fn advance(&mut self, closed: &mut Closed) -> Result<Option<Id>, OutOfMemory>;

    /// No route is shorter than this.
    fn bound(&self) -> usize;

    /// The memory held beside the closed table.
    fn bytes(&self) -> usize;
}

/// Runs a strategy in slices, and counts its nodes and its memory.
pub(crate) struct Classic<S> {
    strategy: S,
    closed: Closed,
    finished: Vec<Finished>,
    is_full: bool,
}

impl<S: Strategy> Classic<S> {
    /// The task must be solvable. `memory` is in bytes.
    pub fn new(task: &Task, strategy: S, memory: usize) -> Self {
        let closed = Closed::new(task, memory, S::BYTES_PER_POSITION);
        Self { strategy, closed, finished: Vec::new(), is_full: false }
    }
}

impl<S: Strategy> ExactSearch for Classic<S> {
    fn step(&mut self, budget: u64, _threads: usize) -> Option<Vec<Move>> {
        if self.closed.is_goal(Closed::START) {
            return Some(Vec::new());
        }
        let limit = self.nodes() + budget;
        while self.nodes() < limit && !self.is_full {
            let (bound, nodes) = (self.bound(), self.nodes());
            match self.strategy.advance(&mut self.closed) {
                Ok(Some(goal)) => return Some(self.closed.route_to(goal)),
                Ok(None) if self.bound() > bound => Finished::record(&mut self.finished, bound, nodes),
                Ok(None) => {}
                Err(OutOfMemory) => self.is_full = true,
            }
        }
        None
    }

    fn bound(&self) -> usize {
        self.strategy.bound()
    }

    fn nodes(&self) -> u64 {
        self.closed.generated()
    }

    fn expanded(&self) -> Option<u64> {
        Some(self.closed.expanded)
    }

    fn iterations(&self) -> &[Finished] {
        &self.finished
    }

    fn held(&self) -> Held {
        Held { positions: self.closed.len(), bytes: self.closed.bytes() + self.strategy.bytes() }
    }

    fn is_out_of_memory(&self) -> bool {
        self.is_full
    }
}
