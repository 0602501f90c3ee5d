//! What the searches have in common, so that the engine can run and measure any of them.

use serde::{Deserialize, Serialize};

use crate::puzzle::Move;

/// A search that is sure to find a route, given the time and the memory. That route is a shortest one if
/// `bound` has reached its length.
pub(crate) trait ExactSearch {
    /// Generates about `budget` more nodes on each of `threads`, but may stop early at the end of an
    /// iteration. Returns the route once it is found.
    fn step(&mut self, budget: u64, threads: usize) -> Option<Vec<Move>>;

    /// No route is shorter than this.
    fn bound(&self) -> usize;

    /// The positions generated so far.
    fn nodes(&self) -> u64;

    /// How many positions have had their children generated, if the search counts them.
    fn expanded(&self) -> Option<u64> {
        None
    }

    /// The iterations that ended without a route.
    fn iterations(&self) -> &[Finished];

    /// The most that it has held at once, tables apart.
    fn held(&self) -> Held;

    /// Whether it has stopped for good at its memory budget.
    fn is_out_of_memory(&self) -> bool {
        false
    }

    /// The least `g + h` that a depth-first search has cut in its present iteration.
    fn least_cut(&self) -> Option<usize> {
        None
    }

    /// The visits that lead from the start to the latest, if the search goes one branch at a time.
    fn branch(&self) -> Vec<Visit> {
        Vec::new()
    }

    /// The children that a depth-first search will visit next, in order. Looking at them between steps
    /// is all that watching takes, so the search itself has nothing to report.
    fn upcoming(&self) -> Vec<Visit> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finished {
    pub bound: usize,
    pub nodes: u64,
}

impl Finished {
    /// Adds an iteration that ended when the whole search had made `all_nodes`.
    pub fn record(list: &mut Vec<Self>, bound: usize, all_nodes: u64) {
        list.push(Self { bound, nodes: all_nodes - list.iter().map(|earlier| earlier.nodes).sum::<u64>() });
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Held {
    pub positions: usize,
    pub bytes: usize,
}

/// A position that IDA* looks at: `g` moves from the start, by way of `last_move`, with estimate `h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Visit {
    pub g: usize,
    pub h: usize,
    pub last_move: Move,
}
