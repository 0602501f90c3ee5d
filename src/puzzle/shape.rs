//! The grid. Cells are numbered from 0, row by row.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BoardError, Metric, Move, Step};

const MIN_SIDE: usize = 2;
pub(crate) const MAX_SIDE: usize = 10;
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// The size of a board: 2 to 10 columns by 2 to 10 rows. It is written `COLUMNSxROWS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Sides")]
pub struct Shape {
    columns: u8,
    rows: u8,
}

impl Shape {
    /// Fails if a side is outside 2 to 10.
    pub const fn new(columns: usize, rows: usize) -> Result<Self, BoardError> {
        if columns < MIN_SIDE || columns > MAX_SIDE || rows < MIN_SIDE || rows > MAX_SIDE {
            return Err(BoardError::Size { columns, rows });
        }
        Ok(Self { columns: columns as u8, rows: rows as u8 })
    }

    /// The width.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The height.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of cells, the blank's included.
    pub const fn cells(self) -> usize {
        self.columns() * self.rows()
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let sides = || MIN_SIDE as u8..=MAX_SIDE as u8;
        sides().flat_map(move |rows| sides().map(move |columns| Self { columns, rows }))
    }

    pub(crate) fn transposed(self) -> Self {
        Self { columns: self.rows, rows: self.columns }
    }

    pub(crate) fn column(self, cell: usize) -> usize {
        usize::from(cell as u8 % self.columns)
    }

    pub(crate) fn row(self, cell: usize) -> usize {
        usize::from(cell as u8 / self.columns)
    }

    pub(crate) fn cell(self, column: usize, row: usize) -> usize {
        row * self.columns() + column
    }

    /// The Manhattan distance between two cells.
    #[inline]
    pub(crate) fn distance(self, a: usize, b: usize) -> usize {
        self.column(a).abs_diff(self.column(b)) + self.row(a).abs_diff(self.row(b))
    }

    pub(crate) fn neighbour(self, cell: usize, direction: Move) -> Option<usize> {
        match direction {
            Move::Up => cell.checked_sub(self.columns()),
            Move::Left => (self.column(cell) > 0).then(|| cell - 1),
            Move::Right => (self.column(cell) + 1 < self.columns()).then_some(cell + 1),
            Move::Down => Some(cell + self.columns()).filter(|&below| below < self.cells()),
        }
    }

    /// The moves open to a blank on `cell`, each with the cell that it leads to.
    pub(crate) fn neighbours(self, cell: usize) -> impl Iterator<Item = (Move, usize)> {
        let step = move |direction| Some((direction, self.neighbour(cell, direction)?));
        Move::ALL.into_iter().filter_map(step)
    }

    /// The steps open to a blank on `cell`, each with the cell that it leads to.
    pub(crate) fn steps(self, cell: usize, metric: Metric) -> impl Iterator<Item = (Step, usize)> {
        Move::ALL.into_iter().flat_map(move |direction| {
            let line = std::iter::successors(Some(cell), move |&cell| self.neighbour(cell, direction));
            (1..).map(move |length| Step { direction, length }).zip(line.skip(1).take(metric.reach()))
        })
    }
}

#[derive(Deserialize)]
struct Sides {
    columns: u8,
    rows: u8,
}

impl TryFrom<Sides> for Shape {
    type Error = BoardError;

    fn try_from(sides: Sides) -> Result<Self, BoardError> {
        Self::new(sides.columns.into(), sides.rows.into())
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}
