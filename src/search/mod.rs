//! The algorithms, one a file. Each works in slices: a `step` returns after a given amount of work.

pub(crate) mod beam;
mod choice;
pub(crate) mod classic;
mod exact;
pub(crate) mod heuristic;
mod ida;
mod iteration;
mod lines;
pub(crate) mod memory;
mod parallel;
mod pattern;
mod pruning;
pub(crate) mod pushes;
mod reduce;
mod sample;
mod symmetry;
pub(crate) mod tables;
mod task;
pub(crate) mod threads;
mod unroll;

pub(crate) use choice::{Choice, ManyViews, Repertoire};
pub(crate) use exact::{ExactSearch, Finished, Held, Visit};
pub(crate) use ida::Ida;
pub(crate) use lines::{Lines, quick_lower_bound};
pub(crate) use pattern::Pattern;
pub(crate) use pruning::Pruning;
pub(crate) use reduce::reduce;
pub(crate) use sample::Sample;
pub(crate) use task::{StateSpace, Task};
