//! Numbering the occupancies: where a group's tiles lie, and which region between them holds the blank.
//!
//! The blank moves within its region at no cost, since only the group's own moves are counted. Sets of cells
//! are bit masks.

use std::collections::HashMap;
use std::sync::Arc;

use foldhash::fast::FixedState;

use super::grid::{BitGrid, MAX_TABLE_CELLS, cells_in};
use super::order::place_in;
use crate::puzzle::Shape;

/// The occupancies of all groups of one size on one shape. Clones share the memory.
#[derive(Clone)]
pub(crate) struct Occupancies {
    shape: Shape,
    grid: BitGrid,
    ranks: Arc<Ranks>,
    sets: Arc<[Set]>,
    region_maps: Arc<[RegionMap]>,
    all: Arc<[Occupancy]>,
}

/// A set's number among the sets of its size is the sum of one look-up for each half of its mask.
struct Ranks {
    low: [u16; 1 << low_bits(MAX_TABLE_CELLS)],
    /// The first set with each high half, and its first occupancy.
    high: [(u32, u32); 1 << low_bits(MAX_TABLE_CELLS)],
}

const fn low_bits(cells: usize) -> u32 {
    if cells <= 16 { 8 } else { 13 }
}

/// One set of cells. It is small, so that the sets which a search meets stay in the processor's cache.
#[derive(Clone, Copy)]
struct Set {
    /// Its first occupancy, counted from the first with its high half.
    first: u16,
    region_map: u16,
}

/// Four bits a cell say which region it is in. An occupied cell counts to the largest, so that most sets share a map.
type RegionMap = [u8; 16];

#[derive(Clone, Copy)]
struct Occupancy {
    cells: u32,
    region: u32,
}

/// A move of one of the group's tiles.
#[derive(Clone, Copy)]
pub(super) struct Transition {
    pub occupancy: usize,
    /// The tile's place in the reading order before the move, and after it.
    pub place: usize,
    pub new_place: usize,
}

impl Occupancies {
    pub fn new(shape: Shape, members: usize) -> Self {
        let grid = BitGrid::new(shape);
        let board = grid.all_cells;
        let low_bits = low_bits(shape.cells());

        let mut ranks = Ranks { low: [0; _], high: [(0, 0); _] };
        let mut lows_by_size = vec![Vec::new(); MAX_TABLE_CELLS];
        for low in 0..=board.min((1 << low_bits) - 1) {
            let same_size = &mut lows_by_size[low.count_ones() as usize];
            ranks.low[low as usize] = same_size.len() as u16;
            same_size.push(low);
        }
        let (mut sets, mut all, mut region_maps) = (Vec::new(), Vec::new(), Vec::new());
        let mut known_maps = HashMap::<RegionMap, u16, FixedState>::default();
        for high in 0..=board >> low_bits {
            let first_of_half = all.len();
            ranks.high[high as usize] = (sets.len() as u32, first_of_half as u32);
            let Some(rest) = members.checked_sub(high.count_ones() as usize) else { continue };
            for cells in lows_by_size[rest].iter().map(|low| high << low_bits | low) {
                let (first, mut free) = (all.len(), board & !cells);
                while free != 0 {
                    let region = grid.region(free.trailing_zeros() as usize, cells);
                    all.push(Occupancy { cells, region });
                    free &= !region;
                }
                let map = region_map(&all[first..]);
                let region_map = *known_maps.entry(map).or_insert_with(|| {
                    region_maps.push(map);
                    u16::try_from(region_maps.len() - 1).expect("few sets have regions of their own")
                });
                sets.push(Set { first: (first - first_of_half) as u16, region_map });
            }
        }
        let (sets, region_maps) = (sets.into(), region_maps.into());
        Self { shape, grid, ranks: Arc::new(ranks), sets, region_maps, all: all.into() }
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
        let (first_set, first_occupancy) = self.ranks.high[half(cells >> low_bits(CELLS))];
        let set = self.sets[first_set as usize + usize::from(self.ranks.low[half(cells)])];
        let region = self.region_maps[usize::from(set.region_map)][blank / 2 % 16] >> (blank % 2 * 4) & 15;
        first_occupancy as usize + usize::from(set.first) + usize::from(region)
    }

    /// Every move of a group's tile into the blank's region.
    pub(super) fn transitions(&self, occupancy: usize) -> impl Iterator<Item = Transition> {
        let Occupancy { cells, region } = self.all[occupancy];
        self.grid.beside(region).into_iter().flat_map(move |(beside, offset)| {
            cells_in(beside & cells).map(move |from| {
                let to = from.wrapping_add_signed(offset);
                let after = cells ^ (1 << from | 1 << to);
                Transition {
                    occupancy: self.number(after, from),
                    place: place_in(cells, from),
                    new_place: place_in(after, to),
                }
            })
        })
    }
}

/// `regions` are the occupancies of one set.
fn region_map(regions: &[Occupancy]) -> RegionMap {
    let largest = (0..regions.len()).max_by_key(|&number| regions[number].region.count_ones()).unwrap_or(0);
    let mut map = largest as u128 * (u128::MAX / 15);
    for (number, occupancy) in regions.iter().enumerate().filter(|&(number, _)| number != largest) {
        cells_in(occupancy.region).for_each(|cell| map ^= ((number ^ largest) as u128) << (4 * cell));
    }
    map.to_le_bytes()
}
