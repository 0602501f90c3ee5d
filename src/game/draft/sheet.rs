//! Someone's own puzzle, in its own labels, as far as it is known. It resolves to a game.

use std::rc::Rc;

use super::goals::{Layout, guess, likely_layouts, unguessed};
use crate::game::picture::{Cutout, Photo};
use crate::game::play::Play;
use crate::notation::{Cell, Grid, ReadError};
use crate::puzzle::{Board, BoardError, Metric, Puzzle, Shape};
use crate::scan::Jigsaw;

/// One of the two boards that are shown for checking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Now,
    Goal,
}

/// Row by row. `None` is a cell that is still to be filled.
pub(crate) type Cells = Vec<Option<Cell>>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    pub shape: Shape,
    /// It keeps the cells that a smaller size has no room for, in case the size changes back.
    pub(in crate::game) now: Cells,
    /// Without one, the goal is guessed from the board.
    pub(in crate::game) goal: Option<Cells>,
    /// The tile that waits in a slot beside the frame.
    pub(in crate::game) parked: Option<Cell>,
    /// Only a text can ask for one.
    pub(in crate::game) metric: Option<Metric>,
    pub pieces: Option<Pieces>,
    /// The cells of the board that the picture reader was not sure of.
    pub unsure: Vec<usize>,
    /// The board seemed to go on past the picture's edge.
    pub is_cut_off: bool,
}

/// What the tiles of a picture puzzle look like. Their labels are numbers, which nobody is shown.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pieces {
    pub photo: Rc<Photo>,
    /// The label of the piece on each cell of the photo.
    pub(in crate::game) labels: Vec<Cell>,
    /// The photo is of the scrambled board, so the board is certain and the goal is a guess.
    pub is_scrambled: bool,
    /// The two that look most alike.
    pub(in crate::game) twins: Option<[Cell; 2]>,
    /// How well the pieces of a scrambled photo join.
    pub(in crate::game) jigsaw: Option<Rc<Jigsaw>>,
    /// The cells of the goal whose pieces the player has put there.
    pub placed: Vec<usize>,
}

/// What keeps a sheet from being a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Lack {
    /// That many cells are still empty.
    Cells(Side, usize),
    /// The frame is full, so a tile must be parked, or stands for the gap.
    Gap,
    /// Numbers are repeated or absent, which is more often a slip than the truth.
    Numbers(BoardError),
    /// The goal has other tiles than the board.
    Tiles(ReadError),
}

impl Pieces {
    /// The cell of the photo that shows a tile.
    pub fn place_of(&self, tile: &Cell) -> Option<usize> {
        self.labels.iter().position(|label| label == tile)
    }

    fn cutout(&self, puzzle: &Puzzle) -> Cutout {
        let layout = Grid { shape: puzzle.shape(), cells: self.labels.clone() }.numbered_like(puzzle);
        Cutout { photo: self.photo.clone(), layout }
    }
}

impl Sheet {
    pub fn empty(shape: Shape) -> Self {
        let now = vec![None; shape.cells()];
        Self {
            shape,
            now,
            goal: None,
            parked: None,
            metric: None,
            pieces: None,
            unsure: Vec::new(),
            is_cut_off: false,
        }
    }

    pub fn of_board(board: Grid) -> Self {
        Self { now: filled(board.cells), ..Self::empty(board.shape) }
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self {
            goal: Some(filled(Grid::of_goal(puzzle).cells)),
            parked: puzzle.parked().map(Cell::of),
            metric: Some(puzzle.metric()),
            ..Self::of_board(Grid::of_board(puzzle.start(), puzzle.rules()))
        }
    }

    /// From the position now shown.
    pub fn of_play(play: &Play) -> Self {
        let pieces = play.cutout.as_ref().map(|cutout| Pieces {
            photo: cutout.photo.clone(),
            labels: Grid::of_board(&cutout.layout, play.rules()).cells,
            is_scrambled: false,
            twins: None,
            jigsaw: None,
            placed: Vec::new(),
        });
        Self { pieces, ..Self::of_puzzle(&play.puzzle_from(play.board())) }
    }

    /// Whether two games stand at the same position, however each has numbered its tiles.
    pub fn show_alike(one: &Play, other: &Play) -> bool {
        Self::of_play(one).now == Self::of_play(other).now
    }

    pub fn is_empty(&self) -> bool {
        self.goal.is_none() && self.now.iter().all(Option::is_none)
    }

    pub fn now(&self) -> &[Option<Cell>] {
        &self.now[..self.shape.cells()]
    }

    /// The board, once every cell is filled.
    pub fn board(&self) -> Option<Grid> {
        self.grid(self.now())
    }

    /// The goal that was chosen, or else the guess, or else cells to be filled.
    pub fn goal(&self) -> Cells {
        let board = self.board().filter(Grid::has_gap);
        let guessed = || Some(filled(guess(board.as_ref()?, self.pieces.is_some())?.cells));
        self.goal.clone().or_else(guessed).unwrap_or_else(|| unguessed(self.shape, board.as_ref()))
    }

    pub fn cells(&self, side: Side) -> Cells {
        if side == Side::Now { self.now().to_vec() } else { self.goal() }
    }

    /// Where the tiles are the numbers from 1, the one that the board lacks is the one in the slot.
    pub fn parked(&self) -> Option<Cell> {
        self.parked.clone().map(|parked| self.absent_number().unwrap_or(parked))
    }

    pub fn absent_number(&self) -> Option<Cell> {
        self.board().filter(Grid::has_gap)?.absent_number()
    }

    /// The other goals that this puzzle may well have, with those that it can reach first.
    pub fn other_goals(&self) -> Vec<(Layout, Grid)> {
        let Some(board) = self.board().filter(|board| board.has_gap() && self.pieces.is_none()) else {
            return Vec::new();
        };
        let mut seen = Vec::from_iter(self.grid(&self.goal()));
        let is_new =
            |(_, goal): &(Layout, Grid)| (!seen.contains(goal)).then(|| seen.push(goal.clone())).is_some();
        let goals = likely_layouts(&board).iter().filter_map(|&layout| Some((layout, layout.goal(&board)?)));
        // A parked tile comes back only where it left.
        let slot = self.parked.as_ref().and(self.goal().iter().position(|cell| *cell == Some(Cell::Blank)));
        let (reachable, others): (Vec<_>, Vec<_>) = goals
            .filter(|(_, goal)| slot.is_none_or(|cell| goal.cells[cell].is_blank()))
            .filter(is_new)
            .partition(|(_, goal)| board.toward(goal, None).is_ok_and(|puzzle| puzzle.is_solvable()));
        [reachable, others].concat()
    }

    pub fn puzzle(&self) -> Result<Puzzle, Lack> {
        let whole = |side, cells: &[Option<Cell>]| {
            self.grid(cells).ok_or(Lack::Cells(side, cells.iter().filter(|cell| cell.is_none()).count()))
        };
        let board = whole(Side::Now, self.now())?;
        let numbers: Option<Vec<_>> =
            board.cells.iter().map(|cell| cell.number().or(cell.is_blank().then_some(0))).collect();
        if !board.has_gap() {
            return Err(Lack::Gap);
        } else if let Some(numbers) =
            numbers.filter(|_| self.goal.is_none() && board.absent_number().is_none())
        {
            Board::new(self.shape, &numbers).map_err(Lack::Numbers)?;
        }
        board.toward(&whole(Side::Goal, &self.goal())?, self.parked().as_ref()).map_err(Lack::Tiles)
    }

    /// `metric` is what a new game counts.
    pub fn play(&self, metric: Metric) -> Result<Play, Lack> {
        let puzzle = self.puzzle()?.with_metric(self.metric.unwrap_or(metric));
        let mut play = Play::of(&puzzle);
        play.cutout = self.pieces.as_ref().map(|pieces| pieces.cutout(&puzzle));
        Ok(play)
    }

    /// The board or the goal as board text, once it is whole.
    pub fn text(&self, side: Side) -> Option<String> {
        self.grid(&self.cells(side)).map(|grid| grid.to_string())
    }

    fn grid(&self, cells: &[Option<Cell>]) -> Option<Grid> {
        Some(Grid { shape: self.shape, cells: cells.iter().cloned().collect::<Option<_>>()? })
    }
}

pub(super) fn filled(cells: Vec<Cell>) -> Cells {
    cells.into_iter().map(Some).collect()
}
