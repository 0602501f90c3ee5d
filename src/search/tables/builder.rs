//! Building a table, by breadth-first search from the goal.
//!
//! Two planes hold a bit for each entry:
//!
//! | `done` | `value` | The entry is |
//! |---|---|---|
//! | 0 | 0 | not reached yet |
//! | 0 | 1 | reached, and waiting to be expanded |
//! | 1 | bit 1 of its depth | finished |
//!
//! Every move changes the parity of the cells that the group occupies. So an occupancy that is being
//! expanded is never written to at the same depth, and `value` ends up as the table.

use super::memory::{Bytes, prefetch};
use super::occupancies::{Occupancies, Transition};
use super::order::FACTORIAL;
use super::reorder::{CHUNK_BYTES, Destination, Reorder};
use super::table::{BLOCK, Table, TableKey};
use crate::search::memory::OutOfMemory;
use crate::search::unroll::unroll;

/// The work of finding a move's occupancy, in the units of `step`: about one chunk moved.
const WORK_PER_TRANSITION: usize = 8;

const CACHE_LINE: usize = 64;

/// The bytes of eight chunks, which are also three whole words.
const STRETCH: usize = 8 * CHUNK_BYTES;

#[derive(Clone, Copy, Default)]
struct Chunk {
    number: u32,
    /// In the low three bytes.
    bits: u32,
}

pub(crate) struct Builder {
    key: TableKey,
    occupancies: Occupancies,
    reorder: Reorder,
    value: Bytes,
    done: Bytes,
    /// For each occupancy, how many of its orders are not finished.
    unfinished: Vec<u16>,
    /// For each occupancy, the depth of its waiting entries, if it is the present depth or the next.
    waits_at: Vec<u8>,
    depth: u8,
    next_occupancy: usize,
    goes_deeper: bool,
    finished: usize,
    /// The waiting entries of the occupancy being expanded: as a row, and as its non-empty chunks.
    frontier: Vec<u8>,
    frontier_chunks: Vec<Chunk>,
    /// Its moves to occupancies that are not finished.
    transitions: Vec<Transition>,
}

impl Builder {
    pub fn new(key: TableKey, occupancies: Occupancies) -> Result<Self, OutOfMemory> {
        let (mut value, done) = (key.allocate(&occupancies)?, key.allocate(&occupancies)?);
        let goal = occupancies.number(key.tiles, key.region);
        value[goal * key.row_bytes()] = 1;
        let mut waits_at = vec![u8::MAX; occupancies.count()];
        waits_at[goal] = 0;
        let orders = FACTORIAL[key.members()];
        Ok(Self {
            key,
            reorder: Reorder::new(key.members(), key.shape.columns()),
            value,
            done,
            unfinished: vec![orders as u16; occupancies.count()],
            waits_at,
            occupancies,
            depth: 0,
            next_occupancy: 0,
            goes_deeper: false,
            finished: 0,
            frontier: vec![0; key.row_bytes().next_multiple_of(STRETCH)],
            frontier_chunks: vec![Default::default(); key.row_bytes() / CHUNK_BYTES + STRETCH],
            transitions: Vec::new(),
        })
    }

    /// Does about `budget` units of work. Returns the share that is done, which is 1 only at the end.
    pub fn build(&mut self, budget: usize) -> f32 {
        let mut work = 0;
        while work < budget {
            let waiting = self.waits_at[self.next_occupancy..].iter().position(|&depth| depth == self.depth);
            if let Some(skipped) = waiting {
                let occupancy = self.next_occupancy + skipped;
                self.next_occupancy = occupancy + 1;
                work += self.expand(occupancy);
            } else if std::mem::take(&mut self.goes_deeper) {
                self.depth += 1;
                self.next_occupancy = 0;
            } else {
                return 1.0;
            }
        }
        (self.finished as f32 / (self.occupancies.count() * FACTORIAL[self.key.members()]) as f32).min(0.99)
    }

    pub fn finish(self) -> Table {
        Table::new(self.key, self.occupancies, self.value)
    }

    fn expand(&mut self, occupancy: usize) -> usize {
        let chunks = self.take_frontier(occupancy);
        let row_bytes = self.key.row_bytes();
        let mut work = row_bytes / CHUNK_BYTES;
        if chunks == 0 {
            return work;
        }
        self.goes_deeper = true;
        self.list_transitions(occupancy);
        let chunks = &self.frontier_chunks[..chunks];
        for transition in &self.transitions {
            work += WORK_PER_TRANSITION;
            let row = transition.occupancy * row_bytes..(transition.occupancy + 1) * row_bytes;
            let (value, done) = (&mut self.value[row.clone()], &self.done[row]);
            // A sparse frontier is cheaper chunk by chunk, even when the move keeps the order.
            if transition.place == transition.new_place && chunks.len() * 4 * BLOCK > row_bytes {
                merge(value, done, &self.frontier);
                work += row_bytes / BLOCK;
            } else {
                let destinations = self.reorder.destinations(transition.place, transition.new_place);
                scatter(value, done, chunks, destinations, &self.reorder);
                work += chunks.len();
            }
            self.waits_at[transition.occupancy] = self.depth + 1;
        }
        work
    }

    /// Their rows lie far apart, so all are asked for before the first is needed.
    fn list_transitions(&mut self, occupancy: usize) {
        let row_bytes = self.key.row_bytes();
        self.transitions.clear();
        self.occupancies.transitions(occupancy).for_each(|transition| {
            for plane in [&self.value, &self.done] {
                let row = plane.as_ptr().wrapping_add(transition.occupancy * row_bytes);
                prefetch(row);
                prefetch(row.wrapping_add(CACHE_LINE));
            }
            self.transitions.push(transition);
        });
        self.transitions.retain(|transition| self.unfinished[transition.occupancy] > 0);
    }

    /// Finishes an occupancy's waiting entries and copies them out. Returns how many chunks have any.
    fn take_frontier(&mut self, occupancy: usize) -> usize {
        let row_bytes = self.key.row_bytes();
        let row = occupancy * row_bytes..(occupancy + 1) * row_bytes;
        let cleared = if self.depth & 2 == 0 { u64::MAX } else { 0 };
        let (value, _) = self.value[row.clone()].as_chunks_mut();
        let (done, _) = self.done[row].as_chunks_mut();
        let mut entries = 0;
        for ((value, done), frontier) in value.iter_mut().zip(done).zip(self.frontier.as_chunks_mut().0) {
            let (old_value, old_done) = (u64::from_le_bytes(*value), u64::from_le_bytes(*done));
            let waiting = old_value & !old_done;
            *value = (old_value ^ waiting & cleared).to_le_bytes();
            *done = (old_done | waiting).to_le_bytes();
            *frontier = waiting.to_le_bytes();
            entries += waiting.count_ones();
        }
        if entries == 0 {
            return 0;
        }
        self.unfinished[occupancy] -= entries as u16;
        self.finished += entries as usize;

        let mut count = 0;
        for (first, stretch) in (0..).step_by(8).zip(self.frontier.as_chunks::<STRETCH>().0) {
            let word = |index: usize| u64::from_le_bytes(stretch.as_chunks().0[index]);
            let (a, b, c) = (word(0), word(1), word(2));
            if a | b | c == 0 {
                continue;
            }
            let chunks = [a, a >> 24, a >> 48 | b << 16, b >> 8, b >> 32, b >> 56 | c << 8, c >> 16, c >> 40];
            let (slots, mut used) = (&mut self.frontier_chunks[count..count + 8], 0);
            unroll!(for index in 0..8 {
                let bits = chunks[index] as u32 & 0xff_ffff;
                slots[used % 8] = Chunk { number: first + index as u32, bits };
                used += usize::from(bits != 0);
            });
            count += used;
        }
        count
    }
}

/// Marks the frontier as reached in a row whose orders are the same.
fn merge(value: &mut [u8], done: &[u8], frontier: &[u8]) {
    let (value, _) = value.as_chunks_mut::<BLOCK>();
    let (done, frontier) = (done.as_chunks::<BLOCK>().0, frontier.as_chunks::<BLOCK>().0);
    for ((value, done), frontier) in value.iter_mut().zip(done).zip(frontier) {
        let whole = u128::from_ne_bytes;
        *value = (whole(*value) | whole(*frontier) & !whole(*done)).to_ne_bytes();
    }
}

/// Marks the frontier as reached in a row, with one tile shifted in every order.
fn scatter(value: &mut [u8], done: &[u8], chunks: &[Chunk], destinations: &[Destination], reorder: &Reorder) {
    let (value, _) = value.as_chunks_mut::<CHUNK_BYTES>();
    let done = &done.as_chunks::<CHUNK_BYTES>().0[..value.len()];
    for &Chunk { number, bits } in chunks {
        let destination = destinations[number as usize];
        let moved = reorder.shuffle(bits, destination);
        let (value, done) =
            (&mut value[usize::from(destination.chunk)], done[usize::from(destination.chunk)]);
        let low =
            u16::from_le_bytes([value[0], value[1]]) | moved as u16 & !u16::from_le_bytes([done[0], done[1]]);
        value[..2].copy_from_slice(&low.to_le_bytes());
        value[2] |= (moved >> 16) as u8 & !done[2];
    }
}
