//! The exact distance of every position, for goals under which few positions look different.
//!
//! It is a pattern database whose pattern is the whole goal. With it, IDA* goes straight to the end.

use std::collections::VecDeque;

use foldhash::fast::FixedState;
use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use super::Heuristic;
use crate::puzzle::Step;
use crate::search::memory::{self, OutOfMemory};
use crate::search::pruning::AllowedMove;
use crate::search::{Pattern, Task};

const MOST_POSITIONS: f64 = 1.8e6;
const BYTES_PER_POSITION: usize = 40;

/// Four bits for the kind on each cell.
type Position = u64;

pub(crate) struct Distances {
    pattern: Pattern,
    distances: HashMap<Position, u8, FixedState>,
    /// The positions that the breadth-first search has yet to expand, each with its blank's cell.
    queue: VecDeque<(Position, u8)>,
}

impl Distances {
    pub fn suits(pattern: &Pattern) -> bool {
        pattern.shape.cells() <= 16 && pattern.positions() <= MOST_POSITIONS
    }

    /// The memory that they take, with the queue that finds them.
    pub fn size(pattern: &Pattern) -> usize {
        BYTES_PER_POSITION * pattern.positions() as usize
    }

    /// It knows only the goals until it is built.
    pub fn new(pattern: Pattern) -> Result<Self, OutOfMemory> {
        let (mut distances, count) = (HashMap::default(), pattern.positions() as usize);
        memory::allocate(Self::size(&pattern), || distances.try_reserve(count))?;
        let mut spare: Vec<_> = (0..pattern.kinds.len())
            .filter(|&cell| pattern.wanted[cell].is_none())
            .map(|cell| pattern.kinds[cell])
            .collect();
        spare.sort_by_cached_key(|&kind| usize::from(kind));
        let mut queue = VecDeque::new();
        loop {
            let mut spare_kinds = spare.iter().copied();
            let cells: Vec<_> =
                pattern.wanted.iter().filter_map(|wanted| wanted.or_else(|| spare_kinds.next())).collect();
            distances.insert(packed(&cells), 0);
            queue.push_back((packed(&cells), cells.iter().take_while(|&&kind| kind != 0).count() as u8));
            if !next_permutation(&mut spare) {
                return Ok(Self { pattern, distances, queue });
            }
        }
    }

    /// Expands that many positions. Returns the share that is done, which is 1 only at the end.
    pub fn build(&mut self, positions: usize) -> f32 {
        let Pattern { shape, metric, .. } = self.pattern;
        for _ in 0..positions {
            let Some((position, blank)) = self.queue.pop_front() else { return 1.0 };
            let distance = self.distances[&position];
            for (step, cell) in shape.steps(blank.into(), metric) {
                let next = self.after(position, blank.into(), step);
                if let Entry::Vacant(entry) = self.distances.entry(next) {
                    entry.insert(distance + 1);
                    self.queue.push_back((next, cell as u8));
                }
            }
        }
        (self.distances.len() as f32 / self.pattern.positions() as f32).min(0.99)
    }

    fn after(&self, mut position: Position, mut blank: usize, step: Step) -> Position {
        for direction in step.moves() {
            let from = self.pattern.shape.neighbour(blank, direction).expect("the step is legal");
            let kind = position >> (4 * from) & 15;
            (position, blank) = (position ^ kind << (4 * from) ^ kind << (4 * blank), from);
        }
        position
    }
}

impl Heuristic for Distances {
    type State = Position;

    /// The new position and its distance.
    type Change = (Position, u8);

    const KEEPS_PARITY: bool = false;

    fn start(&self, task: &Task) -> (Position, usize) {
        let position = packed(&self.pattern.cells_of(task));
        (position, self.distances[&position].into())
    }

    fn change(&self, &position: &Position, step: &AllowedMove) -> Self::Change {
        let next = self.after(position, step.to.into(), step.step());
        (next, self.distances[&next])
    }

    fn estimate(&self, &(_, distance): &Self::Change) -> usize {
        distance.into()
    }

    fn apply(&self, state: &mut Position, _: &AllowedMove, &(next, _): &Self::Change) {
        *state = next;
    }
}

fn packed(cells: &[u8]) -> Position {
    cells.iter().rev().fold(0, |position, &kind| position << 4 | Position::from(kind))
}

/// Goes to the next order, alphabetically. Returns whether there was one.
fn next_permutation(items: &mut [u8]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let larger = items.iter().rposition(|&item| item > items[pivot]).unwrap_or(pivot);
    items.swap(pivot, larger);
    items[pivot + 1..].reverse();
    true
}
