//! A puzzle and its moves as text, and why it is unsolvable.

use std::fmt;
use std::str::FromStr;

use super::PuzzleReader;
use crate::notation::{
    Attempt, Fault, Notation, ReadError, Reading, read_moves, write_board, write_goal, write_moves,
};
use crate::puzzle::{Goal, Move, Puzzle};
use crate::words::unsolvable_reason;

/// Why a board cannot reach its goal, and what its owner may have meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsolvable {
    /// One sentence.
    pub reason: String,
    /// Two tiles whose exchange makes it solvable: the pair likeliest to have been mistyped.
    pub swap: [u8; 2],
    /// The named goals that it can reach.
    pub reachable_goals: Vec<Goal>,
}

impl Puzzle {
    /// `None` if it is solvable.
    pub fn why_unsolvable(&self) -> Option<Unsolvable> {
        (!self.is_solvable()).then(|| Unsolvable {
            reason: unsolvable_reason(self),
            swap: self.likeliest_swap().map(|tile| tile.number()),
            reachable_goals: self.reachable_goals(),
        })
    }

    /// The goal as board text, with the tiles' labels, and with `?` where any tile may end.
    pub fn goal_text(&self) -> String {
        write_goal(self)
    }

    /// Reads someone's answer and plays it. Without a `reading`, it takes the one that fits the board.
    pub fn read_moves(&self, text: &str, reading: Option<Reading>) -> Result<Attempt, ReadError> {
        read_moves(text, self, reading).map_err(|error| Fault::Moves(error.to_string()).anywhere())
    }

    /// Writes legal moves that begin at this board.
    pub fn write_moves(&self, moves: &[Move], notation: Notation) -> String {
        write_moves(self, moves, notation)
    }

    /// What is left after some moves, or `None` if one is illegal.
    pub fn after_all(&self, moves: &[Move]) -> Option<Self> {
        Some(self.with_start(self.start().after_all(moves)?))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write_board(self.start(), self.rules()))
    }
}

/// The text's one board, toward its own goal or else the usual one.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(PuzzleReader::new().read_one(text)?.puzzle)
    }
}
