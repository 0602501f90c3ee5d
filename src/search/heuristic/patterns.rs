//! The heuristic from additive pattern databases: the sum of the tables' values for disjoint groups of tiles.
//!
//! Each partition of the tiles into groups gives one such sum, which is called a *view*. The largest counts.

use std::array;

use super::{GroupValue, Heuristic};
use crate::puzzle::Shape;
use crate::search::pruning::AllowedMove;
use crate::search::tables::{Group, MOST_GROUPS, Table, order};
use crate::search::unroll::unroll;
use crate::search::{StateSpace, Task, symmetry::Symmetry};

/// Sized for boards of up to `CELLS` cells (a power of two) and `SPAN + 1` columns, and for up to `VIEWS` views.
/// The `FIRST` of them are looked up for every child, and the others are later estimates. If `FIRST` is 2, the groups
/// of the first are plain and those of the second transposed.
pub(crate) struct Patterns<const CELLS: usize, const SPAN: usize, const FIRST: usize, const VIEWS: usize> {
    shape: Shape,
    views: [View<CELLS>; VIEWS],
    count: usize,
    /// By the cell that the tile enters, then by direction, then by the symmetry of the tile's group.
    effects: [[[MoveEffect<SPAN>; Symmetry::COUNT]; 4]; CELLS],
}

/// What a move does to the group of the tile that makes it.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct MoveEffect<const SPAN: usize> {
    /// The cells that the tile passes in the table's reading order. Short lists are padded with the entered cell,
    /// which counts for nothing.
    passed: [u8; SPAN],
    /// The table's two cells that change, and where its blank ends up.
    toggled: u32,
    blank: u8,
    /// 1 toward the end of the reading order, and -1 toward its start.
    sign: i16,
}

/// One partition, with its tables.
#[derive(Clone)]
pub(crate) struct View<const CELLS: usize> {
    /// By tile, the place of its group and the number of that group's symmetry.
    members: [(u8, u8); CELLS],
    /// How the rank of a tile's group changes when it passes another tile toward the end of the reading order.
    passing: [[i16; CELLS]; CELLS],
    tables: [Table; MOST_GROUPS],
    groups: Vec<Group>,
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
    groups: [[PackedGroup; MOST_GROUPS]; VIEWS],
    sums: [u16; VIEWS],
}

/// A move changes one group in each view.
#[derive(Clone, Copy, Default)]
pub(crate) struct GroupChange {
    group: PackedGroup,
    entry: u32,
    sum: u16,
    index: u16,
}

impl<const CELLS: usize> View<CELLS> {
    /// `tables` has those of the groups, among others.
    pub fn new(groups: &[Group], tables: &[Table]) -> Self {
        let (mut members, mut passing) = ([(0, 0); CELLS], [[0; CELLS]; CELLS]);
        for (index, group) in groups.iter().enumerate() {
            let tiles = || (0..CELLS).filter(|tile| group.tiles >> tile & 1 == 1);
            let member = |tile| order::place_in(group.key.tiles, group.symmetry.cell(group.key.shape, tile));
            for tile in tiles() {
                members[tile] = (index as u8, group.symmetry.number() as u8);
                for other in tiles().filter(|&other| other != tile) {
                    passing[tile][other] = order::passing(member(tile), member(other));
                }
            }
        }
        let table =
            |index: usize| tables.iter().find(|table| table.key() == groups[index % groups.len()].key);
        let tables = array::from_fn(|index| table(index).expect("each group has its table").clone());
        Self { members, passing, tables, groups: groups.to_vec() }
    }

    fn start(&self, task: &Task) -> [PackedGroup; MOST_GROUPS] {
        let mut packed = [PackedGroup::default(); MOST_GROUPS];
        for ((packed, group), table) in packed.iter_mut().zip(&self.groups).zip(&self.tables) {
            let blank = group.symmetry.cell(task.space.shape, task.blank);
            let placement = table.placement(&task.tiles_under(group.symmetry), blank);
            *packed = PackedGroup::new(placement.cells, placement.rank, table.moves_home(placement));
        }
        packed
    }

    #[inline(always)]
    fn look_up(&self, index: usize, entry: u32, group: &mut PackedGroup, sum: &mut u16) {
        let change = self.tables[index % MOST_GROUPS].change(entry, group.moves());
        group.0 = group.0.wrapping_add((change as u64) << MOVES_SHIFT);
        *sum = sum.wrapping_add_signed(change);
    }
}

impl<const CELLS: usize, const SPAN: usize, const FIRST: usize, const VIEWS: usize>
    Patterns<CELLS, SPAN, FIRST, VIEWS>
{
    /// There are from `FIRST` to `VIEWS` views. Those that cut most should come first.
    pub fn new(StateSpace { shape, .. }: StateSpace, views: &[&View<CELLS>]) -> Self {
        let still = MoveEffect { passed: [0; SPAN], toggled: 0, blank: 0, sign: 0 };
        let mut effects = [[[still; Symmetry::COUNT]; 4]; CELLS];
        for symmetry in Symmetry::of(shape) {
            let (mut images, mut originals) = ([0; CELLS], [0; CELLS]);
            for cell in 0..shape.cells() {
                images[cell] = symmetry.cell(shape, cell);
                originals[images[cell]] = cell as u8;
            }
            for to in 0..shape.cells() {
                for (direction, from) in shape.neighbours(to) {
                    let (leaves, enters) = (images[from], images[to]);
                    let between = &originals[leaves.min(enters) + 1..leaves.max(enters)];
                    effects[to][direction as usize][symmetry.number()] = MoveEffect {
                        passed: array::from_fn(|slot| between.get(slot).copied().unwrap_or(to as u8)),
                        toggled: 1 << leaves | 1 << enters,
                        blank: leaves as u8,
                        sign: if leaves < enters { 1 } else { -1 },
                    };
                }
            }
        }
        Self {
            shape,
            views: array::from_fn(|view| views[view % views.len()].clone()),
            count: views.len(),
            effects,
        }
    }

    // Taking indices modulo the power-of-two sizes changes none of them, and spares the bounds checks.
    #[inline(always)]
    fn effect(&self, number: usize, tile: usize, step: &AllowedMove) -> &MoveEffect<SPAN> {
        let symmetry = usize::from(self.views[number].members[tile].1) % Symmetry::COUNT;
        &self.effects[usize::from(step.to) % CELLS][step.direction as usize][symmetry]
    }

    /// What a move adds to the packed group of its tile, by changing the order. `tiles` may be those before it or after.
    #[inline(always)]
    fn reordering(&self, number: usize, tiles: &[u8; CELLS], tile: usize, step: &AllowedMove) -> u64 {
        let (effect, passing) = (self.effect(number, tile, step), &self.views[number].passing[tile]);
        let mut rank_change = 0;
        unroll!(for slot in 0..SPAN {
            rank_change += passing[usize::from(tiles[usize::from(effect.passed[slot]) % CELLS]) % CELLS];
        });
        ((rank_change * effect.sign) as u64) << RANK_SHIFT
    }

    /// Moves `tile` in its group, and finds that group's new entry.
    #[inline(always)]
    fn moved(
        &self,
        number: usize,
        state: &PatternState<CELLS, VIEWS>,
        tile: usize,
        step: &AllowedMove,
        reordering: u64,
    ) -> GroupChange {
        let (view, effect) = (&self.views[number], self.effect(number, tile, step));
        let index = usize::from(view.members[tile].0) % MOST_GROUPS;
        let group =
            PackedGroup((state.groups[number][index].0 ^ u64::from(effect.toggled)).wrapping_add(reordering));
        let entry = view.tables[index].entry::<CELLS>(group.cells(), effect.blank.into(), group.rank());
        GroupChange { group, entry, sum: state.sums[number], index: index as u16 }
    }
}

impl<const CELLS: usize, const SPAN: usize, const FIRST: usize, const VIEWS: usize> Heuristic
    for Patterns<CELLS, SPAN, FIRST, VIEWS>
{
    type State = PatternState<CELLS, VIEWS>;

    type Change = [GroupChange; FIRST];

    const LOADS_FROM_MEMORY: bool = true;

    fn start(&self, task: &Task) -> (Self::State, usize) {
        let mut state =
            PatternState { tiles: [0; CELLS], groups: [Default::default(); VIEWS], sums: [0; VIEWS] };
        state.tiles[..self.shape.cells()].copy_from_slice(&task.tiles);
        for (number, view) in self.views[..self.count].iter().enumerate() {
            state.groups[number] = view.start(task);
            state.sums[number] = state.groups[number].iter().map(|group| group.moves()).sum();
        }
        let estimate = state.sums.into_iter().fold(0, u16::max);
        (state, estimate.into())
    }

    #[inline(always)]
    fn change(&self, state: &Self::State, step: &AllowedMove) -> Self::Change {
        let tile = usize::from(state.tiles[usize::from(step.from) % CELLS]) % CELLS;
        // A vertical move passes tiles only in a plain view, and a sideways move only in a transposed one.
        let reordered = usize::from(!step.direction.is_vertical()) % FIRST;
        let reordering = self.reordering(reordered, &state.tiles, tile, step);
        let mut changes = [GroupChange::default(); FIRST];
        unroll!(for number in 0..FIRST {
            changes[number] =
                self.moved(number, state, tile, step, reordering * u64::from(number == reordered));
        });
        changes
    }

    #[inline(always)]
    fn look_up(&self, changes: &mut Self::Change) {
        unroll!(for number in 0..FIRST {
            let GroupChange { group, entry, sum, index } = &mut changes[number];
            self.views[number].look_up((*index).into(), *entry, group, sum);
        });
    }

    #[inline(always)]
    fn estimate(&self, changes: &Self::Change) -> usize {
        changes[0].sum.max(changes[FIRST - 1].sum).into()
    }

    fn ordering_key(&self, changes: &Self::Change) -> usize {
        changes.iter().map(|change| usize::from(change.sum)).sum()
    }

    #[inline(always)]
    fn apply(&self, state: &mut Self::State, step: &AllowedMove, changes: &Self::Change) {
        step.slide(&mut state.tiles);
        unroll!(for number in 0..FIRST {
            let change = &changes[number];
            state.groups[number][usize::from(change.index) % MOST_GROUPS] = change.group;
            state.sums[number] = change.sum;
        });
    }

    #[inline(always)]
    fn later_estimates(&self) -> usize {
        if FIRST == VIEWS { 0 } else { self.count - FIRST }
    }

    #[inline(always)]
    fn begin_later(&self, which: usize, state: &mut Self::State, step: &AllowedMove) -> u32 {
        let (number, tile) = (FIRST + which, usize::from(state.tiles[usize::from(step.to) % CELLS]) % CELLS);
        let change = self.moved(number, state, tile, step, self.reordering(number, &state.tiles, tile, step));
        state.groups[number][usize::from(change.index) % MOST_GROUPS] = change.group;
        change.entry
    }

    #[inline(always)]
    fn finish_later(&self, which: usize, state: &mut Self::State, step: &AllowedMove, entry: u32) -> usize {
        let (number, tile) = (FIRST + which, state.tiles[usize::from(step.to) % CELLS]);
        let index = usize::from(self.views[number].members[usize::from(tile) % CELLS].0) % MOST_GROUPS;
        self.views[number].look_up(index, entry, &mut state.groups[number][index], &mut state.sums[number]);
        state.sums[number].into()
    }

    fn groups(&self, task: &Task) -> Vec<Vec<GroupValue>> {
        let value = |(group, packed): (&Group, PackedGroup)| GroupValue {
            tiles: group.tiles,
            moves: packed.moves().into(),
        };
        let values = |view: &View<CELLS>| view.groups.iter().zip(view.start(task)).map(value).collect();
        self.views[..self.count].iter().map(values).collect()
    }
}
