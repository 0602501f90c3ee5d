//! What is known of a picture beforehand, and what was read in it.

use serde::{Deserialize, Serialize};

use super::{Corners, Jigsaw, Pixels};
use crate::notation::{Cell, Grid};
use crate::puzzle::{Puzzle, Shape};

/// What a person has said of the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hints {
    pub size: Option<Shape>,
    pub corners: Option<Corners>,
    /// Those of the finished picture, in its own file or else beside the board.
    pub finished_corners: Option<Corners>,
}

/// The pieces of a puzzle that was read before, in any order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Known {
    pub pieces: Pixels,
    pub shape: Shape,
    /// The cell that shows no piece of the puzzle.
    pub absent: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reading {
    /// It has one gap. A piece's number is its place in the finished picture.
    pub board: Grid,
    /// If a picture showed one.
    pub goal: Option<Grid>,
    /// The cells that a person should look at, counted from 0.
    pub unsure: Vec<usize>,
    /// Groups of cells whose pieces look the same.
    pub alike: Vec<Vec<usize>>,
    /// The two cells whose pieces differ least.
    pub twins: Option<[usize; 2]>,
    pub corners: Corners,
    pub source: Source,
    /// What a picture puzzle's pieces are cut from, seen head on: the finished picture, or else the board.
    pub pieces: Option<Pixels>,
    /// The frame had no gap, and the gap stands for a tile that goes into a slot.
    pub fills_frame: bool,
    /// The board seems to go on past the picture's edge.
    pub is_cut_off: bool,
}

/// What told the tiles apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    /// Their numbers, letters or colours.
    Labels,
    /// The finished picture, which has those corners.
    Finished { corners: Corners },
    /// That one of the known pictures. A piece's number is its place there.
    Known(usize),
    /// Nothing but the way that the pieces' edges meet.
    Edges(Jigsaw),
}

impl Reading {
    pub fn new(board: Grid, unsure: Vec<usize>, corners: Corners) -> Self {
        let (goal, twins, pieces, alike) = (None, None, None, Vec::new());
        Self {
            board,
            goal,
            unsure,
            alike,
            twins,
            corners,
            source: Source::Labels,
            pieces,
            fills_frame: false,
            is_cut_off: false,
        }
    }

    /// `tiles` has 0 for the gap. A frame with no gap is a toy with a parking slot. The tile beside the slot goes into
    /// it, and that is a corner tile which is at home. With no such tile the numbers are not a puzzle, but a
    /// calculator's keys or the like.
    pub fn of_numbers(
        shape: Shape,
        tiles: &[usize],
        mut unsure: Vec<usize>,
        corners: Corners,
    ) -> Option<Self> {
        let cell = |&tile: &usize| if tile == 0 { Cell::Blank } else { Cell::Number(tile as u8) };
        let mut board = Grid { shape, cells: tiles.iter().map(cell).collect() };
        let fills_frame = !board.has_gap();
        if fills_frame {
            let (columns, cells) = (shape.columns(), shape.cells());
            let corner_cells = [0, cells - 1, columns - 1, cells - columns];
            let at_home: Vec<_> = corner_cells.into_iter().filter(|&cell| tiles[cell] == cell + 1).collect();
            board.cells[*at_home.first()?] = Cell::Blank;
            if at_home.len() > 1 {
                unsure = (0..cells).filter(|cell| unsure.contains(cell) || at_home.contains(cell)).collect();
            }
        }
        Some(Self { fills_frame, ..Self::new(board, unsure, corners) })
    }

    pub fn shape(&self) -> Shape {
        self.board.shape
    }

    pub(super) fn gap(&self) -> usize {
        self.board.cells.iter().position(Cell::is_blank).expect("a reading has a gap")
    }

    /// `kinds` has, for each cell, the first one that looks the same.
    pub(super) fn take_kinds(&mut self, kinds: &[u8]) {
        let group = |kind: usize| {
            (0..kinds.len()).filter(|&cell| usize::from(kinds[cell]) == kind && cell != self.gap()).collect()
        };
        self.alike = (0..kinds.len()).map(group).filter(|group: &Vec<_>| group.len() > 1).collect();
    }

    /// Whether its tiles are in order already.
    pub(super) fn is_in_order(&self) -> bool {
        self.board.cells.iter().filter(|cell| cell.is_tile()).eq(&self.board.sorted_tiles())
    }

    /// Toward the goal that was read, or else with the tiles in order. A number that is absent is parked.
    pub fn puzzle(&self) -> Puzzle {
        let (mut cells, absent) =
            (self.board.sorted_tiles(), self.board.absent_number().and_then(|absent| absent.number()));
        let gap = absent.map_or(cells.len(), |absent| usize::from(absent) - 1);
        let parked = absent.filter(|_| gap < cells.len()).map(Cell::Number);
        cells.insert(gap, Cell::Blank);
        let goal = self.goal.clone().unwrap_or(Grid { shape: self.shape(), cells });
        self.board.toward(&goal, parked.as_ref()).expect("a reading's goal has its tiles")
    }
}
