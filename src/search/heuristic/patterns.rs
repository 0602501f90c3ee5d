//! The heuristic from additive pattern databases: the sum of the tables' values for disjoint groups of tiles.
//!
//! A square board can also be viewed transposed. That is another position just as far from its own
//! goal, so the larger of the two sums is taken.

use std::array;

use super::{GroupValue, Heuristic};
use crate::search::pruning::AllowedMove;
use crate::search::tables::{Table, order};
use crate::search::unroll::unroll;
use crate::search::{StateSpace, Task, symmetry::Symmetry};

/// Sized for boards of up to `CELLS` cells (a power of two) and `SPAN + 1` columns.
pub(crate) struct Patterns<const CELLS: usize, const SPAN: usize, const VIEWS: usize> {
    space: StateSpace,
    views: [View<CELLS>; VIEWS],
    /// By direction, then by the cell that the tile enters.
    effects: [[MoveEffect<SPAN, VIEWS>; CELLS]; 4],
    /// For each direction, how the rank of a tile's group changes when it passes another tile.
    passing: [[[i16; CELLS]; CELLS]; 4],
}

/// What a move does whichever tile makes it.
#[derive(Clone, Copy)]
struct MoveEffect<const SPAN: usize, const VIEWS: usize> {
    /// The cells that the tile passes in reading order. Short lists are padded with the entered cell,
    /// where the blank counts for nothing.
    passed: [u8; SPAN],
    /// A vertical move passes cells only in the plain view, and a sideways move only in the
    /// transposed. All ones for that view, and 0 for the other.
    reorders: [u64; VIEWS],
    /// In each view, the two cells that change, and where the blank ends up.
    toggled: [u64; VIEWS],
    blank: [u8; VIEWS],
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

/// A group's cells, its order's rank and its moves from home, in one word so that one store copies it.
#[derive(Clone, Copy, Default)]
struct PackedGroup(u64);

const RANK_SHIFT: u32 = 32;
const MOVES_SHIFT: u32 = 48;

impl PackedGroup {
    fn new(cells: u32, rank: u16, moves: u16) -> Self {
        Self(u64::from(cells) | u64::from(rank) << RANK_SHIFT | u64::from(moves) << MOVES_SHIFT)
    }

    fn cells(self) -> u32 {
        self.0 as u32
    }

    fn rank(self) -> u16 {
        (self.0 >> RANK_SHIFT) as u16
    }

    fn moves(self) -> u16 {
        (self.0 >> MOVES_SHIFT) as u16
    }
}

#[derive(Clone)]
pub(crate) struct PatternState<const CELLS: usize, const VIEWS: usize> {
    tiles: [u8; CELLS],
    groups: [[PackedGroup; GROUPS]; VIEWS],
    sums: [u16; VIEWS],
}

/// A move changes one group in each view.
#[derive(Clone, Copy)]
pub(crate) struct GroupChange {
    group: PackedGroup,
    entry: u32,
    sum: u16,
    index: u16,
}

impl<const CELLS: usize> View<CELLS> {
    fn new(space: StateSpace, symmetry: Symmetry, tables: &[Table]) -> Self {
        let image = array::from_fn(|cell| symmetry.cell(space.shape, cell % space.shape.cells()) as u8);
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
    pub fn new(space: StateSpace, tables: &[Vec<Table>]) -> Self {
        let symmetries = [Symmetry::default(), Symmetry::TRANSPOSE];
        let views: [View<CELLS>; VIEWS] =
            array::from_fn(|view| View::new(space, symmetries[view], &tables[view]));
        let still =
            MoveEffect { passed: [0; SPAN], reorders: [0; VIEWS], toggled: [0; VIEWS], blank: [0; VIEWS] };
        let mut effects = [[still; CELLS]; 4];
        let mut passing = [[[0; CELLS]; CELLS]; 4];
        let moves_into = |to| space.shape.neighbours(to).map(move |(direction, from)| (direction, from, to));
        for (direction, from, to) in (0..space.shape.cells()).flat_map(moves_into) {
            let reordered = usize::from(!direction.is_vertical());
            let effect = &mut effects[direction as usize][to];
            *effect = MoveEffect {
                passed: [to as u8; SPAN],
                reorders: array::from_fn(|view| if view == reordered { u64::MAX } else { 0 }),
                toggled: views.each_ref().map(|view| (view.image_bit[from] | view.image_bit[to]).into()),
                blank: views.each_ref().map(|view| view.image[from]),
            };
            let Some(view) = views.get(reordered) else { continue };
            let (leaves, enters) = (view.image[from], view.image[to]);
            // Both views are their own inverses, so `image` also leads back.
            for (slot, cell) in (leaves.min(enters) + 1..leaves.max(enters)).enumerate() {
                effect.passed[slot] = view.image[usize::from(cell)];
            }
            let sign = if leaves < enters { 1 } else { -1 };
            passing[direction as usize] =
                array::from_fn(|tile| array::from_fn(|other| sign * view.passing(tile, other)));
        }
        Self { space, views, effects, passing }
    }
}

impl<const CELLS: usize, const SPAN: usize, const VIEWS: usize> Heuristic for Patterns<CELLS, SPAN, VIEWS> {
    type State = PatternState<CELLS, VIEWS>;

    type Change = [GroupChange; VIEWS];

    const LOADS_FROM_MEMORY: bool = true;

    fn start(&self, task: &Task) -> (Self::State, usize) {
        let mut tiles = [0; CELLS];
        tiles[..task.tiles.len()].copy_from_slice(&task.tiles);
        let groups = self.views.each_ref().map(|view| {
            let image = |cell: usize| view.image[cell];
            let seen: [u8; CELLS] = array::from_fn(|cell| image(tiles[usize::from(image(cell))].into()));
            let mut groups = [PackedGroup::default(); GROUPS];
            for (group, table) in groups.iter_mut().zip(&view.tables[..view.groups]) {
                let placement = table.placement(&seen[..self.space.shape.cells()], image(task.blank).into());
                let moves = table.moves_home(placement);
                *group = PackedGroup::new(placement.cells, placement.rank, moves);
            }
            groups
        });
        let sums = groups.map(|groups| groups.iter().map(|group| group.moves()).sum());
        (PatternState { tiles, groups, sums }, sums.into_iter().fold(0, u16::max).into())
    }

    // Taking indices modulo the power-of-two sizes changes none of them, and spares the bounds checks.
    #[inline(always)]
    fn change(&self, state: &Self::State, step: &AllowedMove) -> Self::Change {
        let (from, to) = (usize::from(step.from) % CELLS, usize::from(step.to) % CELLS);
        let direction = step.direction as usize;
        let tile = usize::from(state.tiles[from]) % CELLS;
        let passing = &self.passing[direction][tile];
        let effect = &self.effects[direction][to];
        let mut rank_change = 0;
        unroll!(for slot in 0..SPAN {
            let passed = state.tiles[usize::from(effect.passed[slot]) % CELLS];
            rank_change += passing[usize::from(passed) % CELLS];
        });
        let shift = (rank_change as u64) << RANK_SHIFT;

        let mut changes = [GroupChange { group: PackedGroup::default(), entry: 0, sum: 0, index: 0 }; VIEWS];
        unroll!(for number in 0..VIEWS {
            let view = &self.views[number];
            let index = usize::from(view.group_of[tile]) % GROUPS;
            let PackedGroup(before) = state.groups[number][index];
            let group =
                PackedGroup((before ^ effect.toggled[number]).wrapping_add(shift & effect.reorders[number]));
            let entry =
                view.tables[index].entry::<CELLS>(group.cells(), effect.blank[number].into(), group.rank());
            changes[number] = GroupChange { group, entry, sum: state.sums[number], index: index as u16 };
        });
        changes
    }

    #[inline(always)]
    fn look_up(&self, changes: &mut Self::Change) {
        unroll!(for view in 0..VIEWS {
            let GroupChange { group, entry, sum, index } = &mut changes[view];
            let change = self.views[view].tables[usize::from(*index) % GROUPS].change(*entry, group.moves());
            group.0 = group.0.wrapping_add((change as u64) << MOVES_SHIFT);
            *sum = sum.wrapping_add_signed(change);
        });
    }

    #[inline(always)]
    fn estimate(&self, changes: &Self::Change) -> usize {
        changes[0].sum.max(changes[VIEWS - 1].sum).into()
    }

    fn ordering_key(&self, changes: &Self::Change) -> usize {
        changes.iter().map(|change| usize::from(change.sum)).sum()
    }

    #[inline(always)]
    fn apply(&self, state: &mut Self::State, step: &AllowedMove, changes: &Self::Change) {
        step.slide(&mut state.tiles);
        unroll!(for view in 0..VIEWS {
            let change = &changes[view];
            state.groups[view][usize::from(change.index) % GROUPS] = change.group;
            state.sums[view] = change.sum;
        });
    }

    fn groups(&self, task: &Task) -> Vec<Vec<GroupValue>> {
        let value = |view: &View<CELLS>, table: &Table, group: PackedGroup| {
            let members = (0..task.tiles.len()).filter(|&tile| table.key().tiles & view.image_bit[tile] != 0);
            GroupValue { tiles: members.map(|tile| 1 << tile).sum(), moves: group.moves().into() }
        };
        let values = |(view, groups): (&View<CELLS>, [PackedGroup; GROUPS])| {
            view.tables[..view.groups]
                .iter()
                .zip(groups)
                .map(|(table, group)| value(view, table, group))
                .collect()
        };
        self.views.iter().zip(self.start(task).0.groups).map(values).collect()
    }
}
