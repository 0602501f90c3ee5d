//! The position to reach.

use serde::{Deserialize, Serialize};

use super::{Board, BoardError, Move, Shape};

/// The position to reach. The named goals exist in every shape.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// `1,2,3/4,5,6/7,8,0`
    #[default]
    BlankLast,
    /// `0,1,2/3,4,5/6,7,8`
    BlankFirst,
    /// Clockwise and inward from the top left, ending on the blank: `1,2,3/8,0,4/7,6,5`
    Spiral,
    /// Any position.
    Board(Board),
}

impl Goal {
    pub(crate) const NAMED: [Self; 3] = [Self::BlankLast, Self::BlankFirst, Self::Spiral];

    /// The goal as a board. Fails only if it is a board of another shape.
    pub fn board(&self, shape: Shape) -> Result<Board, BoardError> {
        let count = shape.cells() as u8;
        let cells: Vec<u8> = match self {
            Self::BlankLast => (1..count).chain([0]).collect(),
            Self::BlankFirst => (0..count).collect(),
            Self::Spiral => spiral(shape),
            Self::Board(board) if board.shape() == shape => return Ok(board.clone()),
            Self::Board(board) => return Err(BoardError::GoalShape { board: shape, goal: board.shape() }),
        };
        Board::new(shape, &cells)
    }
}

fn spiral(shape: Shape) -> Vec<u8> {
    const CLOCKWISE: [Move; 4] = [Move::Right, Move::Down, Move::Left, Move::Up];
    let mut cells = vec![0; shape.cells()];
    let (mut cell, mut turns) = (0, 0);
    for tile in 1..shape.cells() as u8 {
        cells[cell] = tile;
        cell = loop {
            match shape.neighbour(cell, CLOCKWISE[turns % 4]) {
                Some(next) if cells[next] == 0 => break next,
                _ => turns += 1,
            }
        };
    }
    cells
}
