//! Fills the tables by breadth-first search over their entries, with a bit for each.

use std::ops::Range;

use super::PushTables;
use super::colouring::VIEWS;
use super::tables::Blank;
use crate::search::memory::{OutOfMemory, reserved};
use crate::search::unroll::unroll;

pub(crate) struct PushBuilder {
    tables: PushTables,
    /// The view whose table is being built.
    view: usize,
    distance: usize,
    /// The entries at `distance`, which are all of one axis, and those found at the next, which are of the other.
    frontier: Vec<u64>,
    seen: Vec<u64>,
    /// The part of the frontier that is still to be expanded.
    waiting: Range<usize>,
    entries_seen: usize,
    /// For each axis and each byte of its words: the same cells in the order of the other axis.
    reordered: Box<[[[u32; 256]; 4]; 2]>,
    /// For each line and each cell on it: the blank there, for that line's axis and for the other.
    blanks: Vec<Vec<[Blank; 2]>>,
}

impl PushBuilder {
    pub fn new(tables: PushTables) -> Result<Self, OutOfMemory> {
        let (shape, words) = (tables.ending.shape, tables.entries_a_table() / 64);
        let bits = || reserved(words).map(|mut bits| (bits.resize(words, 0), bits).1);
        let mut reordered = Box::new([[[0; 256]; 4]; 2]);
        let mut blanks = vec![Vec::new(); shape.rows() + shape.columns()];
        for (axis, cell) in (0..2).flat_map(|axis| (0..shape.cells()).map(move |cell| (axis, cell))) {
            let (from, to) = (tables.place(axis, cell), tables.place(1 - axis, cell));
            for (byte, word) in (0..).zip(&mut reordered[axis][from / 4]) {
                *word |= (byte >> (2 * (from % 4)) & 3) << (2 * to);
            }
            let line = if axis == 0 { shape.row(cell) } else { shape.rows() + shape.column(cell) };
            blanks[line].push([axis, 1 - axis].map(|axis| tables.blank_at(axis, cell)));
        }
        let (frontier, seen) = (bits()?, bits()?);
        let mut builder = Self {
            tables,
            view: 0,
            distance: 0,
            frontier,
            seen,
            waiting: 0..0,
            entries_seen: 0,
            reordered,
            blanks,
        };
        builder.begin_table();
        Ok(builder)
    }

    /// Expands about that many entries. Returns the share that is done, which is 1 only at the end.
    pub fn build(&mut self, entries: usize) -> f32 {
        let (mut work, mut hint) = (0, 0);
        while work < entries && self.view < VIEWS {
            match self.waiting.next() {
                Some(index) if self.frontier[index] == 0 => work += usize::from(index % 16 == 0),
                Some(index) => work += self.expand(index, &mut hint),
                None => work += self.begin_level() / 16,
            }
        }
        let of_table = (self.entries_seen as f32 / self.tables.entries_a_table() as f32).min(0.99);
        ((self.view as f32 + of_table) / VIEWS as f32).min(1.0)
    }

    pub fn finish(self) -> PushTables {
        self.tables
    }

    /// The goal's own entry is one push from it.
    fn begin_table(&mut self) {
        let (tables, home) = (&self.tables, self.tables.ending.home());
        let goal: Vec<_> = (0..tables.ending.shape.cells() as u8).collect();
        let entry = tables.entry(tables.word(self.view, 0, &goal, home), tables.blank_at(0, home)) as usize;
        self.seen.fill(0);
        self.frontier[entry / 64] = 1 << (entry % 64);
        (self.distance, self.entries_seen) = (0, 0);
    }

    fn axis(&self) -> usize {
        (self.distance + 1) % 2
    }

    /// Keeps what is new of the entries that were found, and writes their bits. Returns how many words it read.
    fn begin_level(&mut self) -> usize {
        self.distance += 1;
        let horizontal = self.tables.ending.shape.rows() * self.tables.entries_a_line() / 64;
        self.waiting = if self.axis() == 0 { 0..horizontal } else { horizontal..self.frontier.len() };
        let first_word = self.view * self.tables.entries_a_table() / 64;
        let table = &mut self.tables.bytes.as_chunks_mut().0[first_word..];
        let (before, words) = (self.entries_seen, self.waiting.len());
        for index in self.waiting.clone() {
            let new = self.frontier[index] & !self.seen[index];
            self.frontier[index] = new;
            if new != 0 {
                self.seen[index] |= new;
                self.entries_seen += new.count_ones() as usize;
                if self.distance & 2 != 0 {
                    table[index] = (u64::from_le_bytes(table[index]) | new).to_le_bytes();
                }
            }
        }
        if self.entries_seen == before {
            self.waiting = 0..0;
            self.view += 1;
            if self.view < VIEWS {
                self.begin_table();
            }
        }
        words
    }

    /// Marks the neighbours of one word's entries, and returns how many entries it had.
    fn expand(&mut self, index: usize, hint: &mut usize) -> usize {
        let (tables, reordered) = (&self.tables, &self.reordered[self.axis()]);
        let (line, first_rank) = (64 * index / tables.entries_a_line(), 64 * index % tables.entries_a_line());
        let mut bits = std::mem::take(&mut self.frontier[index]);
        let count = bits.count_ones() as usize;
        while bits != 0 {
            let order = tables.ranks.order(first_rank + bits.trailing_zeros() as usize, hint);
            bits &= bits - 1;
            for &[own, other] in &self.blanks[line] {
                let (bytes, mut word) = ((order & own.before | (order & !own.before) << 2).to_le_bytes(), 0);
                unroll!(for byte in 0..4 {
                    word |= reordered[byte][usize::from(bytes[byte])];
                });
                let entry = tables.entry(word, other) as usize;
                self.frontier[entry / 64] |= 1 << (entry % 64);
            }
        }
        count
    }
}
