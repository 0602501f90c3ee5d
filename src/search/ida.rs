//! IDA*: depth-first search under a rising bound.
//!
//! Let `g` be the moves made so far, and `h` an admissible heuristic: an estimate of the moves still
//! needed that is never too high. No route through a position is shorter than `f = g + h`. So:
//!
//! ```text
//! bound = h(start)
//! repeat
//!     search depth first, and cut every branch whose f is above the bound
//!     if that met the goal, its route is a shortest one
//!     otherwise no route is that short: bound = the least f that was cut
//! ```
//!
//! Two things here differ from the textbook, and neither changes which branches are cut.
//!
//! - The recursion's stack is a vector, so the search can stop at any node and go on later.
//! - It steps down from several nodes of one depth at a time. Their children's estimates come from
//!   tables too large for the processor's cache, and many loads together take little longer than one.
//!   It takes the likeliest first. With a width of 1 it is exactly the textbook's order.

use std::sync::Arc;

use super::heuristic::Heuristic;
use super::iteration::{Child, Iteration, MAX_WIDTH, Node, Tally};
use super::pruning::Pruning;
use super::{ExactSearch, Finished, Held, Task, Visit, parallel};
use crate::puzzle::Move;

/// The last iteration does some needless work for each unit of width, so short searches stay narrow.
const NODES_PER_WIDTH: u64 = 128;

/// The outer loop: one iteration after another.
pub(crate) struct Ida<H: Heuristic> {
    heuristic: Arc<H>,
    pruning: Arc<Pruning>,
    start: Node<H::State>,
    bound: usize,
    most_width: usize,
    /// Whether the first bound was above the start's estimate.
    has_skipped: bool,
    /// What is left of the present iteration. It is in several parts when threads share it.
    parts: Vec<Iteration<H>>,
    tally: Tally,
    finished: Vec<Finished>,
}

impl<H: Heuristic> Ida<H> {
    /// `lower_bound` is a length that the shortest route is already known to reach; 0 will do.
    /// A `narrow` search keeps to a width of 1.
    pub fn new(
        heuristic: Arc<H>,
        pruning: Arc<Pruning>,
        task: &Task,
        lower_bound: usize,
        narrow: bool,
    ) -> Self {
        let (state, h) = heuristic.start(task);
        let start = Node::root(state, pruning.start(task));
        let most_width = if H::LOADS_FROM_MEMORY && !narrow { MAX_WIDTH } else { 1 };
        let tally = Tally { nodes: 1, ..Tally::default() };
        let (parts, finished, has_skipped) = (Vec::new(), Vec::new(), lower_bound > h);
        let mut ida =
            Self { heuristic, pruning, start, bound: 0, most_width, has_skipped, parts, tally, finished };
        let skipped = lower_bound.saturating_sub(h);
        ida.begin_iteration(h + if H::KEEPS_PARITY { skipped.next_multiple_of(2) } else { skipped });
        ida
    }

    fn begin_iteration(&mut self, bound: usize) {
        // Iterations are only ever skipped in a long search.
        let nodes = if self.has_skipped { u64::MAX } else { self.tally.nodes };
        let width = (nodes / NODES_PER_WIDTH).clamp(1, self.most_width as u64) as usize;
        let mut iteration = Iteration::<H>::new(self.start.clone(), bound, width);
        iteration.search(&self.heuristic, &self.pruning, 0);
        self.bound = bound;
        self.parts = vec![iteration];
        self.tally.least_cut = usize::MAX;
    }
}

impl<H: Heuristic> ExactSearch for Ida<H> {
    /// After a route it can go on, to the others of that length.
    fn step(&mut self, budget: u64, threads: usize) -> Option<Vec<Move>> {
        if self.bound == 0 {
            return Some(Vec::new());
        }
        let (heuristic, pruning) = (&*self.heuristic, &*self.pruning);
        let search = |part: &mut Iteration<H>, budget| part.search(heuristic, pruning, budget);
        self.tally.add(parallel::advance(&mut self.parts, budget, threads, search));
        if self.parts.is_empty() {
            Finished::record(&mut self.finished, self.bound, self.tally.nodes);
            // Nothing is cut if every branch ends at the goal, as both do from the far side of a 2×2.
            self.begin_iteration(self.least_cut().unwrap_or(self.bound + 2));
        }
        self.tally.route.take()
    }

    fn bound(&self) -> usize {
        self.bound
    }

    fn nodes(&self) -> u64 {
        self.tally.nodes
    }

    fn iterations(&self) -> &[Finished] {
        &self.finished
    }

    fn held(&self) -> Held {
        let positions = self.tally.most_held + 1;
        Held {
            positions,
            bytes: positions * (size_of::<Node<H::State>>() + 3 * size_of::<Child<H::Change>>()),
        }
    }

    fn least_cut(&self) -> Option<usize> {
        Some(self.tally.least_cut).filter(|&least| least < usize::MAX)
    }

    fn branch(&self) -> Vec<Visit> {
        self.parts.last().map_or_else(Vec::new, |part| part.branch(&self.heuristic))
    }

    fn upcoming(&self) -> Vec<Visit> {
        self.parts.last().map_or_else(Vec::new, |part| part.upcoming(&self.heuristic))
    }
}
