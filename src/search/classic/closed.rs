//! The closed table: every position met so far, and the shortest known way to it.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::puzzle::{MAX_CELLS, Move};
use crate::search::memory::{self, OutOfMemory, make_room};
use crate::search::{StateSpace, Task};

/// Up to this many cells there is room for a slot for every arrangement.
const RANKED_CELLS: usize = 9;

/// What a position may cost in the index.
const INDEX_BYTES: usize = 8;

/// Only a depth-first search goes this deep, and it has no use for depths. The one above means "not reached".
const DEEPEST: u16 = u16::MAX - 1;

/// A heuristic, given the tiles and the blank's cell.
pub(crate) type Estimator = Box<dyn FnMut(&[u8], usize) -> usize>;

/// Positions are numbered in the order in which they were first met.
pub(crate) type Id = usize;

#[derive(Clone, Copy)]
struct ClosedEntry {
    parent: u32,
    depth: u16,
    blank: u8,
    last_move: Move,
}

enum Index {
    /// By the arrangement's rank, with `u32::MAX` for those not met.
    Ranked(Vec<u32>),
    Hashed(HashTable<u32>),
}

/// A position one move from another.
#[derive(Clone, Copy)]
pub(crate) struct Successor {
    pub id: Id,
    /// It is new, or this way to it is shorter than any before.
    pub is_gain: bool,
    /// The move lowered the Manhattan distance by one, and did not raise it.
    pub is_nearer: bool,
}

pub(crate) struct Closed {
    space: StateSpace,
    /// The positions, end to end.
    tiles: Vec<u8>,
    entries: Vec<ClosedEntry>,
    index: Index,
    most_positions: usize,
    generated: u64,
    pub(super) expanded: u64,
    /// The position that was expanded last and its children by move, for someone who watches.
    pub(super) latest: Option<(Id, [Option<Successor>; 4])>,
}

/// The arrangement's place in the dictionary order of all of them.
fn rank(tiles: &[u8]) -> usize {
    let (mut rank, mut seen) = (0, 0_u32);
    for (cell, &tile) in tiles.iter().enumerate() {
        let lower_to_come = u32::from(tile) - (seen & ((1 << tile) - 1)).count_ones();
        rank = rank * (tiles.len() - cell) + lower_to_come as usize;
        seen |= 1 << tile;
    }
    rank
}

fn hash(tiles: &[u8]) -> u64 {
    FixedState::default().hash_one(tiles)
}

impl Closed {
    pub const START: Id = 0;

    /// `memory` is also for the method's own lists, which take `own_bytes` for each position.
    pub fn new(task: &Task, memory: usize, own_bytes: usize) -> Self {
        let cells = task.tiles.len();
        let index = match cells {
            ..=RANKED_CELLS => Index::Ranked(vec![u32::MAX; (1..=cells).product()]),
            _ => Index::Hashed(HashTable::new()),
        };
        // A list that doubles can have as much room again as it uses.
        let most_positions = memory / (2 * (cells + size_of::<ClosedEntry>()) + INDEX_BYTES + own_bytes);
        let mut closed = Self {
            space: task.space,
            tiles: Vec::new(),
            entries: Vec::new(),
            index,
            most_positions,
            generated: 1,
            expanded: 0,
            latest: None,
        };
        closed.find_or_add(&task.tiles, task.blank);
        closed.entries[Self::START].depth = 0;
        closed
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn generated(&self) -> u64 {
        self.generated
    }

    pub fn bytes(&self) -> usize {
        let index = match &self.index {
            Index::Ranked(slots) => size_of_val(&slots[..]),
            Index::Hashed(table) => table.allocation_size(),
        };
        index + self.tiles.capacity() + self.entries.capacity() * size_of::<ClosedEntry>()
    }

    /// The length of the shortest known way to a position.
    pub fn depth(&self, id: Id) -> usize {
        self.entries[id].depth.into()
    }

    fn position(&self, id: Id) -> &[u8] {
        &self.tiles[id * self.space.shape.cells()..][..self.space.shape.cells()]
    }

    pub fn is_goal(&self, id: Id) -> bool {
        self.position(id).is_sorted()
    }

    pub fn estimate(&self, id: Id, estimator: &mut Estimator) -> usize {
        estimator(self.position(id), self.entries[id].blank.into())
    }

    /// Generates every neighbour but the one that the position was reached from.
    pub fn expand(
        &mut self,
        parent: Id,
    ) -> Result<impl Iterator<Item = Successor> + Clone + use<>, OutOfMemory> {
        let mut children = [None; 4];
        self.make_room(children.len())?;
        let ClosedEntry { depth, blank, last_move, .. } = self.entries[parent];
        let depth = DEEPEST.min(depth + 1);
        let tiles = &mut [0; MAX_CELLS][..self.space.shape.cells()];
        tiles.copy_from_slice(self.position(parent));
        for (step, from) in self.space.shape.neighbours(blank.into()) {
            if parent != Self::START && step == last_move.opposite() {
                continue;
            }
            self.generated += 1;
            tiles.swap(blank.into(), from);
            let id = self.find_or_add(tiles, from);
            tiles.swap(blank.into(), from);
            let is_gain = depth < self.entries[id].depth;
            if is_gain {
                self.entries[id] =
                    ClosedEntry { parent: parent as u32, depth, blank: from as u8, last_move: step };
            }
            let from_home = |cell| self.space.shape.distance(cell, tiles[from].into());
            children[step as usize] =
                Some(Successor { id, is_gain, is_nearer: from_home(blank.into()) < from_home(from) });
        }
        self.expanded += 1;
        self.latest = Some((parent, children));
        Ok(children.into_iter().flatten())
    }

    /// Fails if that many more positions are over the budget, or if the system refuses their memory.
    fn make_room(&mut self, positions: usize) -> Result<(), OutOfMemory> {
        if self.len() + positions > self.most_positions {
            return Err(OutOfMemory);
        }
        let cells = self.space.shape.cells();
        make_room(&mut self.tiles, positions * cells)?;
        make_room(&mut self.entries, positions)?;
        if let Index::Hashed(table) = &mut self.index
            && table.capacity() - table.len() < positions
        {
            let rehash = |&id: &u32| hash(&self.tiles[id as usize * cells..][..cells]);
            memory::allocate(2 * table.allocation_size(), || table.try_reserve(positions, rehash))?;
        }
        Ok(())
    }

    fn find_or_add(&mut self, tiles: &[u8], blank: usize) -> Id {
        let (next, all) = (self.len() as u32, &self.tiles);
        let position = |&id: &u32| &all[id as usize * tiles.len()..][..tiles.len()];
        let id = match &mut self.index {
            Index::Ranked(slots) => {
                let slot = &mut slots[rank(tiles)];
                *slot = next.min(*slot);
                *slot
            }
            Index::Hashed(table) => *table
                .entry(hash(tiles), |id| position(id) == tiles, |id| hash(position(id)))
                .or_insert(next)
                .get(),
        };
        if id == next {
            self.tiles.extend_from_slice(tiles);
            self.entries.push(ClosedEntry {
                parent: 0,
                depth: u16::MAX,
                blank: blank as u8,
                last_move: Move::Up,
            });
        }
        id as Id
    }

    pub fn route_to(&self, id: Id) -> Vec<Move> {
        let ancestors =
            std::iter::successors(Some(self.entries[id]), |entry| Some(self.entries[entry.parent as Id]));
        let mut route: Vec<_> =
            ancestors.take_while(|entry| entry.depth > 0).map(|entry| entry.last_move).collect();
        route.reverse();
        route
    }
}
