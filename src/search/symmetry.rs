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

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            mirror_columns: bits & 1 != 0,
            mirror_rows: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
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

    /// The move on the original grid whose image is `step`.
    pub fn original_move(self, step: Move) -> Move {
        // Up and left are neighbours in `Move::ALL`, and so are right and down.
        let step = Move::ALL[step as usize ^ usize::from(self.transpose)];
        let mirrored = if step.is_vertical() { self.mirror_rows } else { self.mirror_columns };
        if mirrored { step.opposite() } else { step }
    }
}
