//! Sliding puzzles, and proven shortest routes through them.

// The page and the command line each use a part of the crate; only together do they use it all.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

mod engine;
mod notation;
mod puzzle;

pub use puzzle::{Board, BoardError, Goal, Move, Shape};
