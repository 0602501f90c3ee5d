//! Boards and moves as text.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::moves::labels_tell_moves;
use crate::puzzle::{Board, Move, Puzzle, Rules};

/// Rows joined by `/` and cells by `,`, as in `2,3,4/1,5,0/7,6,8`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.cells().iter().enumerate() {
            if cell > 0 {
                f.write_char(if self.shape().column(cell) == 0 { '/' } else { ',' })?;
            }
            write!(f, "{tile}")?;
        }
        Ok(())
    }
}

/// Board text with the tiles' labels.
pub(crate) fn write_board(board: &Board, rules: &Rules) -> String {
    if rules.has_labels() { Grid::of_board(board, rules).to_string() } else { board.to_string() }
}

/// The same for a goal, with `?` on its free cells.
pub(crate) fn write_goal(puzzle: &Puzzle) -> String {
    if puzzle.rules().has_one_goal() {
        write_board(puzzle.goal(), puzzle.rules())
    } else {
        Grid::of_goal(puzzle).to_string()
    }
}

/// The blank's direction as one letter: `u`, `l`, `r` or `d`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(letter(*self))
    }
}

/// The ways to write a route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Notation {
    /// The blank's directions: `ulld`.
    #[default]
    Blank,
    /// The tile's directions, with counts: `DR2U`.
    Tile,
    /// The tiles that slide: `4 3 2 1`. Where so many tiles look alike that this would not tell the route, each
    /// has its direction too: `red left, red up`.
    Numbers,
}

fn letter(direction: Move) -> char {
    char::from(direction.word().as_bytes()[0])
}

/// Writes legal moves that begin at the puzzle's start.
pub(crate) fn write_moves(puzzle: &Puzzle, moves: &[Move], notation: Notation) -> String {
    match notation {
        Notation::Blank => moves.iter().copied().map(letter).collect(),
        Notation::Tile => {
            let push = |run: &[Move]| {
                let letter = letter(run[0].opposite()).to_ascii_uppercase();
                if run.len() == 1 { letter.to_string() } else { format!("{letter}{}", run.len()) }
            };
            moves.chunk_by(Move::eq).map(push).collect()
        }
        Notation::Numbers => {
            let mut board = puzzle.start().clone();
            let is_told = puzzle.rules().has_one_goal() || labels_tell_moves(puzzle, moves);
            let slides = moves.iter().map_while(|&step| {
                let label = puzzle.rules().label(board.slide(step)?);
                Some(if is_told { label } else { format!("{label} {}", step.opposite().word()) })
            });
            slides.collect::<Vec<_>>().join(if is_told { " " } else { ", " })
        }
    }
}
