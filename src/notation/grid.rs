//! A board or a goal as it was written: labels, a blank and free cells, in a shape.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::error::{Fault, printable};
use super::token::Cell;
use crate::puzzle::{Board, BoardError, Puzzle, Rules, Shape, Tile};

pub(crate) const MOST_LABEL_CHARACTERS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Grid {
    pub shape: Shape,
    pub cells: Vec<Cell>,
}

/// A label must be fit to print, and must read back as itself: `:` and `=` end a name, and `#` begins a comment.
pub(super) fn check_label(cell: &Cell) -> Result<(), Fault> {
    let Some(label) = cell.label() else { return Ok(()) };
    let shown = printable(label, MOST_LABEL_CHARACTERS);
    if shown == label && !label.contains([':', '=', '#']) { Ok(()) } else { Err(Fault::BadLabel(shown)) }
}

impl Grid {
    pub(super) fn new(shape: Shape, cells: Vec<Cell>) -> Option<Self> {
        (cells.len() == shape.cells()).then_some(Self { shape, cells })
    }

    pub fn of_board(board: &Board, rules: &Rules) -> Self {
        let cell = |tile: Tile| {
            let label = rules.label(tile);
            Cell::unlabelled(&label)
                .filter(|cell| cell.to_string() == label)
                .unwrap_or(Cell::Label(label.into()))
        };
        Self { shape: board.shape(), cells: board.tiles().map(cell).collect() }
    }

    pub fn of_goal(puzzle: &Puzzle) -> Self {
        let mut grid = Self::of_board(puzzle.goal(), puzzle.rules());
        for cell in (0..grid.cells.len()).filter(|&cell| puzzle.rules().is_free(cell)) {
            grid.cells[cell] = Cell::Any;
        }
        grid
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| cell.is_tile())
    }

    pub fn sorted_tiles(&self) -> Vec<Cell> {
        Cell::sorted(self.tiles())
    }

    pub(super) fn has_free_cells(&self) -> bool {
        self.cells.contains(&Cell::Any)
    }

    /// Whether it has a tile that the puzzle of numbers lacks, or has one twice.
    pub(super) fn declares_tiles(&self, parked: Option<&Cell>) -> bool {
        let last = self.cells.len() - usize::from(parked.is_none());
        let is_usual = |(place, cell): (usize, &Cell)| {
            let is_number = cell.number().is_some_and(|number| usize::from(number) <= last);
            !cell.is_tile() || is_number && Some(cell) != parked && !self.cells[..place].contains(cell)
        };
        !self.cells.iter().enumerate().all(is_usual)
    }

    /// Whether its tiles are distinct numbers or the start of the alphabet, which no part of another board is likely to be.
    pub(super) fn is_complete_set(&self) -> bool {
        let place = |label: &str| usize::from(label.as_bytes()[0].to_ascii_lowercase().wrapping_sub(b'a'));
        let is_early = |tile: &Cell| {
            tile.label().is_none_or(|label| label.len() == 1 && place(label) + 1 < self.cells.len())
        };
        let is_new = |(index, tile): (usize, &Cell)| !self.cells[..index].contains(tile);
        self.tiles().all(is_early) && self.cells.iter().enumerate().all(is_new)
    }

    /// The board, if it has just the numbers from 1 and a blank.
    pub(super) fn ordinary_board(&self) -> Option<Board> {
        let tile = |cell: &Cell| cell.number().or(cell.is_blank().then_some(0));
        let tiles: Vec<_> = self.cells.iter().map(|cell| tile(cell).unwrap_or(u8::MAX)).collect();
        Board::new(self.shape, &tiles).ok()
    }

    /// This grid's own spelling of a label. Case matters only where the grid has both.
    pub fn spelling_of(&self, cell: &Cell) -> Option<&Cell> {
        self.tiles().find(|own| *own == cell).or_else(|| self.tiles().find(|own| own.eq_ignoring_case(cell)))
    }

    /// The board in this goal's spelling, if it has this goal's shape and tiles.
    pub(super) fn admit(&self, board: &Self) -> Result<Self, Fault> {
        if board.shape != self.shape {
            return Err(BoardError::GoalShape { board: board.shape, goal: self.shape }.into());
        }
        let cells = board.cells.iter().map(|cell| self.spelling_of(cell).unwrap_or(cell).clone()).collect();
        let board = Self { shape: self.shape, cells };
        let beyond = |more: &Self, fewer: &Self| {
            let mut tiles = more.sorted_tiles();
            for tile in fewer.tiles() {
                tiles.iter().position(|other| other == tile).map(|place| tiles.remove(place));
            }
            tiles.iter().map(Cell::to_string).collect::<Vec<_>>()
        };
        let lacking = beyond(self, &board);
        if lacking.is_empty() {
            return Ok(board);
        }
        Err(Fault::OtherTiles {
            lacking,
            surplus: if self.has_free_cells() { Vec::new() } else { beyond(&board, self) },
        })
    }

    /// The goal that has these tiles in order, if they can make one. If one number is absent, its place is the blank's.
    pub(super) fn declaring_goal(&self) -> Option<String> {
        let mut cells = self.sorted_tiles();
        let is_sound =
            cells.len() + 1 == self.cells.len() && cells.iter().all(|cell| check_label(cell).is_ok());
        cells.insert(absent_number(&cells).map_or(cells.len(), |absent| absent - 1), Cell::Blank);
        (is_sound && !self.has_free_cells()).then(|| Self { shape: self.shape, cells }.to_string())
    }

    /// The board on which `tiles` are numbered from 1. The free cells get those that are left, and then the blank.
    pub(super) fn numbered(&self, tiles: &[Cell]) -> Board {
        let mut unused: Vec<_> = (1..).zip(tiles).chain([(0, &Cell::Blank)]).collect();
        let take = |cell: &Cell| Some(unused.remove(unused.iter().position(|&(_, other)| other == cell)?).0);
        let fixed: Vec<Option<u8>> = self.cells.iter().map(take).collect();
        let mut left = unused.into_iter().map(|(tile, _)| tile);
        let cells: Vec<_> = fixed.into_iter().filter_map(|tile| tile.or_else(|| left.next())).collect();
        Board::new(self.shape, &cells).expect("the grid has those tiles")
    }
}

/// The one number up to the count of cells that some sorted tiles lack, if they have all the others.
pub(super) fn absent_number(tiles: &[Cell]) -> Option<usize> {
    let is = |place: usize, number: usize| tiles[place] == Cell::Number(number as u8);
    let first = (0..tiles.len()).take_while(|&place| is(place, place + 1)).count();
    (first..tiles.len()).all(|place| is(place, place + 2)).then_some(first + 1)
}

/// As board text.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, cell) in self.cells.iter().enumerate() {
            if place > 0 {
                f.write_str(if self.shape.column(place) == 0 { "/" } else { "," })?;
            }
            cell.fmt(f)?;
        }
        Ok(())
    }
}
