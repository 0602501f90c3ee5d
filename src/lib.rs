//! Sliding puzzles, and proven shortest routes through them.
//!
//! Ordinary boards of up to 16 cells are solved optimally, by IDA* with pattern tables that are built on the
//! spot. Larger ones, up to 10×10, get the best route found in a time limit, and a floor below which
//! no route can be.
//!
//! Leave out the default features, or you also compile the command and the picture reader's networks:
//!
//! ```toml
//! [dependencies]
//! slidestar = { path = "../slidestar", default-features = false }
//! ```
//!
//! ```
//! use slidestar::{Board, Goal, Solver};
//!
//! let board: Board = "2 3 4/1 5 0/7 6 8".parse()?;
//! let solution = Solver::new().solve(&board, &Goal::BlankLast)?.expect("this board is solvable");
//! assert_eq!(solution.moves.len(), 19);
//! assert!(solution.is_optimal());
//! assert_eq!(board.after_all(&solution.moves).unwrap().to_string(), "1,2,3/4,5,6/7,8,0");
//!
//! let near: Board = "1 2 3/0 5 6/4 7 8".parse()?;
//! let moves = Solver::new().solve(&near, &Goal::BlankLast)?.unwrap().moves;
//! assert_eq!(moves.iter().map(ToString::to_string).collect::<String>(), "drr");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use | Example |
//! |---|---|---|
//! | Read boards, under any rules | [`PuzzleReader`] | `read`, `rules` |
//! | Test solvability | [`Puzzle::why_unsolvable`] | `read` |
//! | Shuffle | [`Solver::shuffle`] | `shuffle` |
//! | Check an answer | [`Puzzle::read_moves`], [`Solver::check`] | `check` |
//! | Compare methods | [`Solver::measure`], [`Summary`] | `compare` |
//! | Choose threads and a cache folder, watch and cancel | [`Solver`] | `watch` |
//! | Read a photo | `Picture`, with the feature `pictures` | `scan` |
//!
//! Run an example with `cargo run --example NAME`.
//!
//! All of this works in wasm too, on one thread and without a cache folder. A call blocks until it has its answer, so a
//! page should make it in a worker. On `wasm32-unknown-unknown` the clock needs `wasm-bindgen`.
//!
//! To store a board or a goal, use its text. The types' serde forms serve the page's worker, and may change.

// A wasm program uses a part of each shared layer. Native builds find what is truly unused.
#[cfg(feature = "page")]
mod browser;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod by_hand;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod engine;
#[cfg(any(feature = "page", test))]
#[cfg_attr(
    not(feature = "page"),
    allow(dead_code, unused_imports, reason = "its tests run without its views")
)]
mod game;
mod library;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod notation;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod puzzle;
#[cfg(any(feature = "scan", feature = "page", test))]
#[cfg_attr(
    not(all(feature = "pictures", feature = "page", feature = "scanner")),
    allow(dead_code, unused_imports, reason = "its users differ")
)]
mod scan;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod search;
#[cfg(feature = "page")]
mod ui;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod words;
#[cfg(feature = "web")]
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod workers;

pub use engine::study::Summary;
pub use engine::{Difficulty, Heuristic, Solution, TablePolicy};
pub use library::*;
pub use notation::{Attempt, Notation, ReadError, Reading};
pub use puzzle::{Board, BoardError, Goal, Metric, Move, Puzzle, Shape};

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use notation::printable;

#[cfg(feature = "page")]
#[doc(hidden)]
pub use ui::{open_laboratory, run_page};

#[cfg(feature = "worker")]
#[doc(hidden)]
pub use workers::solver::run_worker;

#[cfg(feature = "package")]
#[doc(hidden)]
pub use workers::package::{answer_call, want_call};

#[cfg(feature = "scanner")]
#[doc(hidden)]
pub use workers::scanner::run_scanner;

#[cfg(feature = "rehearsal")]
#[doc(hidden)]
pub use scan::watch::rehearsal::rehearse;

#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use search::{beam::tuning::tune_weights, tables::tuning::tune_partitions};
