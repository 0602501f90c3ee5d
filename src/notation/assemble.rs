//! Some lines that belong together, to a grid or to what is wrong with them and where.

use std::ops::Range;

use super::error::{Fault, ReadError, printable};
use super::expected::{Tiles, Wanted};
use super::formula::has_failed;
use super::grid::{Grid, check_label};
use super::line::{Line, Row};
use super::token::{Cell, plain};
use crate::puzzle::{Board, BoardError, MAX_CELLS, Shape};

const MOST_QUOTED: usize = 20;

pub(super) fn assemble(lines: &[Line], packed: bool, wanted: Wanted) -> Result<Grid, ReadError> {
    let rows: Vec<&Row> = lines.iter().flat_map(|line| line.rows(packed)).collect();
    let wanted = Wanted { size: lines[0].size.or(wanted.size), ..wanted };
    let mut cells = Vec::with_capacity(rows.iter().map(|row| row.cells.len()).sum());
    rows.iter().for_each(|row| cells.extend_from_slice(&row.cells));
    let labels = cells.iter().filter(|cell| cell.label().is_some() && !cell.is_x()).count();
    let is_numbered = wanted.tiles == Tiles::Usual && labels <= cells.iter().filter_map(Cell::number).count();
    let has_blank = cells.iter().any(|cell| !cell.is_tile() || is_numbered && cell.number().is_none());
    let lengths = rows.iter().map(|row| row.cells.len()).collect();
    let draft = Draft { lines, packed, wanted, is_numbered, cells, lengths };
    // Words in small letters are too often just words.
    let is_small = |label: &str| label.contains(char::is_lowercase);
    if let Some(word) = lines[0].cells(false).next().filter(|_| packed && !is_numbered && !has_blank)
        && wanted.tiles == Tiles::Usual
        && word.label().is_some_and(is_small)
    {
        return Err(not_a_tile(word).on_line(lines[0].number));
    }
    // Three labels and an empty field are a table's row, and no list.
    let may_be_short = !has_blank && (is_numbered || packed || draft.lengths != [3]);
    let Some(short) = short_row(&draft.lengths, wanted.shape()).filter(|_| may_be_short) else {
        return draft.grid();
    };
    // The last of some words may be a letter short, as in `RATE/YOUR/MIND/PLA`.
    let end = draft.lengths[short];
    let after_word = (packed && !is_numbered && short + 1 == rows.len()).then_some(end);
    if let Some(place) = empty_field(&rows, short).or_else(|| empty_column(&rows, short)).or(after_word) {
        return draft.with_blank(short, place).grid();
    }
    let offer = draft.clone().with_blank(short, end).grid().ok().filter(|_| rows.len() > 1);
    match offer.and_then(|offer| offer.ordinary_board()) {
        Some(offer) => {
            Err(Fault::CellShort { row: short + 1, offer: Box::new(offer) }.on_line(draft.line_of_row(short)))
        }
        None => draft.grid(),
    }
}

/// The one row that lacks one cell, if there is such a row.
fn short_row(lengths: &[usize], size: Option<Shape>) -> Option<usize> {
    let (index, &length) = lengths.iter().enumerate().min_by_key(|&(_, length)| length)?;
    let lacks_one = match (lengths.len(), size) {
        (1, Some(size)) => size.cells() == length + 1,
        (1, None) => is_square(length + 1),
        (rows, _) => lengths.iter().filter(|&&other| other == length + 1).count() == rows - 1,
    };
    lacks_one.then_some(index)
}

/// The place in the short row where an empty field stands for the blank.
fn empty_field(rows: &[&Row], short: usize) -> Option<usize> {
    let indent = |row: &Row| row.empty_fields.iter().filter(|&&place| place == 0).count();
    let others = rows.iter().enumerate().filter(|&(index, _)| index != short).map(|(_, row)| indent(row));
    let (row, length) = (rows[short], rows[short].cells.len());
    let inner = row.empty_fields.iter().copied().find(|place| (1..length).contains(place));
    let first = (indent(row) > others.min().unwrap_or(0)).then_some(0);
    inner.or(first).or(row.empty_fields.contains(&length).then_some(length))
}

/// The column that the short row fills with spaces, if its cells line up with the other columns.
fn empty_column(rows: &[&Row], short: usize) -> Option<usize> {
    let row = rows[short];
    let fits = |full: &Row, place: usize, edge: fn(&Range<usize>) -> usize| {
        let others = full.spans.iter().enumerate().filter(|&(column, _)| column != place);
        full.spans.get(place).is_some_and(|span| span.start < row.end)
            && others.map(|(_, span)| edge(span)).eq(row.spans.iter().map(edge))
    };
    let full_rows = || rows.iter().filter(|other| other.cells.len() > row.cells.len());
    let lines_up = |place, edge| full_rows().all(|full| fits(full, place, edge));
    (0..=row.cells.len())
        .filter(|_| rows.len() > 1)
        .find(|&place| lines_up(place, |span| span.start) || lines_up(place, |span| span.end))
}

pub(super) fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

fn not_a_tile(cell: &Cell) -> Fault {
    Fault::NotATile(printable(&cell.to_string(), MOST_QUOTED))
}

/// Cells that are not yet known to make a grid.
#[derive(Clone)]
struct Draft<'a> {
    lines: &'a [Line],
    packed: bool,
    wanted: Wanted<'a>,
    /// Its tiles must be the numbers from 1.
    is_numbered: bool,
    cells: Vec<Cell>,
    lengths: Vec<usize>,
}

impl Draft<'_> {
    fn with_blank(mut self, row: usize, place: usize) -> Self {
        self.cells.insert(self.lengths[..row].iter().sum::<usize>() + place, Cell::Blank);
        self.lengths[row] += 1;
        self
    }

    fn grid(mut self) -> Result<Grid, ReadError> {
        let count = self.cells.len();
        if count > MAX_CELLS {
            return Err(Fault::TooManyCells.on_line(self.line_of_cell(MAX_CELLS)));
        }
        if let Some(place) = self.cells.iter().position(|cell| cell.label().is_some_and(has_failed)) {
            let written: String = self.cells[place].to_string().chars().map(plain).collect();
            return Err(
                Fault::FailedFormula(printable(&written, MOST_QUOTED)).on_line(self.line_of_cell(place))
            );
        }
        self.settle_blank();
        let shape = self.shape().map_err(|fault| fault.on_line(self.line_of_odd_row()));
        // Where the tiles may be right after all, the error offers the goal that would declare them.
        let offer = |error| {
            let grid =
                Grid::new(*shape.as_ref().ok()?, self.cells.clone()).filter(|_| self.wanted.goal.is_none());
            Some(ReadError {
                other_goal: grid.as_ref()?.declaring_goal().filter(|_| self.wanted.parked.is_none()),
                grid: grid.map(|grid| Box::new((grid.shape, grid.cells))),
                ..error
            })
        };
        let refuse = |error: ReadError| offer(error.clone()).unwrap_or(error);
        let is_strange = |cell: &Cell| match self.wanted.tiles {
            Tiles::Usual if self.is_numbered => cell.number().is_none(),
            Tiles::Usual => !cell.is_letter(),
            Tiles::Declared | Tiles::Any => false,
        };
        if let Some(place) = self.cells.iter().position(|cell| !cell.is_blank() && is_strange(cell)) {
            let error = not_a_tile(&self.cells[place]).on_line(self.line_of_cell(place));
            return Err(if self.is_numbered { error } else { refuse(error) });
        }
        let shape = shape.clone()?;
        if self.is_numbered {
            self.check_numbers(shape)
                .map_err(refuse)
                .map_err(|error| self.with_missing_rows(error, shape))?;
        } else {
            self.check_labels().map_err(refuse)?;
        }
        let line = self.lines[0].number;
        let miscounted = || Fault::Board(BoardError::Count { shape, found: count }).on_line(line);
        let grid = Grid::new(shape, self.cells).ok_or_else(miscounted)?;
        match self.wanted.goal.filter(|_| self.wanted.tiles == Tiles::Declared) {
            Some(goal) => goal.admit(&grid).map_err(|fault| fault.on_line(line)),
            None => Ok(grid),
        }
    }

    /// Where nothing else is the blank, it is the parked tile, or the one cell that holds no tile.
    fn settle_blank(&mut self) {
        let Self { cells, wanted, is_numbered, lengths, .. } = self;
        let count = cells.len();
        let has = |number: usize| cells.contains(&Cell::Number(number as u8));
        let is_from_zero =
            cells.contains(&Cell::MinusOne) && cells.contains(&Cell::Blank) && (1..count - 1).all(has);
        for cell in cells.iter_mut() {
            match cell {
                Cell::Blank if is_from_zero => *cell = Cell::Number(1),
                Cell::Number(number) if is_from_zero => *number += 1,
                _ if cell.is_blank() || *is_numbered && cell.is_x() => *cell = Cell::Blank,
                _ => {}
            }
        }
        // A list that is one cell short of a square lacks its blank.
        let is_short = lengths.len() == 1 && is_square(count + 1) && wanted.shape().is_none();
        if cells.contains(&Cell::Blank) || is_short {
            return;
        }
        let only = |is_it: &dyn Fn(&Cell) -> bool| {
            let mut places = (0..count).filter(|&place| is_it(&cells[place]));
            places.next().filter(|_| places.next().is_none())
        };
        let parked = only(&|cell| wanted.parked.is_some_and(|parked| cell.eq_ignoring_case(parked)));
        let spare = if *is_numbered {
            // The top of a larger grid can have all the first tiles and one later one, so a number that may be a
            // tile is the blank only in a square, or if it is the number of cells.
            let is_even = lengths.iter().all(|&length| length == lengths[0]);
            let value = |cell: &Cell| cell.number().map_or(usize::MAX, usize::from);
            let first_spare = count + usize::from(wanted.parked.is_some_and(|parked| value(parked) < count));
            only(&|cell| value(cell) >= first_spare).filter(|&place| {
                let tile = value(&cells[place]);
                tile == count || is_even && (tile >= MAX_CELLS - 1 || count > 4 && is_square(count))
            })
        } else {
            let is_own = |cell: &Cell| wanted.goal.is_some_and(|goal| goal.spelling_of(cell).is_some());
            let is_sign =
                |cell: &Cell| cell.label().is_some_and(|label| !label.contains(char::is_alphanumeric));
            // A goal with free cells needs no blank, so its X may be a letter among letters.
            let may_be_x = !cells.contains(&Cell::Any) || only(&|cell| cell.label().is_some()).is_some();
            only(&|cell| *cell == Cell::Any)
                .or_else(|| only(&|cell| cell.is_x() && may_be_x && !is_own(cell)))
                .or_else(|| only(&|cell| is_sign(cell) && wanted.tiles != Tiles::Any && !is_own(cell)))
        };
        // In a goal with free cells, a label like the parked tile's is another tile's.
        if let Some(place) =
            parked.filter(|_| wanted.tiles != Tiles::Any || !cells.contains(&Cell::Any)).or(spare)
        {
            cells[place] = Cell::Blank;
        }
    }

    fn shape(&self) -> Result<Shape, Fault> {
        let (count, first) = (self.cells.len(), self.lengths[0]);
        let marks_rows = self.lines.iter().any(|line| line.marks_rows);
        let uneven = self.lengths.iter().position(|&length| length != first);
        let uneven = uneven.map(|row| Fault::UnevenRows { first, row: row + 1, length: self.lengths[row] });
        let is_grid = self.lengths.len() > 1 && first > 1 && uneven.is_none();
        let grid = is_grid.then(|| Shape::new(first, self.lengths.len()));
        // A list may be broken across lines only if its tiles show that it is whole. Four cells show too little.
        let may_be_broken =
            !marks_rows && count > 4 && (self.is_numbered || self.wanted.tiles == Tiles::Declared);
        if let Some(uneven) = uneven.clone().filter(|_| !may_be_broken) {
            return Err(uneven);
        }
        match (grid, self.wanted.size) {
            // Plain line breaks may fall anywhere, but rows that are the size turned round are a mix-up.
            (Some(Ok(found)), Some(size))
                if found != size && (marks_rows || found == size.transposed() || count != size.cells()) =>
            {
                Err(Fault::OtherSize { found, size })
            }
            (_, Some(size)) => Ok(size),
            (Some(Ok(found)), None) => Ok(found),
            (Some(Err(error)), None) if marks_rows || !is_square(count) => Err(error.into()),
            _ => match (self.wanted.likely_shape.filter(|shape| shape.cells() == count), uneven) {
                (Some(shape), _) => Ok(shape),
                (_, Some(uneven)) if !is_square(count) => Err(uneven),
                _ => self.flat_shape(),
            },
        }
    }

    /// A list without rows is a square, or was meant to be the nearest one.
    fn flat_shape(&self) -> Result<Shape, Fault> {
        let count = self.cells.len();
        let side = (count + count.isqrt()).isqrt();
        let nearest = Shape::new(side, side).map_err(|_| Fault::NoShape(count))?;
        let is_complete = || {
            let has_tiles = (1..count as u8).all(|tile| self.cells.contains(&Cell::Number(tile)));
            self.cells.contains(&Cell::Blank)
                && (has_tiles || !self.is_numbered && self.wanted.goal.is_none())
        };
        match count.abs_diff(nearest.cells()) {
            0 => Ok(nearest),
            _ if is_complete() && Shape::all().any(|shape| shape.cells() == count) => {
                Err(Fault::SeveralShapes(count))
            }
            1 | 2 => Ok(nearest),
            _ => Err(Fault::NoShape(count)),
        }
    }

    fn check_labels(&self) -> Result<(), ReadError> {
        let places = |wanted: Cell| (0..self.cells.len()).filter(move |&place| self.cells[place] == wanted);
        let (is_goal, free) = (self.wanted.tiles == Tiles::Any, places(Cell::Any).next());
        for (place, cell) in self.cells.iter().enumerate() {
            let refuse = |fault: Fault| fault.on_line(self.line_of_cell(place));
            check_label(cell).map_err(refuse)?;
            if self.wanted.tiles == Tiles::Usual && cell.is_tile() && self.cells[..place].contains(cell) {
                return Err(refuse(Fault::Repeated(cell.to_string())));
            }
        }
        let (fault, place) = match (places(Cell::Blank).count(), free) {
            (_, Some(place)) if !is_goal => (Fault::AnyInBoard, Some(place)),
            (1, _) | (0, Some(_)) => return Ok(()),
            _ => (
                if is_goal { Fault::NotOneBlankInGoal } else { Fault::NotOneBlank },
                places(Cell::Blank).nth(1),
            ),
        };
        Err(fault.on_line(self.line_of_cell(place.unwrap_or(0))))
    }

    /// A wrong tile is blamed on its own line. Either of two equal tiles may be the wrong one.
    fn check_numbers(&self, shape: Shape) -> Result<(), ReadError> {
        // The parked tile and the last number take each other's place, as in `Rules::parking`.
        let (last, parked) = (self.cells.len() as u8, self.wanted.parked.and_then(Cell::number));
        let exchanged = |tile: u8| match parked.filter(|&parked| parked <= last) {
            Some(parked) if tile == parked => last,
            Some(parked) if tile == last => parked,
            _ => tile,
        };
        let tiles: Vec<_> = self.cells.iter().map(|cell| exchanged(cell.number().unwrap_or(0))).collect();
        // Naming the tiles says more than counting the cells, when only a few are amiss.
        let checked = match tiles.len().abs_diff(shape.cells()) {
            0..=2 => BoardError::check_tiles(&tiles, shape),
            _ => Board::new(shape, &tiles).map(drop),
        };
        let Err(mut error) = checked else { return Ok(()) };
        let lines_of = |tile: u8| {
            let cells = tiles.iter().enumerate().filter(move |&(_, &other)| other == tile);
            cells.map(|(cell, _)| self.line_of_cell(cell))
        };
        let mut wrong_tile = None;
        if let BoardError::Tiles { repeated, too_large, missing, .. } = &mut error {
            wrong_tile = too_large.first().or(repeated.first().map(|(tile, _)| tile)).copied();
            // Such a board is right but for the tile that it lacks.
            if let ([], true, &[absent @ 1..=u8::MAX]) = (&repeated[..], *too_large == [last], &missing[..]) {
                let fault = match self.wanted.parked {
                    Some(parked) => Fault::ParkedIsPresent(printable(&parked.to_string(), MOST_QUOTED)),
                    None => Fault::AbsentTile(error, absent),
                };
                return Err(fault.on_line(lines_of(last).next().unwrap_or(self.lines[0].number)));
            }
            let named = repeated.iter_mut().map(|(tile, _)| tile).chain(too_large).chain(missing);
            named.for_each(|tile| *tile = exchanged(*tile));
        }
        Err(match wrong_tile.and_then(|tile| lines_of(tile).next().zip(lines_of(tile).next_back())) {
            Some((first, last)) if first != last => Fault::AlsoOnLine(error, first).on_line(last),
            Some((line, _)) => Fault::Board(error).on_line(line),
            None => Fault::Board(error).on_line(self.line_of_odd_row()),
        })
    }

    /// Rows whose tiles are too large for them, but all belong to the square of their width, are its top.
    fn with_missing_rows(&self, error: ReadError, shape: Shape) -> ReadError {
        let (side, rows) = (shape.columns(), self.lengths.len());
        let belongs = |(place, cell): (usize, &Cell)| {
            usize::from(cell.number().unwrap_or(0)) < side * side && !self.cells[..place].contains(cell)
        };
        let is_top = rows < side && rows * side == self.cells.len() && self.wanted.size.is_none();
        if !is_top || rows == 1 || !self.cells.iter().enumerate().all(belongs) {
            return error;
        }
        let other_goal = error.other_goal.filter(|_| matches!(*error.fault, Fault::AbsentTile(..)));
        ReadError {
            fault: Box::new(Fault::RowsMissing { side, rows, cause: error.fault }),
            other_goal,
            grid: None,
            line: error.line,
        }
    }

    /// The line of the first row whose length is not the commonest, or else the first line.
    fn line_of_odd_row(&self) -> usize {
        let times = |length: &&usize| self.lengths.iter().filter(|other| other == length).count();
        let usual = self.lengths.iter().rev().max_by_key(times);
        self.line_of_row(self.lengths.iter().position(|length| Some(length) != usual).unwrap_or(0))
    }

    fn line_of_cell(&self, cell: usize) -> usize {
        let mut rows =
            self.lengths.iter().enumerate().flat_map(|(row, &length)| std::iter::repeat_n(row, length));
        self.line_of_row(rows.nth(cell).unwrap_or(0))
    }

    fn line_of_row(&self, row: usize) -> usize {
        let mut numbers =
            self.lines.iter().flat_map(|line| line.rows(self.packed).iter().map(|_| line.number));
        numbers.nth(row).unwrap_or(self.lines[0].number)
    }
}
