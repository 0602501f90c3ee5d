//! One tile, apart from what is written on it.

use serde::{Deserialize, Serialize};

use super::shape::Shape;

/// It cannot be printed: a person knows a tile by its label, which only its puzzle's rules can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Tile(u8);

impl Tile {
    pub const BLANK: Self = Self(0);

    /// The tile that [`Board::cells`](super::Board::cells) has as that number.
    pub const fn numbered(number: u8) -> Self {
        Self(number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// Those of a board, without the blank.
    pub fn all(shape: Shape) -> impl Iterator<Item = Self> + Clone {
        (1..shape.cells() as u8).map(Self)
    }

    pub fn is_blank(self) -> bool {
        self == Self::BLANK
    }
}
