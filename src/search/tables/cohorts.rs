//! Numbering the cohorts: where a group's tiles lie, and which pocket between them holds the blank.
//!
//! The blank roams its pocket for free, since only the group's own moves are counted. Sets of cells
//! are bit masks.

use std::sync::Arc;

use super::order::place_in;
use crate::puzzle::Shape;

/// The most cells that a board with tables may have.
pub(super) const MAX_TABLE_CELLS: usize = 25;

/// The cohorts of all groups of one size on one shape. Clones share the memory.
#[derive(Clone)]
pub(crate) struct Cohorts {
    shape: Shape,
    not_first_column: u32,
    not_last_column: u32,
    ranks: Arc<Ranks>,
    pockets: Arc<[Pockets]>,
    all: Arc<[Cohort]>,
}

/// A set's number among the sets of its size is the sum of one look-up for each half of its mask.
struct Ranks {
    low: [u16; 1 << low_bits(MAX_TABLE_CELLS)],
    high: [u32; 1 << low_bits(MAX_TABLE_CELLS)],
}

const fn low_bits(cells: usize) -> u32 {
    if cells <= 16 { 8 } else { 13 }
}

/// For one set of cells: four bits a cell say which pocket it is in, and the rest number the first
/// pocket's cohort. At 16 bytes, the sets of a 4×4 stay in the processor's second-level cache.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Pockets([u8; 16]);

#[derive(Clone, Copy)]
struct Cohort {
    cells: u32,
    pocket: u32,
}

/// A move of one of the group's tiles.
#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub cohort: usize,
    /// The tile's place in the reading order before the move, and after it.
    pub place: usize,
    pub new_place: usize,
}

pub(super) fn cells_in(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        cell
    })
}

impl Cohorts {
    pub fn new(shape: Shape, members: usize) -> Self {
        assert!(shape.cells() <= MAX_TABLE_CELLS);
        let board = (1_u32 << shape.cells()) - 1;
        let first_column: u32 = (0..shape.rows()).map(|row| 1 << shape.cell(0, row)).sum();
        let low_bits = low_bits(shape.cells());

        let mut ranks = Ranks { low: [0; _], high: [0; _] };
        let mut lows_by_size = vec![Vec::new(); MAX_TABLE_CELLS];
        for low in 0..=board.min((1 << low_bits) - 1) {
            let same_size = &mut lows_by_size[low.count_ones() as usize];
            ranks.low[low as usize] = same_size.len() as u16;
            same_size.push(low);
        }
        let mut sets = Vec::new();
        for high in 0..=board >> low_bits {
            ranks.high[high as usize] = sets.len() as u32;
            if let Some(rest) = members.checked_sub(high.count_ones() as usize) {
                sets.extend(lows_by_size[rest].iter().map(|low| high << low_bits | low));
            }
        }

        let mut cohorts = Self {
            shape,
            not_first_column: !first_column,
            not_last_column: !(first_column << (shape.columns() - 1)),
            ranks: Arc::new(ranks),
            pockets: Arc::default(),
            all: Arc::default(),
        };
        let mut all = Vec::new();
        let list_pockets = |&cells: &u32| {
            let first = all.len();
            let mut packed = (first as u128) << (4 * MAX_TABLE_CELLS);
            let mut free = board & !cells;
            while free != 0 {
                let pocket = cohorts.flood(free & free.wrapping_neg(), free);
                cells_in(pocket).for_each(|cell| packed |= ((all.len() - first) as u128) << (4 * cell));
                all.push(Cohort { cells, pocket });
                free &= !pocket;
            }
            Pockets(packed.to_le_bytes())
        };
        cohorts.pockets = sets.iter().map(list_pockets).collect();
        cohorts.all = all.into();
        cohorts
    }

    /// The cells from which one step leads into `set`, for each of the four steps.
    fn beside(&self, set: u32) -> [(u32, isize); 4] {
        let columns = self.shape.columns();
        [
            (set >> 1 & self.not_last_column, 1),
            (set << 1 & self.not_first_column, -1),
            (set >> columns, columns as isize),
            (set << columns, -(columns as isize)),
        ]
    }

    fn flood(&self, mut pocket: u32, free: u32) -> u32 {
        loop {
            let grown = self.beside(pocket).iter().fold(pocket, |grown, (cells, _)| grown | cells & free);
            if grown == pocket {
                return pocket;
            }
            pocket = grown;
        }
    }

    pub(super) fn count(&self) -> usize {
        self.all.len()
    }

    #[inline(always)]
    pub(super) fn number(&self, cells: u32, blank: usize) -> usize {
        match self.shape.cells() {
            ..=16 => self.number_on::<16>(cells, blank),
            _ => self.number_on::<MAX_TABLE_CELLS>(cells, blank),
        }
    }

    /// The same, for a caller that knows on which side of 16 cells the board lies.
    #[inline(always)]
    pub(super) fn number_on<const CELLS: usize>(&self, cells: u32, blank: usize) -> usize {
        let half = |half: u32| half as usize % (1 << low_bits(CELLS));
        let rank = self.ranks.high[half(cells >> low_bits(CELLS))] as usize
            + usize::from(self.ranks.low[half(cells)]);
        let Pockets(packed) = &self.pockets[rank];
        let first = u32::from_le_bytes([packed[12], packed[13], packed[14], packed[15]]) >> 4;
        first as usize + usize::from(packed[blank / 2 % 16] >> (blank % 2 * 4) & 15)
    }

    /// Every move of a group's tile into the blank's pocket.
    pub(super) fn slides(&self, cohort: usize) -> impl Iterator<Item = Slide> {
        let Cohort { cells, pocket } = self.all[cohort];
        self.beside(pocket).into_iter().flat_map(move |(beside, offset)| {
            cells_in(beside & cells).map(move |from| {
                let to = from.wrapping_add_signed(offset);
                let after = cells ^ (1 << from | 1 << to);
                Slide {
                    cohort: self.number(after, from),
                    place: place_in(cells, from),
                    new_place: place_in(after, to),
                }
            })
        })
    }
}
