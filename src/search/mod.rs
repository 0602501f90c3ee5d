//! The algorithms, one a file. Each works in slices: a `step` returns after a given amount of work.

pub(crate) mod beam;
pub(crate) mod heuristic;
mod ida;
mod lines;
mod parallel;
mod pruning;
mod reduce;
mod symmetry;
pub(crate) mod tables;
mod task;

pub(crate) use ida::Ida;
pub(crate) use pruning::Pruning;
pub(crate) use reduce::reduce;
pub(crate) use task::{Arena, Task};

use crate::puzzle::Move;

/// A search whose first route is a shortest one.
pub(crate) trait ExactSearch {
    /// Generates about `budget` more nodes on each of `threads`. Returns the route once it is found.
    fn step(&mut self, budget: u64, threads: usize) -> Option<Vec<Move>>;

    /// No route is shorter than this.
    fn bound(&self) -> usize;

    /// The positions generated so far.
    fn nodes(&self) -> u64;

    /// The iterations that ended without a route.
    fn iterations(&self) -> &[Finished];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finished {
    pub bound: usize,
    pub nodes: u64,
}

/// A floor that takes no search: Manhattan distance with linear conflicts.
pub(crate) fn first_floor(task: &Task) -> usize {
    task.arena.manhattan(&task.tiles) + 2 * lines::Lines::new(task.arena).all_that_must_leave(&task.tiles)
}
