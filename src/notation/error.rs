//! Why some text is not a board.

use super::token::Cell;
use crate::puzzle::{Board, BoardError, Shape};

/// Why some text could not be read. Its message names the cause and, where there is one, the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) fault: Box<Fault>,
    /// Counted from 1.
    pub(crate) line: Option<usize>,
    /// A goal that declares the repeated or absent tiles, and so makes the board right.
    pub(crate) other_goal: Option<String>,
    /// The cells, if they have a shape and only their tiles are at fault.
    pub(super) grid: Option<Box<(Shape, Vec<Cell>)>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Board(BoardError),
    /// A tile is repeated, and its first place is on this other line.
    AlsoOnLine(BoardError, usize),
    /// The board would be right if this tile were parked.
    AbsentTile(BoardError, u8),
    /// A label comes twice, and no goal declares that.
    Repeated(String),
    /// The labels that the board has fewer of than its goal, and those that it has more of.
    OtherTiles {
        lacking: Vec<String>,
        surplus: Vec<String>,
    },
    BadLabel(String),
    NotOneBlank,
    NotOneBlankInGoal,
    AnyInBoard,
    /// A goal with labels and free cells does not say what the other tiles are.
    UnknownTiles,
    TwoGoals,
    NoSuchParked,
    ParkedIsPresent(String),
    /// The text parks one tile, and a flag another.
    TwoParked {
        own: String,
        given: String,
    },
    NotATile(String),
    /// A spreadsheet's cell shows this error.
    FailedFormula(String),
    /// The tiles are those of a square with more rows. `cause` is what is wrong with the rows as a board.
    RowsMissing {
        side: usize,
        rows: usize,
        cause: Box<Fault>,
    },
    /// The lines from `first` to `last` stand above a board, and are no heading that is known.
    StrayNumbers {
        lines: usize,
        first: usize,
        last: usize,
    },
    /// Rows that make a board, but may be the rest of the bad one above them.
    FollowsBadBoard,
    /// Labels or free cells, where only an ordinary board will do.
    NotOrdinary,
    BrokenJson,
    /// A record of JSON or CSV has no board.
    NoBoardInRecord,
    /// A record tells of this error in place of a board.
    ErrorInRecord(String),
    /// The field of that name has a value that it cannot have.
    BadField(&'static str),
    /// A row, counted from 1, lacks a cell. `offer` is the board with the blank at that row's end.
    CellShort {
        row: usize,
        offer: Box<Board>,
    },
    UnevenRows {
        first: usize,
        row: usize,
        length: usize,
    },
    SeveralShapes(usize),
    NoShape(usize),
    TooManyCells,
    OtherSize {
        found: Shape,
        size: Shape,
    },
    WrongCount {
        number: usize,
        boards: usize,
    },
    NoBoard,
    SecondBoard,
    BoardAndGoal,
    GoalWithoutStart,
    /// Boards come in pairs, and the last has no second.
    StartWithoutGoal,
    /// Why some text is not an answer.
    Moves(String),
    UnknownGoal,
    NotASize,
}

impl From<BoardError> for Fault {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl Fault {
    pub fn on_line(self, line: usize) -> ReadError {
        ReadError { fault: Box::new(self), line: Some(line), other_goal: None, grid: None }
    }

    pub fn anywhere(self) -> ReadError {
        ReadError { fault: Box::new(self), line: None, other_goal: None, grid: None }
    }
}

impl ReadError {
    /// The line of the text that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The message without that line.
    pub fn cause(&self) -> String {
        self.fault.to_string()
    }

    /// A goal that declares the repeated or absent tiles, and so would make the board right.
    pub fn suggested_goal(&self) -> Option<&str> {
        self.other_goal.as_deref()
    }
}

/// Someone's text, cut to `most` characters and with nothing left that could steer a terminal.
pub fn printable(text: &str, most: usize) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut chars = text.chars().map(|c| if steers(c) { char::REPLACEMENT_CHARACTER } else { c });
    let mut shown: String = chars.by_ref().take(most).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}
