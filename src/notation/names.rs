//! Goals and sizes by name, as flags and page addresses give them.

use std::fmt;
use std::str::FromStr;

use super::error::{Fault, ReadError};
use super::expected::Expected;
use super::reader::{read_board, read_goal};
use crate::puzzle::{Board, Goal, Shape};

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BlankLast => f.write_str("blank-last"),
            Self::BlankFirst => f.write_str("blank-first"),
            Self::Spiral => f.write_str("spiral"),
            Self::Board(board) => board.fmt(f),
        }
    }
}

impl FromStr for Goal {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_goal(text, None, &Expected::default())?.ordinary().ok_or(Fault::NotOrdinary.anywhere())
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_board(text, None)
    }
}

impl FromStr for Shape {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (columns, rows) = text.split_once(['x', 'X', '×']).ok_or(Fault::NotASize.anywhere())?;
        let side = |text: &str| text.trim().parse().map_err(|_| Fault::NotASize.anywhere());
        Self::new(side(columns)?, side(rows)?).map_err(|error| Fault::Board(error).anywhere())
    }
}
