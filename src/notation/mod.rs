//! Text to boards and moves, and back.

mod names;
mod reader;
mod write;

pub(crate) use names::read_goal;
pub use reader::ReadError;
pub(crate) use reader::read_board;
pub(crate) use write::{Notation, direction_word, write_moves};
