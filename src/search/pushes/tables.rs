//! The tables of one state space, and how a position finds its entry.
//!
//! Axis 0 is horizontal and reads the cells row by row. Axis 1 is vertical and reads them column by column. A *word*
//! has the colours in the order of one axis, two bits a cell, with 0 on the blank.

use super::colouring::{VIEWS, colours, sizes};
use super::ranks::Ranks;
use crate::puzzle::Shape;
use crate::search::StateSpace;
use crate::search::memory::OutOfMemory;
use crate::search::symmetry::Symmetry;
use crate::search::tables::{Bytes, zeroed};

pub(crate) struct PushTables {
    pub(super) space: StateSpace,
    pub(super) ranks: Ranks,
    pub(super) colours: [Vec<u8>; VIEWS],
    /// A table for each stored view and each axis of the last push. An entry is the second lowest bit of its distance.
    pub bytes: Bytes,
}

impl PushTables {
    /// Up to 12 cells the small tables are the only ones.
    pub fn has_large(shape: Shape) -> bool {
        sizes(shape.cells() - 1, true) != sizes(shape.cells() - 1, false)
    }

    /// The memory of all the tables of a state space.
    pub fn size(space: StateSpace, is_large: bool) -> usize {
        let (mut tiles, mut orders) = (0, 1_u64);
        for alike in sizes(space.shape.cells() - 1, is_large).into_iter().flat_map(|size| 1..=size as u64) {
            tiles += 1;
            orders = orders * tiles / alike;
        }
        let lines = space.shape.columns() + space.shape.rows();
        2 * stored_views(space) * lines * (orders as usize).next_multiple_of(64) / 8
    }

    /// What building them takes besides: two bits for each entry of one table.
    pub fn working_space(space: StateSpace, is_large: bool) -> usize {
        Self::size(space, is_large) / stored_views(space)
    }

    /// To be built, or filled from saved ones.
    pub fn empty(space: StateSpace, is_large: bool) -> Result<Self, OutOfMemory> {
        let (sizes, bytes) = (sizes(space.shape.cells() - 1, is_large), zeroed(Self::size(space, is_large))?);
        let colours = std::array::from_fn(|view| colours(space, view, sizes));
        Ok(Self { space, ranks: Ranks::new(sizes), colours, bytes })
    }

    /// The entries that have the blank on one line.
    pub(super) fn entries_a_line(&self) -> usize {
        self.ranks.count().next_multiple_of(64)
    }

    pub(super) fn table_count(&self) -> usize {
        2 * stored_views(self.space)
    }

    pub(super) fn entries_a_table(&self) -> usize {
        8 * self.bytes.len() / self.table_count()
    }

    pub(super) fn first_entry(&self, view: usize, last_axis: usize) -> usize {
        (2 * view + last_axis) * self.entries_a_table()
    }

    /// Where a cell comes in the order of an axis.
    pub(super) fn place(&self, axis: usize, cell: usize) -> usize {
        let shape = self.space.shape;
        if axis == 0 { cell } else { shape.column(cell) * shape.rows() + shape.row(cell) }
    }

    /// `tiles` are named after their homes.
    pub(super) fn word(&self, view: usize, axis: usize, tiles: &[u8]) -> u32 {
        let colour = |(cell, &tile): (usize, &u8)| {
            u32::from(self.colours[view][usize::from(tile)]) << (2 * self.place(axis, cell))
        };
        tiles.iter().enumerate().map(colour).sum()
    }

    /// With its entries counted from the start of a table.
    pub(super) fn blank_at(&self, axis: usize, cell: usize) -> Blank {
        let shape = self.space.shape;
        let line = if axis == 0 { shape.row(cell) } else { shape.rows() + shape.column(cell) };
        Blank {
            before: (1 << (2 * self.place(axis, cell))) - 1,
            first_entry: (line * self.entries_a_line()) as u32,
        }
    }

    /// The same, with its entries counted from the start of all the tables.
    pub(super) fn blank_in_table(&self, view: usize, last_axis: usize, axis: usize, cell: usize) -> Blank {
        if view >= stored_views(self.space) {
            // Its word is the first view's word for the transposed position, along the other axis.
            let image = Symmetry::TRANSPOSE.cell(self.space.shape, cell);
            return self.blank_in_table(0, 1 - last_axis, 1 - axis, image);
        }
        let Blank { before, first_entry } = self.blank_at(axis, cell);
        Blank { before, first_entry: first_entry + self.first_entry(view, last_axis) as u32 }
    }

    #[inline(always)]
    pub(super) fn entry(&self, word: u32, blank: Blank) -> u32 {
        blank.first_entry + self.ranks.rank(word & blank.before | word >> 2 & !blank.before)
    }

    #[inline(always)]
    pub(super) fn bit(&self, entry: usize) -> u8 {
        self.bytes[entry / 8] >> (entry % 8) & 1
    }
}

/// Where transposing leaves the goal as it is, the second view can read the tables of the first.
fn stored_views(space: StateSpace) -> usize {
    if space.is_own_transpose() { 1 } else { VIEWS }
}

/// The blank's part in the entries of one axis.
#[derive(Clone, Copy, Default)]
pub(super) struct Blank {
    /// The bits of a word that come before it.
    pub before: u32,
    first_entry: u32,
}
