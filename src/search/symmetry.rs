//! The mirror images and transposes of a grid.

use crate::puzzle::{Move, Shape};

/// Mirrors first, then transposes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symmetry {
    mirror_columns: bool,
    mirror_rows: bool,
    transpose: bool,
}

impl Symmetry {
    pub const TRANSPOSE: Self = Self { mirror_columns: false, mirror_rows: false, transpose: true };

    pub const COUNT: usize = 8;

    /// In the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|bits| Self {
            mirror_columns: bits & 1 != 0,
            mirror_rows: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }

    /// Those that leave a shape as it is.
    pub fn of(shape: Shape) -> impl Iterator<Item = Self> {
        Self::all().filter(move |symmetry| symmetry.shape(shape) == shape)
    }

    pub fn number(self) -> usize {
        usize::from(self.mirror_columns) + 2 * usize::from(self.mirror_rows) + 4 * usize::from(self.transpose)
    }

    pub fn shape(self, shape: Shape) -> Shape {
        if self.transpose { shape.transposed() } else { shape }
    }

    /// Where a cell of `shape` lands.
    pub fn cell(self, shape: Shape, cell: usize) -> usize {
        let mirrored = |mirror, at, side| if mirror { side - 1 - at } else { at };
        let column = mirrored(self.mirror_columns, shape.column(cell), shape.columns());
        let row = mirrored(self.mirror_rows, shape.row(cell), shape.rows());
        if self.transpose { shape.transposed().cell(row, column) } else { shape.cell(column, row) }
    }

    /// Where the cells of a bit mask land.
    pub fn cells(self, shape: Shape, cells: u32) -> u32 {
        (0..shape.cells()).map(|cell| (cells >> cell & 1) << self.cell(shape, cell)).sum()
    }

    /// The move on the original grid whose image is `step`.
    pub fn original_move(self, step: Move) -> Move {
        // Up and left are neighbours in `Move::ALL`, and so are right and down.
        let step = Move::ALL[step as usize ^ usize::from(self.transpose)];
        let mirrored = if step.is_vertical() { self.mirror_rows } else { self.mirror_columns };
        if mirrored { step.opposite() } else { step }
    }
}
