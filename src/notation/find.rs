//! The good board at the head of some lines, if there is one.

use super::assemble::assemble;
use super::expected::Wanted;
use super::grid::Grid;
use super::line::Line;
use super::token::Cell;
use crate::puzzle::{MAX_CELLS, Shape};

pub(super) struct Found {
    pub grid: Grid,
    pub lines: usize,
    pub packed: bool,
}

impl Found {
    pub fn layout(&self, lines: &[Line]) -> Layout {
        Layout::of(&lines[..self.lines], self.grid.shape, self.packed)
    }
}

/// The longest run of lines that has room for all its tiles, and makes a board.
pub(super) fn find(lines: &[Line], wanted: Wanted) -> Option<Found> {
    let attempt = |packed| {
        let mut seen = Seen::new(wanted);
        let is_new =
            |&(index, line): &(usize, &Line)| (index == 0 || !line.is_announced()) && seen.take(line, packed);
        let run = lines.iter().enumerate().take_while(is_new).count();
        (1..=run).rev().find_map(|count| {
            let grid = assemble(&lines[..count], packed, wanted).ok()?;
            // A 9 on the next line is not the blank of a 3×3 that has an empty cell for it.
            let is_spare = count > 1
                && lines[count - 1].lone_number.is_some()
                && assemble(&lines[..count - 1], packed, wanted).is_ok_and(|whole| whole.shape == grid.shape);
            (!is_spare).then_some(Found { grid, lines: count, packed })
        })
    };
    let first = lines.first()?;
    let packed = first.looks_packed();
    attempt(packed).or_else(|| first.can_be_packed().then(|| attempt(!packed))?)
}

/// The cells of a board so far.
#[derive(Default)]
pub(super) struct Seen {
    /// A bit for each number, and bit 0 for the blank.
    numbers: [u64; 4],
    labels: Vec<Cell>,
    /// How many more cells its goal has, if that declares the tiles. Otherwise there is room for each tile once.
    room: Option<usize>,
}

impl Seen {
    pub fn new(wanted: Wanted) -> Self {
        Self { room: wanted.declared_cells(), ..Self::default() }
    }

    pub fn of(lines: &[Line], packed: bool) -> Self {
        let mut seen = Self::default();
        lines.iter().flat_map(|line| line.cells(packed)).for_each(|cell| _ = seen.insert(cell));
        seen
    }

    /// Whether there is room for all the line's cells.
    pub fn take(&mut self, line: &Line, packed: bool) -> bool {
        line.cells(packed).all(|cell| self.insert(cell))
    }

    pub fn repeats(&self, lines: &[Line], packed: bool) -> usize {
        lines
            .iter()
            .flat_map(|line| line.cells(packed))
            .filter(|cell| **cell != Cell::Any && self.contains(cell))
            .count()
    }

    fn bit(cell: &Cell) -> Option<(usize, u64)> {
        let number = cell.number().or((*cell == Cell::Blank).then_some(0))?;
        Some((usize::from(number / 64), 1 << (number % 64)))
    }

    fn contains(&self, cell: &Cell) -> bool {
        Self::bit(cell)
            .map_or_else(|| self.labels.contains(cell), |(word, bit)| self.numbers[word] & bit != 0)
    }

    fn insert(&mut self, cell: &Cell) -> bool {
        let is_new = !self.contains(cell);
        match Self::bit(cell) {
            Some((word, bit)) => self.numbers[word] |= bit,
            None if self.labels.len() <= MAX_CELLS => self.labels.extend(is_new.then(|| cell.clone())),
            None => return false,
        }
        let has_room = self.room.map_or(is_new, |room| room > 0);
        self.room = self.room.map(|room| room.saturating_sub(1));
        has_room
    }
}

/// How a good board was written. The boards of one text are mostly written alike, so it shows where a damaged one
/// beside it ends.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub shape: Shape,
    pub lines: usize,
    pub packed: bool,
    is_double_spaced: bool,
}

impl Layout {
    pub fn of(lines: &[Line], shape: Shape, packed: bool) -> Self {
        let is_double_spaced = lines.get(1).is_some_and(|line| line.follows_gap);
        Self { shape, lines: lines.len(), packed, is_double_spaced }
    }

    /// Whether `lines` begin with a board in this layout, but for one token.
    pub fn fits(self, lines: &[Line]) -> bool {
        let Some(own) = lines.get(..self.lines) else { return false };
        // A token that cannot be read packed hides its whole row.
        let hidden = own.iter().filter(|line| self.packed && !line.can_be_packed()).count().min(1);
        let (cells, slack) = (self.shape.cells(), 1 + hidden * self.shape.cells() / self.lines);
        let is_lettered = own.iter().find_map(Line::is_lettered) == Some(true);
        let belongs = |cell: &&Cell| match cell.number() {
            Some(number) => usize::from(number) < cells && !is_lettered,
            None => cell.is_blank() || cell.is_x() || is_lettered && cell.is_letter(),
        };
        let (all, mut seen) = (own.iter().flat_map(|line| line.cells(self.packed)), Seen::default());
        let missing =
            cells.saturating_sub(all.clone().filter(belongs).filter(|cell| seen.insert(cell)).count());
        own.iter().filter(|line| line.width(self.packed) != cells / self.lines).count() <= 1
            && own[1..].iter().all(|line| !line.is_announced() && line.follows_gap == self.is_double_spaced)
            && all.count().abs_diff(cells) <= slack
            && missing <= slack.min(cells / 3)
    }
}
