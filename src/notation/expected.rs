//! What is known of some boards before they are read, and the one place where a grid becomes a puzzle.

use std::sync::Arc;

use super::error::{Fault, ReadError};
use super::grid::{Grid, absent_number, check_label};
use super::token::{Cell, plain, tokens};
use crate::puzzle::{Board, BoardError, Goal, Metric, Puzzle, Rules, Shape};

/// What flags or a link's fields say. A size alone converts into it, and then allows only the ordinary tiles.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Expected {
    /// It settles the shape of a flat list.
    pub size: Option<Shape>,
    pub allows_labels: bool,
    /// The label of the tile that is out of the frame.
    pub parked: Option<String>,
    pub goal: Option<GivenGoal>,
    pub metric: Option<Metric>,
    /// Every second board is the goal of the one before it.
    pub takes_pairs: bool,
}

/// A goal as a person may give it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GivenGoal {
    Named(Goal),
    Grid(Arc<Grid>),
}

impl GivenGoal {
    /// `None` if it has labels or free cells.
    pub fn ordinary(&self) -> Option<Goal> {
        match self {
            Self::Named(goal) => Some(goal.clone()),
            Self::Grid(grid) => grid.ordinary_board().map(Goal::Board),
        }
    }

    pub(super) fn grid(&self) -> Option<&Arc<Grid>> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }
}

/// A puzzle, and where it stood in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub puzzle: Puzzle,
    pub line: usize,
    pub name: Option<String>,
    /// Its goal was spelled out, or follows from its tiles. Otherwise it is a named one.
    pub has_own_goal: bool,
    /// It was written as one list, without rows.
    pub is_flat: bool,
    /// It was written with the number of cells in the blank's place.
    pub fills_frame: bool,
}

impl Entry {
    pub fn board(&self) -> &Board {
        self.puzzle.start()
    }

    #[cfg(any(feature = "page", test))]
    pub fn own_goal(&self) -> Option<&Board> {
        self.has_own_goal.then(|| self.puzzle.goal())
    }

    /// Toward its own goal, or else toward `goal`.
    pub fn toward(&self, goal: &Goal) -> Result<Puzzle, BoardError> {
        if self.has_own_goal { Ok(self.puzzle.clone()) } else { self.puzzle.with_goal(goal) }
    }

    /// The board that a flat list gives if it runs down the columns, where only that one can reach `goal`.
    pub fn by_columns(&self, goal: &Goal) -> Option<Board> {
        let puzzle = self.is_flat.then(|| self.toward(goal))?.ok().filter(|puzzle| !puzzle.is_solvable())?;
        let (shape, list) = (puzzle.shape(), self.board().cells());
        let tile = |cell| list[shape.column(cell) * shape.rows() + shape.row(cell)];
        let board = Board::new(shape, &(0..shape.cells()).map(tile).collect::<Vec<_>>()).ok()?;
        puzzle.with_start(board.clone()).is_solvable().then_some(board)
    }
}

impl From<Option<Shape>> for Expected {
    fn from(size: Option<Shape>) -> Self {
        Self { size, ..Self::default() }
    }
}

impl Expected {
    pub fn any_tiles(size: Option<Shape>) -> Self {
        Self { size, allows_labels: true, ..Self::default() }
    }

    pub(super) fn parked_cell(&self) -> Option<Cell> {
        self.parked.as_ref().map(|label| Cell::of(label.chars().map(plain).collect::<String>().trim()))
    }

    /// A board toward the goal that came with it, or else the one given. If it has both, they must agree.
    pub(super) fn bind(&self, board: &Grid, own: Option<&GivenGoal>) -> Result<(Puzzle, bool), Fault> {
        let (puzzle, has_own_goal) = self.puzzle(board, own.or(self.goal.as_ref()))?;
        if own.is_some() && self.goal.is_some() {
            let text = |puzzle: &Puzzle| Grid::of_goal(puzzle).to_string().to_lowercase();
            let agrees =
                |(other, _): (Puzzle, _)| other.goal() == puzzle.goal() && text(&other) == text(&puzzle);
            if !self.puzzle(board, self.goal.as_ref()).is_ok_and(agrees) {
                return Err(Fault::TwoGoals);
            }
        }
        let rules = puzzle.rules();
        if !self.allows_labels && (!rules.has_one_goal() || rules.has_labels() && self.parked.is_none()) {
            return Err(Fault::NotOrdinary);
        }
        Ok((puzzle, has_own_goal))
    }

    /// The puzzle, and whether its goal is more than a name. The tiles are numbered in the order of their labels,
    /// so a named goal has them in that order.
    pub(super) fn puzzle(&self, board: &Grid, goal: Option<&GivenGoal>) -> Result<(Puzzle, bool), Fault> {
        let mut pattern = goal.and_then(GivenGoal::grid).cloned();
        let admitted = pattern.as_ref().map(|pattern| pattern.admit(board)).transpose()?;
        let board = admitted.as_ref().unwrap_or(board);
        let named = if let Some(GivenGoal::Named(goal)) = goal { goal.clone() } else { Goal::default() };
        if let Some(start) = board.ordinary_board().filter(|_| pattern.is_none() && self.parked.is_none()) {
            // Most boards of a long input have their own numbers already.
            return Ok((Puzzle::new(start, &named)?.with_metric(self.metric.unwrap_or_default()), false));
        }
        let (mut tiles, count) = (board.sorted_tiles(), board.cells.len());
        let (absent, mut parked) = (absent_number(&tiles), self.parked_cell());
        if let Some(parked) = &parked {
            let is_one_label = tokens(&parked.to_string()).eq([parked.to_string().as_str()]);
            check_label(parked)?;
            if board.spelling_of(parked).is_some() && tiles.windows(2).all(|pair| pair[0] != pair[1]) {
                return Err(Fault::ParkedIsPresent(parked.to_string()));
            } else if !parked.is_tile()
                || !is_one_label
                || absent.is_some_and(|absent| *parked != Cell::Number(absent as u8))
            {
                return Err(Fault::NoSuchParked);
            } else if absent.is_none() && pattern.is_none() {
                pattern = Some(parked_goal(&named.board(board.shape)?, &tiles, parked).into());
            }
        }
        // Numbers that lack just one are those of a parked tile, and get the order that `Rules::parking` has.
        if let Some(absent) = absent.filter(|&absent| absent < count) {
            tiles[absent - 1..].rotate_right(1);
            let is_home_empty = pattern.as_ref().is_some_and(|pattern| pattern.cells[absent - 1].is_blank());
            parked = parked.or(is_home_empty.then_some(Cell::Number(absent as u8)));
        }
        let labels = tiles.iter().filter(|_| absent != Some(count)).map(Cell::to_string).collect();
        let cells = pattern.iter().flat_map(|pattern| (0..).zip(&pattern.cells));
        let free_cells = cells.filter(|(_, cell)| **cell == Cell::Any).map(|(place, _)| place).collect();
        let rules = Rules::labelled(labels, parked.map(|parked| parked.to_string()), free_cells);
        let goal = pattern.as_ref().map_or(named, |pattern| Goal::Board(pattern.numbered(&tiles)));
        let puzzle =
            Puzzle::under(rules.with_metric(self.metric.unwrap_or_default()), board.numbered(&tiles), &goal)?;
        Ok((puzzle, pattern.is_some()))
    }

    /// The puzzle that stands at its goal, to be shuffled. Free cells get the numbers that the goal leaves out.
    pub fn solved(&self) -> Result<Puzzle, ReadError> {
        let shape = self.size.unwrap_or(Shape::new(4, 4).expect("that is a shape"));
        let free = Grid { shape, cells: vec![Cell::Any; shape.cells()] };
        let (goal, parked) =
            (self.goal.as_ref().and_then(GivenGoal::grid).map_or(&free, |grid| grid), self.parked_cell());
        let numbers =
            (1..=goal.cells.len() as u8).map(Cell::Number).filter(|number| Some(number) != parked.as_ref());
        let numbers =
            numbers.take(if goal.declares_tiles(parked.as_ref()) { 0 } else { goal.cells.len() - 1 });
        let mut unused = numbers.chain([Cell::Blank]).filter(|cell| !goal.cells.contains(cell));
        let cells =
            goal.cells.iter().map(|cell| if *cell == Cell::Any { unused.next() } else { Some(cell.clone()) });
        let board = Grid {
            shape: goal.shape,
            cells: cells.collect::<Option<_>>().ok_or(Fault::UnknownTiles.anywhere())?,
        };
        let (puzzle, _) = self.puzzle(&board, self.goal.as_ref()).map_err(Fault::anywhere)?;
        Ok(puzzle.with_start(puzzle.goal().clone()))
    }
}

/// A named goal for a full frame of `tiles` and the parked one, whose place is then empty.
fn parked_goal(named: &Board, tiles: &[Cell], parked: &Cell) -> Grid {
    let mut all = tiles.to_vec();
    all.insert(tiles.partition_point(|tile| tile.order(parked).is_lt()), Cell::Blank);
    let cell = |&tile: &u8| all[usize::from(tile).checked_sub(1).unwrap_or(tiles.len())].clone();
    Grid { shape: named.shape(), cells: named.cells().iter().map(cell).collect() }
}

/// The tiles that a grid may have.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tiles {
    /// The numbers from 1, or distinct letters. A slip of the finger then never makes another puzzle.
    Usual,
    /// Those of its goal, each as often.
    Declared,
    /// It is a goal, and declares them.
    Any,
}

/// What is known of one grid.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    /// The shape that it must have.
    pub size: Option<Shape>,
    /// The shape of its goal or its start, which a flat list of as many cells takes.
    pub likely_shape: Option<Shape>,
    pub parked: Option<&'a Cell>,
    pub goal: Option<&'a Grid>,
    pub tiles: Tiles,
}

impl<'a> Wanted<'a> {
    pub fn new(size: Option<Shape>, parked: Option<&'a Cell>) -> Self {
        Self { size, likely_shape: None, parked, goal: None, tiles: Tiles::Usual }
    }

    pub fn toward(self, goal: &'a Grid) -> Self {
        let tiles = if goal.declares_tiles(self.parked) { Tiles::Declared } else { Tiles::Usual };
        Self { likely_shape: Some(goal.shape), goal: Some(goal), tiles, ..self }
    }

    pub fn with_tiles(self, tiles: Tiles) -> Self {
        Self { goal: None, tiles, ..self }
    }

    pub fn shape(self) -> Option<Shape> {
        self.size.or(self.likely_shape)
    }

    pub fn declared_cells(self) -> Option<usize> {
        self.goal.filter(|_| self.tiles == Tiles::Declared).map(|goal| goal.cells.len())
    }
}
