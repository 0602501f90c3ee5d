//! The tables as a heuristic, for routes whose first and last pushes have given axes.
//!
//! It sees the board as its tables do, so that the last push is horizontal.

use std::array;
use std::sync::Arc;

use super::colouring::VIEWS;
use super::tables::Blank;
use super::{Ending, PushTables};
use crate::puzzle::Metric;
use crate::search::heuristic::Heuristic;
use crate::search::pattern::make_step;
use crate::search::pruning::AllowedMove;
use crate::search::symmetry::Symmetry;
use crate::search::tables::prefetch;
use crate::search::unroll::unroll;
use crate::search::{StateSpace, Task};

pub(crate) struct PushDistances {
    tables: Arc<PushTables>,
    symmetry: Symmetry,
    home: usize,
    first_axis: usize,
    /// By the blank's cell of the task before the push, and then after it.
    effects: Box<[[Effect; 16]; 16]>,
    goal: u64,
}

/// What a push does, whichever tiles it moves.
#[derive(Clone, Copy, Default)]
struct Effect {
    words: [Shift; 2],
    tiles: Shift,
    next_axis: usize,
    blanks: [Blank; VIEWS],
}

/// Moves some fields of a word, all by the same number of places, into one that is empty.
#[derive(Clone, Copy, Default)]
struct Shift {
    moved: u64,
    rotation: u32,
}

impl Shift {
    /// `cells` run from the blank to the far end of the push.
    fn new(cells: &[usize], bits: usize, place: impl Fn(usize) -> usize) -> Self {
        let moved = cells[1..].iter().map(|&cell| ((1 << bits) - 1) << (bits * place(cell))).sum();
        Self { moved, rotation: ((64 + bits * place(cells[0]) - bits * place(cells[1])) % 64) as u32 }
    }

    #[inline(always)]
    fn apply(self, word: u64) -> u64 {
        word & !self.moved | (word & self.moved).rotate_left(self.rotation)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PushState {
    /// Four bits a cell, with 0 on the blank.
    tiles: u64,
    /// For each axis, the word of each view.
    words: [[u32; VIEWS]; 2],
    distances: [u8; VIEWS],
}

/// That of the first view. The second is a later estimate.
#[derive(Clone, Copy)]
pub(crate) struct PushChange {
    entry: u32,
    distance: u8,
    is_goal: bool,
}

impl PushDistances {
    /// `tables` are those of the space's ending with that last axis.
    pub fn new(
        tables: Arc<PushTables>,
        StateSpace { shape, home }: StateSpace,
        is_first_vertical: bool,
        is_last_vertical: bool,
    ) -> Self {
        let symmetry = Ending::symmetry(is_last_vertical);
        let image = |cell| symmetry.cell(shape, cell);
        let mut effects = Box::new([[Effect::default(); 16]; 16]);
        for (to, (step, from)) in
            (0..shape.cells()).flat_map(|to| shape.steps(to, Metric::Pushes).map(move |step| (to, step)))
        {
            let line = std::iter::successors(Some(to), |&cell| shape.neighbour(cell, step.direction));
            let cells: Vec<_> = line.take(usize::from(step.length) + 1).map(image).collect();
            let next_axis = usize::from(step.direction.is_vertical() == is_last_vertical);
            effects[to][from] = Effect {
                words: [0, 1].map(|axis| Shift::new(&cells, 2, |cell| tables.place(axis, cell))),
                tiles: Shift::new(&cells, 4, |cell| cell),
                next_axis,
                blanks: array::from_fn(|view| tables.blank_in_table(view, next_axis, image(from))),
            };
        }
        let (home, first_axis) = (image(home), usize::from(is_first_vertical != is_last_vertical));
        let goal = packed(&(0..shape.cells() as u8).collect::<Vec<_>>(), home);
        Self { tables, symmetry, home, first_axis, effects, goal }
    }

    #[inline(always)]
    fn effect(&self, step: &AllowedMove) -> &Effect {
        &self.effects[usize::from(step.to) % 16][usize::from(step.from) % 16]
    }

    /// Its bit is prefetched.
    #[inline(always)]
    fn entry(&self, word: u32, blank: Blank) -> u32 {
        let entry = self.tables.entry(word, blank);
        prefetch(self.tables.bytes.as_ptr().wrapping_add(entry as usize / 8));
        entry
    }

    /// Takes a distance from that of an entry to that of its neighbour.
    #[inline(always)]
    fn follow(&self, distance: &mut u8, neighbour: u32) {
        let is_nearer = self.tables.bit(neighbour as usize) ^ ((*distance + 1) >> 1 & 1);
        *distance = *distance + 1 - 2 * is_nearer;
    }

    /// An entry tells only which of its neighbours are nearer, so its distance is counted by going there.
    fn distance(&self, view: usize, mut tiles: Vec<u8>, mut blank: usize) -> u8 {
        let (tables, shape) = (&*self.tables, self.tables.ending.shape);
        let entry = |axis, tiles: &[u8], blank| {
            tables.entry(tables.word(view, axis, tiles, self.home), tables.blank_in_table(view, axis, blank))
        };
        let bit = |entry| tables.bit(entry as usize);
        let goal = entry(0, &(0..shape.cells() as u8).collect::<Vec<_>>(), self.home);
        let (mut axis, mut distance) = (self.first_axis, 1);
        while entry(axis, &tiles, blank) != goal {
            // One less than an odd distance has the same bit, and one less than an even distance has the other.
            let nearer_bit = bit(entry(axis, &tiles, blank)) ^ axis as u8;
            let pushes = shape
                .steps(blank, Metric::Pushes)
                .filter(|(step, _)| usize::from(step.direction.is_vertical()) == axis);
            let pushed = pushes.map(|(step, _)| {
                let mut tiles = tiles.clone();
                let blank = make_step(shape, &mut tiles, blank, step);
                (tiles, blank)
            });
            let nearer = pushed
                .chain([(tiles.clone(), blank)])
                .find(|(tiles, blank)| bit(entry(1 - axis, tiles, *blank)) == nearer_bit);
            (tiles, blank) = nearer.expect("every entry but the goal's has a nearer neighbour");
            (axis, distance) = (1 - axis, distance + 1);
        }
        distance
    }
}

impl Heuristic for PushDistances {
    type State = PushState;

    type Change = PushChange;

    const LOADS_FROM_MEMORY: bool = true;

    fn start(&self, task: &Task) -> (PushState, usize) {
        let (tiles, blank) =
            (task.tiles_under(self.symmetry), self.symmetry.cell(task.space.shape, task.blank));
        let distances = array::from_fn(|view| self.distance(view, tiles.clone(), blank));
        let words = [0, 1].map(|axis| array::from_fn(|view| self.tables.word(view, axis, &tiles, self.home)));
        let tiles = packed(&tiles, self.home);
        let estimate = if tiles == self.goal { 0 } else { distances[0].max(distances[1]).into() };
        (PushState { tiles, words, distances }, estimate)
    }

    #[inline(always)]
    fn change(&self, state: &PushState, step: &AllowedMove) -> PushChange {
        let effect = self.effect(step);
        let axis = effect.next_axis % 2;
        PushChange {
            entry: self.entry(effect.words[axis].apply(state.words[axis][0].into()) as u32, effect.blanks[0]),
            distance: state.distances[0],
            is_goal: effect.tiles.apply(state.tiles) == self.goal,
        }
    }

    #[inline(always)]
    fn look_up(&self, change: &mut PushChange) {
        self.follow(&mut change.distance, change.entry);
    }

    #[inline(always)]
    fn estimate(&self, change: &PushChange) -> usize {
        if change.is_goal { 0 } else { change.distance.into() }
    }

    #[inline(always)]
    fn apply(&self, state: &mut PushState, step: &AllowedMove, change: &PushChange) {
        let effect = self.effect(step);
        state.tiles = effect.tiles.apply(state.tiles);
        unroll!(for axis in 0..2 {
            unroll!(for view in 0..VIEWS {
                state.words[axis][view] = effect.words[axis].apply(state.words[axis][view].into()) as u32;
            });
        });
        state.distances[0] = change.distance;
    }

    #[inline(always)]
    fn later_estimates(&self) -> usize {
        1
    }

    #[inline(always)]
    fn begin_later(&self, _: usize, state: &mut PushState, step: &AllowedMove) -> u32 {
        let effect = self.effect(step);
        self.entry(state.words[effect.next_axis % 2][1], effect.blanks[1])
    }

    #[inline(always)]
    fn finish_later(&self, _: usize, state: &mut PushState, _: &AllowedMove, entry: u32) -> usize {
        self.follow(&mut state.distances[1], entry);
        state.distances[1].into()
    }
}

/// The exclusive or makes the blank's name 0, and keeps the names distinct.
fn packed(tiles: &[u8], home: usize) -> u64 {
    tiles.iter().rev().fold(0, |word, &tile| word << 4 | u64::from(tile ^ home as u8))
}
