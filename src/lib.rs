//! Sliding puzzles, and proven shortest routes through them.

// The page and the command line each use a part of the crate; only together do they use it all.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "cli")]
mod cli;
mod engine;
#[cfg(any(feature = "web", test))]
mod game;
mod notation;
mod puzzle;
mod search;
#[cfg(feature = "web")]
mod ui;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use notation::ReadError;
pub use puzzle::{Board, BoardError, Goal, Move, Shape};

#[cfg(feature = "web")]
#[doc(hidden)]
pub use {browser::run_worker, ui::run_page};

#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use search::beam::tuning::tune;
