//! The search laboratory. `door` is the page's part of it, and all the rest is a program that loads on first use.

mod bench;
mod board;
mod breakdown;
mod dispatch;
mod door;
mod figures;
mod frontier;
mod heuristics;
mod iterations;
mod methods;
mod program;
mod race;
mod race_plot;
mod race_set;
mod routes;
mod scroll;
mod specimen;
mod steps;
mod tree;

pub(super) use door::{button, screen};
pub use program::open_laboratory;
