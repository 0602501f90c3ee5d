//! Board text to a board.

use crate::puzzle::{Board, BoardError, Shape};

/// Why some text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("`{0}` is not a tile")]
    NotATile(String),
    #[error("a goal is blank-last, blank-first, spiral, or a board")]
    UnknownGoal,
    #[error("a size is written COLUMNSxROWS, such as 4x4")]
    NotASize,
}

/// Reads exactly one board. `size` settles the shape of a flat list.
pub(crate) fn read_board(text: &str, size: Option<Shape>) -> Result<Board, ReadError> {
    let tile = |word: &str| match word {
        "x" => Ok(0),
        _ => word.parse().map_err(|_| ReadError::NotATile(word.to_owned())),
    };
    let words = text.split([' ', ',', '/', '\n']).filter(|word| !word.is_empty());
    let cells = words.map(tile).collect::<Result<Vec<u8>, _>>()?;
    let rows = match text.trim().split(['/', '\n']).count() {
        1 => cells.len().isqrt(),
        rows => rows,
    };
    let shape = size.map_or_else(|| Shape::new(cells.len() / rows.max(1), rows), Ok)?;
    Ok(Board::new(shape, &cells)?)
}
