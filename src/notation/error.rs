//! Why some text is not a board.

use std::fmt;

use crate::puzzle::{BoardError, Shape};

/// Why some text could not be read. Its message names the cause and, where there is one, the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) fault: Fault,
    /// Counted from 1.
    pub(crate) line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("`{0}` is not a tile; tiles are numbers, and the blank is 0 or x")]
    NotATile(String),
    #[error("the rows differ in length: row 1 has {first} cells and row {row} has {length}")]
    UnevenRows { first: usize, row: usize, length: usize },
    #[error("{0} cells fit several shapes: give rows, as in 1 2 3/4 5 0, or a size")]
    SeveralShapes(usize),
    #[error("{0} cells make no board from 2×2 to 10×10")]
    NoShape(usize),
    #[error("there are more than 100 cells, and the limit is 10×10")]
    TooManyCells,
    #[error("the rows make a {found} board, but the size is {size} (columns first)")]
    OtherSize { found: Shape, size: Shape },
    #[error("{number} is neither the size of the board below it nor the number of boards, which is {boards}")]
    WrongCount { number: usize, boards: usize },
    #[error("there is no board; one looks like 2 3 4/1 5 0/7 6 8")]
    NoBoard,
    #[error("a second board begins here, and only one is wanted")]
    SecondBoard,
    #[error("a goal is blank-last, blank-first, spiral, or a board")]
    UnknownGoal,
    #[error("a size is written COLUMNSxROWS, such as 4x4")]
    NotASize,
}

impl Fault {
    pub fn on_line(self, line: usize) -> ReadError {
        ReadError { fault: self, line: Some(line) }
    }

    pub fn anywhere(self) -> ReadError {
        ReadError { fault: self, line: None }
    }
}

impl ReadError {
    pub(crate) fn is_wrong_count(&self) -> bool {
        matches!(self.fault, Fault::WrongCount { .. })
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}

/// Someone's text, cut to `most` characters and with nothing left that could steer a terminal.
pub(crate) fn printable(text: &str, most: usize) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut chars = text.chars().map(|c| if steers(c) { char::REPLACEMENT_CHARACTER } else { c });
    let mut shown: String = chars.by_ref().take(most).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}
