//! Why some text is not an answer.

use crate::notation::error::ReadError;

/// Counts such as `R3` included. A 10×10 solved by hand takes a few thousand.
pub(crate) const MOST_MOVES: usize = 100_000;

/// A place counts characters from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MovesError {
    NotAMove {
        text: String,
        place: usize,
    },
    StrayNumber(usize),
    TooMany,
    /// So many tiles look alike that their labels cannot be followed.
    TooManyWays,
    /// The text cannot be read in the notation that was chosen.
    OtherNotation,
    /// One of a list of boards is bad.
    Board(ReadError),
}
