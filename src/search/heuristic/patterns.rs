//! The estimate from pattern tables: the sum over disjoint groups of tiles.
//!
//! A square board can also be viewed transposed. That is another position just as far from its own
//! goal, so the larger of the two sums is taken.

use std::array;

use super::Heuristic;
use crate::search::pruning::Step;
use crate::search::tables::{Table, order};
use crate::search::{Arena, Task, symmetry::Symmetry};

/// Sized for boards of up to `CELLS` cells (a power of two) and `SPAN + 1` columns.
pub(crate) struct Patterns<const CELLS: usize, const SPAN: usize, const VIEWS: usize> {
    arena: Arena,
    views: [View<CELLS>; VIEWS],
    /// For each direction and each cell that a tile enters, the cells that it passes in reading order.
    /// A vertical move passes cells only in the plain view, and a sideways move only in the transposed.
    /// Short lists are padded with the entered cell, where the blank counts for nothing.
    passed: [[[u8; SPAN]; CELLS]; 4],
    /// For each direction, how the rank of a tile's group changes when it passes another tile.
    passing: [[[i16; CELLS]; CELLS]; 4],
}

/// The most groups in a view.
const GROUPS: usize = 4;

struct View<const CELLS: usize> {
    /// Where each cell, and so each tile's home, lies in this view.
    image: [u8; CELLS],
    image_bit: [u32; CELLS],
    group_of: [u8; CELLS],
    tables: [Table; GROUPS],
    groups: usize,
}

#[derive(Clone, Copy, Default)]
struct Group {
    cells: u32,
    rank: u16,
    moves: u16,
}

#[derive(Clone, Copy)]
pub(crate) struct State<const CELLS: usize, const VIEWS: usize> {
    tiles: [u8; CELLS],
    groups: [[Group; GROUPS]; VIEWS],
    sums: [u16; VIEWS],
    /// The group that the last move changed, and its new entry, until `look_up` has read it.
    changed: [u8; VIEWS],
    entries: [u32; VIEWS],
}

impl<const CELLS: usize> View<CELLS> {
    fn new(arena: Arena, symmetry: Symmetry, tables: &[Table]) -> Self {
        let image = array::from_fn(|cell| symmetry.cell(arena.shape, cell % arena.shape.cells()) as u8);
        let image_bit = image.map(|cell| 1 << cell);
        let group_of = |bit| tables.iter().position(|table| table.key().tiles & bit != 0).unwrap_or(0) as u8;
        Self {
            image,
            image_bit,
            group_of: image_bit.map(group_of),
            tables: array::from_fn(|group| tables[group % tables.len()].clone()),
            groups: tables.len(),
        }
    }

    /// The change in rank when `tile` passes `other` toward the end of the reading order.
    fn passing(&self, tile: usize, other: usize) -> i16 {
        let group = self.tables[usize::from(self.group_of[tile])].key().tiles;
        let member = |tile: usize| order::place_in(group, self.image[tile].into());
        let together = group & self.image_bit[tile] != 0 && group & self.image_bit[other] != 0;
        if together { order::passing(member(tile), member(other)) } else { 0 }
    }
}

impl<const CELLS: usize, const SPAN: usize, const VIEWS: usize> Patterns<CELLS, SPAN, VIEWS> {
    /// `tables` has the groups of the plain view and, if `VIEWS` is 2, those of the transposed.
    pub fn new(arena: Arena, tables: &[Vec<Table>]) -> Self {
        let symmetries = [Symmetry::default(), Symmetry::TRANSPOSE];
        let views: [View<CELLS>; VIEWS] =
            array::from_fn(|view| View::new(arena, symmetries[view], &tables[view]));
        let mut passed = [array::from_fn(|to| [to as u8; SPAN]); 4];
        let mut passing = [[[0; CELLS]; CELLS]; 4];
        for to in 0..arena.shape.cells() {
            for (direction, from) in arena.shape.neighbours(to) {
                let Some(view) = views.get(usize::from(!direction.is_vertical())) else { continue };
                let (leaves, enters) = (view.image[from], view.image[to]);
                // Both views are their own inverses, so `image` also leads back.
                for (slot, cell) in (leaves.min(enters) + 1..leaves.max(enters)).enumerate() {
                    passed[direction as usize][to][slot] = view.image[usize::from(cell)];
                }
                let sign = if leaves < enters { 1 } else { -1 };
                passing[direction as usize] =
                    array::from_fn(|tile| array::from_fn(|other| sign * view.passing(tile, other)));
            }
        }
        Self { arena, views, passed, passing }
    }
}

impl<const CELLS: usize, const SPAN: usize, const VIEWS: usize> Heuristic for Patterns<CELLS, SPAN, VIEWS> {
    type State = State<CELLS, VIEWS>;

    const LOADS_FROM_MEMORY: bool = true;

    fn start(&self, task: &Task) -> Self::State {
        let mut tiles = [0; CELLS];
        tiles[..task.tiles.len()].copy_from_slice(&task.tiles);
        let groups = self.views.each_ref().map(|view| {
            let image = |cell: usize| view.image[cell];
            let seen: [u8; CELLS] = array::from_fn(|cell| image(tiles[usize::from(image(cell))].into()));
            let mut groups = [Group::default(); GROUPS];
            for (group, table) in groups.iter_mut().zip(&view.tables[..view.groups]) {
                let placement = table.placement(&seen[..self.arena.shape.cells()], image(task.blank).into());
                let moves = table.moves_home(placement);
                *group = Group { cells: placement.cells, rank: placement.rank, moves };
            }
            groups
        });
        let sums = groups.map(|groups| groups.iter().map(|group| group.moves).sum());
        State { tiles, groups, sums, changed: [0; VIEWS], entries: [0; VIEWS] }
    }

    // Taking indices modulo the power-of-two sizes changes none of them, and spares the bounds checks.
    #[inline(always)]
    fn slide(&self, before: &Self::State, state: &mut Self::State, step: &Step) {
        let (from, to) = (usize::from(step.from) % CELLS, usize::from(step.to) % CELLS);
        let direction = step.direction as usize;
        let tile = usize::from(before.tiles[from]) % CELLS;
        let passing = &self.passing[direction][tile];
        let pass = |&cell: &u8| passing[usize::from(before.tiles[usize::from(cell) % CELLS]) % CELLS];
        let shift: i16 = self.passed[direction][to].iter().map(pass).sum();
        state.tiles[to] = tile as u8;
        state.tiles[from] = self.arena.home as u8;

        for (index, view) in self.views.iter().enumerate() {
            let changed = usize::from(view.group_of[tile]) % GROUPS;
            let mut group = before.groups[index][changed];
            group.cells ^= view.image_bit[from] | view.image_bit[to];
            let reorders = step.direction.is_vertical() == (index == 0);
            group.rank = group.rank.wrapping_add_signed(shift * i16::from(reorders));
            state.groups[index][changed] = group;
            state.changed[index] = changed as u8;
            state.entries[index] =
                view.tables[changed].entry(group.cells, view.image[from].into(), group.rank);
        }
    }

    #[inline(always)]
    fn look_up(&self, state: &mut Self::State) {
        for (index, view) in self.views.iter().enumerate() {
            let changed = usize::from(state.changed[index]) % GROUPS;
            let group = &mut state.groups[index][changed];
            let change = view.tables[changed].change(state.entries[index], group.moves);
            group.moves = group.moves.wrapping_add_signed(change);
            state.sums[index] = state.sums[index].wrapping_add_signed(change);
        }
    }

    #[inline(always)]
    fn estimate(&self, state: &Self::State) -> usize {
        state.sums.into_iter().fold(0, u16::max).into()
    }
}
