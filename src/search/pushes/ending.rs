//! How a route ends, which is all that its tables depend on.

use crate::puzzle::Shape;
use crate::search::StateSpace;
use crate::search::symmetry::Symmetry;

/// The last push goes along this row. That push reaches every cell of the row from one entry, so all the goals with
/// their blank there share the tables. A vertical push is a horizontal one of the transposed shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub shape: Shape,
    pub row: usize,
}

impl Ending {
    pub fn new(space: StateSpace, is_vertical: bool) -> Self {
        let view = Self::symmetry(is_vertical);
        let shape = view.shape(space.shape);
        Self { shape, row: shape.row(view.cell(space.shape, space.home)) }
    }

    /// Those of every canonical state space of a shape.
    pub fn all(shape: Shape) -> impl Iterator<Item = Self> {
        [shape, shape.transposed()]
            .into_iter()
            .flat_map(|shape| (0..shape.rows().div_ceil(2)).map(move |row| Self { shape, row }))
    }

    /// What makes a last push horizontal.
    pub(super) fn symmetry(is_vertical: bool) -> Symmetry {
        if is_vertical { Symmetry::TRANSPOSE } else { Symmetry::default() }
    }

    /// The blank's home in the goal that the tables are built from.
    pub(super) fn home(self) -> usize {
        self.shape.cell((self.shape.columns() - 1) / 2, self.row)
    }
}
