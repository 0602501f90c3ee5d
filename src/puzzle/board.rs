//! A position of the tiles.

use serde::{Deserialize, Serialize};

use super::{MAX_CELLS, Move, Shape, Tile};

/// A position: each of the tiles 1, 2, … once, and one blank, written 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<u8>>", into = "Vec<Vec<u8>>")]
pub struct Board {
    shape: Shape,
    cells: Box<[u8]>,
    blank: u8,
}

/// Why some cells are not a board, or a board cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is too short or too long.
    Size {
        /// The width asked for.
        columns: usize,
        /// The height asked for.
        rows: usize,
    },
    /// The cells do not fill the shape.
    Count {
        /// The shape to fill.
        shape: Shape,
        /// How many cells there are.
        found: usize,
    },
    /// Some tiles are not there exactly once.
    Tiles {
        /// The shape that the cells were taken to have.
        shape: Shape,
        /// Tiles that appear more than once, each with how often.
        repeated: Vec<(u8, usize)>,
        /// Numbers above the board's last tile.
        too_large: Vec<u8>,
        /// Tiles that do not appear.
        missing: Vec<u8>,
    },
    /// A board and its goal differ in shape.
    GoalShape {
        /// The board's shape.
        board: Shape,
        /// The goal's shape.
        goal: Shape,
    },
}

impl BoardError {
    /// Checks that `cells` holds each tile of `shape` once, and nothing else.
    pub(crate) fn check_tiles(cells: &[u8], shape: Shape) -> Result<(), Self> {
        let mut times = [0_u8; MAX_CELLS];
        let times = &mut times[..shape.cells()];
        let mut too_large = Vec::new();
        for &tile in cells {
            match times.get_mut(usize::from(tile)) {
                Some(count) => *count = count.saturating_add(1),
                None => too_large.push(tile),
            }
        }
        if too_large.is_empty() && times.iter().all(|&count| count == 1) {
            return Ok(());
        }
        let counted = || (0..).zip(times.iter().map(|&count| usize::from(count)));
        Err(Self::Tiles {
            shape,
            repeated: counted().filter(|&(_, count)| count > 1).collect(),
            too_large,
            missing: counted().filter(|&(_, count)| count == 0).map(|(tile, _)| tile).collect(),
        })
    }
}

impl Board {
    /// Makes a board from its cells, row by row.
    pub fn new(shape: Shape, cells: &[u8]) -> Result<Self, BoardError> {
        if cells.len() != shape.cells() {
            return Err(BoardError::Count { shape, found: cells.len() });
        }
        BoardError::check_tiles(cells, shape)?;
        let blank = cells.iter().take_while(|&&tile| tile != 0).count() as u8;
        Ok(Self { shape, cells: cells.into(), blank })
    }

    /// The board's size.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The tiles, row by row, with 0 for the blank.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The position after one move, or `None` if the blank would leave the board.
    pub fn after(&self, step: Move) -> Option<Self> {
        self.after_all(&[step])
    }

    /// The position after all the moves, or `None` if one of them is illegal.
    pub fn after_all(&self, moves: &[Move]) -> Option<Self> {
        let mut board = self.clone();
        for &step in moves {
            board.slide(step)?;
        }
        Some(board)
    }

    pub(crate) fn blank(&self) -> usize {
        usize::from(self.blank)
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.shape.columns())
    }

    /// Row by row, with the blank among them.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.cells.iter().copied().map(Tile::numbered)
    }

    pub(crate) fn tile_on(&self, cell: usize) -> Tile {
        Tile::numbered(self.cells[cell])
    }

    pub(crate) fn cell_of(&self, tile: Tile) -> Option<usize> {
        self.tiles().position(|other| other == tile)
    }

    /// Makes a move and returns the tile that slid. An illegal move changes nothing.
    pub(crate) fn slide(&mut self, step: Move) -> Option<Tile> {
        let from = self.shape.neighbour(self.blank(), step)?;
        let tile = self.tile_on(from);
        self.swap(from, self.blank());
        Some(tile)
    }

    /// Exchanges the contents of two cells, as if the tiles were lifted out.
    pub(crate) fn swap(&mut self, a: usize, b: usize) {
        self.cells.swap(a, b);
        for cell in [a, b] {
            if self.cells[cell] == 0 {
                self.blank = cell as u8;
            }
        }
    }
}

impl TryFrom<Vec<Vec<u8>>> for Board {
    type Error = BoardError;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, BoardError> {
        let shape = Shape::new(rows.first().map_or(0, Vec::len), rows.len())?;
        Self::new(shape, &rows.concat())
    }
}

impl From<Board> for Vec<Vec<u8>> {
    fn from(board: Board) -> Self {
        board.rows().map(<[u8]>::to_vec).collect()
    }
}
