//! Finding the boards in a text.
//!
//! A board holds each tile once, and the next board repeats them. So a board is the longest run of
//! lines that repeats no tile and is complete. Where there is none, the lines up to the next board
//! are one bad board, and reading goes on after it.

use std::collections::VecDeque;

use super::assemble::assemble;
use super::error::{Fault, ReadError};
use super::line::{Line, STRAY};
use crate::puzzle::{Board, MAX_CELLS, MAX_SIDE, Shape};

/// Enough for two boards written a tile a line, and a heading.
const LOOK_AHEAD: usize = 2 * MAX_CELLS + 2;

/// A board, and the line on which it begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub line: usize,
    pub board: Board,
}

/// Every board in the text, good or bad, in order. A text without any gives one error.
/// `size` is the shape that they must have, which settles that of a flat list.
pub(crate) fn read_boards(text: &str, size: Option<Shape>) -> impl Iterator<Item = Result<Entry, ReadError>> {
    Reader { lines: lines(text), ahead: VecDeque::new(), size, count: None, has_answered: false }
}

/// The text's one board.
pub(crate) fn read_board(text: &str, size: Option<Shape>) -> Result<Board, ReadError> {
    let mut boards = read_boards(text, size);
    let board =
        boards.next().unwrap_or(Err(Fault::NoBoard.anywhere())).and_then(|first| match boards.next() {
            None => Ok(first.board),
            Some(second) => Err(Fault::SecondBoard.on_line(second?.line)),
        });
    let has_lines = text.trim().contains(['\n', '\r']);
    board.map_err(|error| if has_lines { error } else { error.fault.anywhere() })
}

/// Whether someone who has typed this much has finished a board, be it good or bad.
pub(crate) fn is_whole(text: &str, size: Option<Shape>) -> bool {
    let mut lines: Vec<_> = lines(text).filter(|line| !line.is_title).collect();
    let heading = lines
        .first()
        .filter(|line| lines.len() > 1 && line.tiles(true).count() <= 2 && line.lone_number.is_some());
    let announced = heading.and_then(|line| line.lone_number);
    if announced.is_some() && find(&lines, size).is_none_or(|found| found.lines < lines.len()) {
        lines.remove(0);
    }
    let rows: Vec<_> = lines.iter().flat_map(|line| line.rows(line.tiles(true).count() > 2)).collect();
    let (Some(last), Some(width)) = (lines.last(), rows.iter().map(|row| row.tiles.len()).max()) else {
        return false;
    };
    let cells: usize = rows.iter().map(|row| row.tiles.len()).sum();
    let is_even = rows.iter().all(|row| row.tiles.len() == width);
    let is_open = text.matches(['[', '{', '(']).count() > text.matches([']', '}', ')']).count();
    // A grid that is wider than high may be the top of a square, and four cells the top of anything.
    let may_grow = cells <= 4 && announced != Some(2) || is_even && rows.len() > 1 && rows.len() < width;
    let is_good = read_boards(text, size).all(|entry| entry.err().is_none_or(|error| error.is_wrong_count()));
    match (is_good, size) {
        _ if is_open => false,
        _ if last.rows.len() > 1 => true,
        (true, Some(_)) => true,
        (_, Some(size)) => cells >= size.cells(),
        (true, None) => !may_grow,
        _ => {
            let highest = rows.iter().flat_map(|row| &row.tiles).filter(|&&tile| tile != STRAY).max();
            let has_all_rows = cells > usize::from(*highest.unwrap_or(&0));
            width > MAX_SIDE && has_all_rows
                || has_all_rows && !may_grow && (is_even || cells.isqrt().pow(2) == cells)
        }
    }
}

/// The lines that hold something, each knowing whether a gap came before it. Titles count as gaps,
/// but a title that nothing follows is kept: it may be a board gone very wrong.
fn lines(text: &str) -> impl Iterator<Item = Line> {
    let mut texts = text.lines().flat_map(|line| line.split(['\r', '\u{2028}'])).enumerate();
    std::iter::from_fn(move || {
        let (mut title, mut size, mut follows_gap) = (None, None, false);
        for (index, text) in texts.by_ref() {
            if text.trim().is_empty() {
                follows_gap = true;
                continue;
            }
            let line = Line::new(index + 1, text);
            if line.is_title {
                title = title.or(Some(line));
                follows_gap = true;
            } else if line.rows.is_empty() {
                size = line.size.or(size);
            } else {
                return Some(Line { follows_gap, size: line.size.or(size), ..line });
            }
        }
        title
    })
}

/// A valid board at the head of some lines.
struct Found {
    board: Board,
    lines: usize,
    packed: bool,
}

fn find(lines: &[Line], size: Option<Shape>) -> Option<Found> {
    let attempt = |packed| {
        let mut seen = Seen::default();
        let run = lines.iter().take_while(|line| line.tiles(packed).all(|tile| seen.insert(tile))).count();
        (1..=run).rev().find_map(|count| {
            let board = assemble(&lines[..count], packed, size).ok()?;
            // A 9 on the next line is not the blank of a 3×3 that has an empty cell for it.
            let is_spare = count > 1
                && lines[count - 1].lone_number == Some(board.shape().cells())
                && assemble(&lines[..count - 1], packed, size)
                    .is_ok_and(|whole| whole.shape() == board.shape());
            (!is_spare).then_some(Found { board, lines: count, packed })
        })
    };
    attempt(false).or_else(|| lines.first()?.packed.as_ref().and_then(|_| attempt(true)))
}

/// The top of one board can happen to complete the board above it, and then spoils the rest of its own.
fn find_sparing_next(lines: &[Line], size: Option<Shape>) -> Option<Found> {
    let longest = find(lines, size)?;
    let spares_next = |found: &Found| {
        let (own, rest) = lines.split_at(found.lines);
        let spans_gap = own[1..].iter().any(|line| line.follows_gap);
        rest.first().is_none_or(|next| (next.follows_gap || !spans_gap) && find(rest, size).is_some())
    };
    if longest.lines == 1 || spares_next(&longest) {
        return Some(longest);
    }
    let shorter = |found: &Found| find(&lines[..found.lines - 1], size);
    std::iter::successors(shorter(&longest), shorter).find(spares_next).or(Some(longest))
}

#[derive(Default)]
struct Seen([u64; 4]);

impl Seen {
    fn contains(&self, tile: u8) -> bool {
        tile != STRAY && self.0[usize::from(tile / 64)] >> (tile % 64) & 1 == 1
    }

    /// Whether the tile is new.
    fn insert(&mut self, tile: u8) -> bool {
        let is_new = !self.contains(tile);
        self.0[usize::from(tile / 64)] |= 1 << (tile % 64);
        is_new
    }
}

/// Whether `lines[taken]` belongs with the lines before it, though they may make no valid board.
fn continues(lines: &[Line], taken: usize, packed: bool, is_valid: bool, size: Option<Shape>) -> bool {
    let Some(next) = lines.get(taken) else { return false };
    let (width, next_width) = (lines[0].tiles(packed).count(), next.tiles(packed).count());
    let is_heading = next.lone_number.is_some() && next_width < width && lines.get(taken + 1).is_some();
    if lines[0].rows.len() > 1 || next.rows.len() > 1 || next.is_title {
        return false;
    }
    let mut seen = Seen::default();
    lines[..taken].iter().flat_map(|line| line.tiles(packed)).for_each(|tile| _ = seen.insert(tile));
    let repeats = next.tiles(packed).filter(|&tile| seen.contains(tile)).count();
    if repeats == 0 && !is_valid {
        return true;
    }
    let is_double_spaced = taken == 1 || lines[1].follows_gap;
    if is_valid && next_width != width {
        // The top of a grid whose last row lacks a cell can be a whole board by itself.
        let is_last_row = repeats == 0 && next_width + 1 == width && next.lone_number.is_none();
        let is_attached = !next.follows_gap || taken > 1 && is_double_spaced;
        return is_last_row
            && is_attached
            && next.lone_size.is_none()
            && find(&lines[taken..], size).is_none();
    }
    let fills_square = next_width == width && (2..width).contains(&taken) && !next.follows_gap;
    let is_mostly_new = 2 * repeats <= next_width && (is_double_spaced || !next.follows_gap) && !is_heading;
    (is_mostly_new || fills_square) && find(&lines[taken..], size).is_none()
}

/// A number above the boards that must turn out to be their count.
struct Count {
    number: usize,
    line: usize,
    boards: usize,
}

struct Reader<Lines> {
    lines: Lines,
    ahead: VecDeque<Line>,
    size: Option<Shape>,
    count: Option<Count>,
    has_answered: bool,
}

impl<Lines: Iterator<Item = Line>> Iterator for Reader<Lines> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        // Filling in large steps keeps the cost of making the lines contiguous small.
        if self.ahead.len() < LOOK_AHEAD {
            self.ahead.extend(self.lines.by_ref().take(4 * LOOK_AHEAD));
            self.ahead.make_contiguous();
        }
        let has_answered = std::mem::replace(&mut self.has_answered, true);
        if self.ahead.is_empty() {
            return self.check_count().or((!has_answered).then(|| Fault::NoBoard.anywhere())).map(Err);
        }
        self.take_heading();
        let (taken, entry) = self.board_ahead();
        self.ahead.drain(..taken);
        match (&entry, &mut self.count) {
            (Ok(_), Some(count)) => count.boards += 1,
            // A bad board may hide any number of boards, so the count can no longer be judged.
            _ => self.count = None,
        }
        Some(entry)
    }
}

impl<Lines> Reader<Lines> {
    fn check_count(&mut self) -> Option<ReadError> {
        let Count { number, line, boards } = self.count.take()?;
        (number != boards).then(|| Fault::WrongCount { number, boards }.on_line(line))
    }

    /// Takes the size, the count, or both, off the front: `3`, `3 3`, `3x3`.
    fn take_heading(&mut self) {
        for _ in 0..2 {
            let lines = self.ahead.as_slices().0;
            let [first, rest @ ..] = lines else { return };
            let sides: Vec<_> = first.tiles(false).take(3).map(usize::from).collect();
            let size = first.lone_size.filter(|&size| sides.len() == 1 || find(rest, Some(size)).is_some());
            if rest.is_empty() || first.lone_number.is_none() && size.is_none() && sides.len() != 2 {
                return;
            }
            let below = find(rest, size.or(self.size));
            let reach = below.as_ref().map_or(0, |found| found.lines + 1);
            // In a grid of two columns, two numbers are a whole row, and so is one beside an empty cell.
            let is_row = |found: &Found| {
                let is_set_apart = lines[found.lines].follows_gap;
                rest[0].tiles(false).count() == 2 && (is_set_apart || sides.len() == 1 && found.lines > 2)
            };
            let outweighs = |found: Found| found.lines >= reach || is_row(&found);
            if find(lines, self.size).is_some_and(outweighs) {
                return;
            }
            let shape = below.map(|found| found.board.shape());
            let is_size = |shape: Shape| {
                let (columns, rows) = (shape.columns(), shape.rows());
                sides == [columns, rows] || sides == [rows, columns] || sides == [columns] && columns == rows
            };
            // Three digits or more are a packed row or a packed board, unless they open the text.
            let may_count =
                |&number: &usize| number < 100 || shape.is_some() && first.number == 1 && number < 10_000_000;
            match first.lone_number.filter(may_count) {
                _ if size.is_some() || shape.is_some_and(is_size) => {}
                Some(number) if self.count.is_none() => {
                    self.count = Some(Count { number, line: first.number, boards: 0 })
                }
                _ => return,
            }
            self.ahead.pop_front();
            self.ahead[0].size = self.ahead[0].size.or(size);
        }
    }

    /// The board that the lines ahead begin with, and how many of them it takes.
    fn board_ahead(&self) -> (usize, Result<Entry, ReadError>) {
        let lines = self.ahead.as_slices().0;
        let line = lines[0].number;
        let (mut taken, packed) = match find_sparing_next(lines, self.size) {
            Some(found) if !continues(lines, found.lines, found.packed, true, self.size) => {
                return (found.lines, Ok(Entry { line, board: found.board }));
            }
            Some(found) => (found.lines + 1, found.packed),
            None => (1, lines[0].tiles(true).count() > 2),
        };
        while taken <= MAX_CELLS && continues(lines, taken, packed, false, self.size) {
            taken += 1;
        }
        (taken, assemble(&lines[..taken], packed, self.size).map(|board| Entry { line, board }))
    }
}
