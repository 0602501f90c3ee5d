//! The tables of one ending, and how a position finds its entry.
//!
//! Axis 0 is horizontal and reads the cells row by row. Axis 1 is vertical and reads them column by column. A *word*
//! has the colours in the order of one axis, two bits a cell, with 0 on the blank.

use super::Ending;
use super::colouring::{VIEWS, colours, sizes};
use super::ranks::Ranks;
use crate::puzzle::Shape;
use crate::search::memory::OutOfMemory;
use crate::search::tables::{Bytes, zeroed};

pub(crate) struct PushTables {
    pub ending: Ending,
    pub(super) ranks: Ranks,
    pub(super) colours: [Vec<u8>; VIEWS],
    /// A table for each view. An entry is the second lowest bit of its distance.
    pub bytes: Bytes,
}

impl PushTables {
    /// Up to 12 cells the small tables are the only ones.
    pub fn has_large(shape: Shape) -> bool {
        sizes(shape.cells() - 1, true) != sizes(shape.cells() - 1, false)
    }

    /// Building them takes as much again.
    pub fn size(shape: Shape, is_large: bool) -> usize {
        let (mut tiles, mut orders) = (0, 1_u64);
        for alike in sizes(shape.cells() - 1, is_large).into_iter().flat_map(|size| 1..=size as u64) {
            tiles += 1;
            orders = orders * tiles / alike;
        }
        VIEWS * (shape.columns() + shape.rows()) * (orders as usize).next_multiple_of(64) / 8
    }

    /// To be built, or filled from saved ones.
    pub fn empty(ending: Ending, is_large: bool) -> Result<Self, OutOfMemory> {
        let (sizes, bytes) =
            (sizes(ending.shape.cells() - 1, is_large), zeroed(Self::size(ending.shape, is_large))?);
        let colours = std::array::from_fn(|view| colours(ending, view, sizes));
        Ok(Self { ending, ranks: Ranks::new(sizes), colours, bytes })
    }

    /// The entries that have the blank on one line.
    pub(super) fn entries_a_line(&self) -> usize {
        self.ranks.count().next_multiple_of(64)
    }

    pub(super) fn entries_a_table(&self) -> usize {
        8 * self.bytes.len() / VIEWS
    }

    /// Where a cell comes in the order of an axis.
    pub(super) fn place(&self, axis: usize, cell: usize) -> usize {
        let shape = self.ending.shape;
        if axis == 0 { cell } else { shape.column(cell) * shape.rows() + shape.row(cell) }
    }

    /// `tiles` are named after their homes, in a goal whose blank is at `home`.
    pub(super) fn word(&self, view: usize, axis: usize, tiles: &[u8], home: usize) -> u32 {
        let colour = |(cell, &tile): (usize, &u8)| {
            let tile = usize::from(tile);
            let colour = if tile == home { 0 } else { self.colours[view][tile - usize::from(tile > home)] };
            u32::from(colour) << (2 * self.place(axis, cell))
        };
        tiles.iter().enumerate().map(colour).sum()
    }

    /// With its entries counted from the start of a table.
    pub(super) fn blank_at(&self, axis: usize, cell: usize) -> Blank {
        let shape = self.ending.shape;
        let line = if axis == 0 { shape.row(cell) } else { shape.rows() + shape.column(cell) };
        Blank {
            before: (1 << (2 * self.place(axis, cell))) - 1,
            first_entry: (line * self.entries_a_line()) as u32,
        }
    }

    /// The same, with its entries counted from the start of all the tables.
    pub(super) fn blank_in_table(&self, view: usize, axis: usize, cell: usize) -> Blank {
        let Blank { before, first_entry } = self.blank_at(axis, cell);
        Blank { before, first_entry: first_entry + (view * self.entries_a_table()) as u32 }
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

/// The blank's part in the entries of one axis.
#[derive(Clone, Copy, Default)]
pub(super) struct Blank {
    /// The bits of a word that come before it.
    pub before: u32,
    first_entry: u32,
}
