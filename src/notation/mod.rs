//! Text to boards and moves, and back.
//!
//! A text of boards passes through these steps, whatever its tiles show:
//!
//! 1. `source` cuts it into records of JSON or CSV, and lines of cells (`line`, `label`, `token`). A word counts as a
//!    tile if a goal declares it (`declaration`, `vocabulary`).
//! 2. `extent` finds the lines of each board, and `assemble` makes them a `Grid`.
//! 3. `taker` takes the grids in turn, `reader` gives each its goal, and `expected` makes the two a `Puzzle`.

mod assemble;
mod declaration;
mod error;
mod expected;
mod extent;
mod find;
mod formula;
mod grid;
mod heading;
mod label;
mod line;
#[cfg(any(feature = "page", test))]
mod lone;
mod moves;
mod names;
mod reader;
mod record;
mod role;
mod source;
mod taker;
#[cfg(test)]
mod tests;
mod token;
#[cfg(any(feature = "page", feature = "scan", test))]
mod toward;
mod vocabulary;
mod write;

pub(crate) use error::Fault;
pub use error::ReadError;
#[cfg(feature = "cli")]
pub use error::printable;
pub(crate) use expected::{Entry, Expected};
pub(crate) use grid::MOST_LABEL_CHARACTERS;
pub use moves::{Attempt, Reading};
pub(crate) use moves::{MOST_MOVES, MovesError, read_moves};
pub(crate) use reader::{Reader, read_boards, read_goal};
pub use write::Notation;
pub(crate) use write::{write_board, write_goal, write_moves};
#[cfg(any(feature = "page", feature = "scan", test))]
pub(crate) use {grid::Grid, token::Cell};
#[cfg(any(feature = "page", test))]
pub(crate) use {
    lone::{Lone, read_lone},
    reader::read_entry,
};
