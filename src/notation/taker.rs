//! Takes one start or one goal off the front of some lines, with the titles and headings above it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::assemble::assemble;
use super::declaration::{find_goal, goal_ahead};
use super::error::{Fault, ReadError};
use super::expected::{Expected, GivenGoal, Tiles, Wanted};
use super::extent::{Ending, Extent, damaged_like_neighbour, ending, extent};
use super::find::{Layout, find};
use super::grid::Grid;
use super::heading::{Count, stray_numbers, take_heading, take_titles};
use super::line::Line;
use super::role::Role;
use super::token::Cell;
use crate::puzzle::Shape;

/// A good grid, and how it was written.
#[derive(Clone)]
pub(super) struct Written {
    pub grid: Arc<Grid>,
    pub line: usize,
    pub name: Option<String>,
    pub is_flat: bool,
    pub fills_frame: bool,
    /// The goal that stands beside it.
    pub beside: Option<Arc<Grid>>,
}

/// A goal that the text gives.
#[derive(Clone)]
pub(super) struct OwnGoal {
    pub given: GivenGoal,
    pub line: usize,
    /// It is two grids side by side.
    pub is_pair: bool,
    /// What is wrong with a goal of numbers, if it was not meant to declare other tiles.
    pub slip: Option<ReadError>,
}

impl From<Written> for OwnGoal {
    fn from(Written { grid, line, beside, .. }: Written) -> Self {
        Self { given: GivenGoal::Grid(grid), line, is_pair: beside.is_some(), slip: None }
    }
}

pub(super) type Taken = Result<Written, ReadError>;
pub(super) type TakenGoal = Result<OwnGoal, ReadError>;

/// What the grids taken so far say about the next.
#[derive(Clone, Default)]
pub(super) struct Taker {
    pub count: Option<Count>,
    /// That of the last good board, unless it had a heading or a goal beside it.
    layout: Option<Layout>,
    pub ending: Ending,
    /// The last grid was bad, and may have had more rows.
    follows_bad_rows: bool,
}

impl Taker {
    /// `first` is the goal that came before its boards.
    pub fn take_start(
        &mut self,
        ahead: &mut VecDeque<Line>,
        expected: &Expected,
        first: Option<&Arc<Grid>>,
    ) -> Taken {
        let parked = expected.parked_cell();
        let bare = Wanted::new(expected.size, parked.as_ref());
        let given = expected.goal.as_ref().and_then(GivenGoal::grid).cloned();
        let takes_pairs = expected.takes_pairs;
        let goal_of = |ahead: &VecDeque<Line>| {
            let own = || goal_ahead(ahead.as_slices().0, bare, takes_pairs).map(Arc::new);
            first.cloned().or_else(own).or(given.clone())
        };
        let (length, goal) = (ahead.len(), goal_of(ahead));
        let wanted = goal.as_ref().map_or(bare, |goal| bare.toward(goal));
        let damaged = self.skip_to_board(ahead, wanted);
        let own = (ahead.len() < length).then(|| goal_of(ahead)).flatten();
        let wanted = own.as_ref().map_or(wanted, |goal| bare.toward(goal));
        let extent = damaged.unwrap_or_else(|| extent(ahead.as_slices().0, wanted));
        let start = self.take(ahead, extent, wanted, ahead.len() == length);
        if let Some(count) = &mut self.count {
            count.boards += 1;
        }
        start
    }

    /// `start` is the shape of its board, if that came first.
    pub fn take_goal(
        &mut self,
        ahead: &mut VecDeque<Line>,
        expected: &Expected,
        start: Option<Shape>,
    ) -> TakenGoal {
        let (parked, length) = (expected.parked_cell(), ahead.len());
        let wanted = Wanted { likely_shape: start, ..Wanted::new(expected.size, parked.as_ref()) };
        if let Some(goal) = ahead[0].named_goal.take() {
            let line = ahead[0].number;
            ahead.pop_front();
            // The name may be only the caption of its own grid.
            let below = ahead.as_slices().0;
            let is_start = |index: usize| below.get(index).is_some_and(|line| line.role == Some(Role::Start));
            let grid = find(below, wanted).filter(|found| {
                !is_start(0)
                    && (start.is_some() || is_start(found.lines))
                    && found.grid.ordinary_board() == goal.board(found.grid.shape).ok()
            });
            ahead.drain(..grid.map_or(0, |found| found.lines));
            self.ending = Ending::Closed;
            return Ok(OwnGoal { given: GivenGoal::Named(goal), line, is_pair: false, slip: None });
        }
        let declared = |ahead: &VecDeque<Line>| {
            let lines = ahead.as_slices().0;
            let goal = find_goal(lines, wanted)?;
            let error = assemble(&lines[..goal.lines], goal.packed, wanted).err()?;
            let is_numbers = goal.grid.cells.iter().all(|cell| cell.is_blank() || cell.number().is_some());
            Some((Extent::from(goal), is_numbers.then_some(ReadError { other_goal: None, ..error })))
        };
        let (mut extent, slip) = declared(ahead).unwrap_or_else(|| {
            let damaged = self.skip_to_board(ahead, wanted);
            declared(ahead)
                .unwrap_or_else(|| (damaged.unwrap_or_else(|| extent(ahead.as_slices().0, wanted)), None))
        });
        // Labels are no mistake in a goal, so something else is wrong with it.
        let lines = &ahead.as_slices().0[..extent.lines];
        let is_label = |cell: &Cell| *cell == Cell::Any || cell.label().is_some() && !cell.is_x();
        if extent.board.is_err() && lines.iter().any(|line| line.cells(extent.packed).any(is_label)) {
            extent.board = assemble(lines, extent.packed, wanted.with_tiles(Tiles::Any)).and(extent.board);
        }
        self.take(ahead, extent, wanted, ahead.len() == length).map(|goal| OwnGoal { slip, ..goal.into() })
    }

    /// Takes off what stands above the board, and gives its extent if it is already known to be bad.
    fn skip_to_board(&mut self, ahead: &mut VecDeque<Line>, wanted: Wanted) -> Option<Extent> {
        take_titles(ahead, wanted);
        if wanted.tiles == Tiles::Usual
            && let Some(damaged) = damaged_like_neighbour(ahead.as_slices().0, self.layout, wanted)
        {
            return Some(damaged);
        }
        take_heading(ahead, wanted, &mut self.count);
        take_titles(ahead, wanted);
        let (lines, error) = stray_numbers(ahead.as_slices().0, wanted, self.count.as_ref())?;
        Some(Extent { lines, packed: false, board: Err(error), goal: None })
    }

    fn take(
        &mut self,
        ahead: &mut VecDeque<Line>,
        mut extent: Extent,
        wanted: Wanted,
        is_bare: bool,
    ) -> Taken {
        let lines = &ahead.as_slices().0[..extent.lines];
        let is_attached = lines.len() > 1 && is_bare && !lines[0].follows_gap && !lines[0].is_announced();
        let is_evident =
            |grid: &Grid| grid.is_complete_set() && (grid.cells.len() > 4 || grid.ordinary_board().is_some());
        if self.follows_bad_rows
            && is_attached
            && wanted.goal.is_none()
            && extent.board.as_ref().is_ok_and(|grid| !is_evident(grid))
        {
            extent.board = Err(Fault::FollowsBadBoard.on_line(lines[0].number));
        }
        self.follows_bad_rows = extent.board.is_err() && lines[0].rows(extent.packed).len() == 1;
        match &extent.board {
            Ok(grid) => {
                self.layout =
                    (is_bare && extent.goal.is_none()).then(|| Layout::of(lines, grid.shape, extent.packed))
            }
            // A bad board may hide any number of boards, so the count can no longer be judged.
            Err(_) => self.count = None,
        }
        self.ending = ending(lines, &extent, lines[0].size.or(wanted.shape()));
        let is_flat = extent.lines == 1 && lines[0].rows(extent.packed).len() == 1;
        let fills_frame = extent.board.as_ref().is_ok_and(|grid| {
            let last = Cell::Number(grid.cells.len() as u8);
            !grid.cells.contains(&last)
                && lines.iter().any(|line| line.cells(extent.packed).any(|cell| *cell == last))
        });
        let (line, name) = (lines[0].number, ahead[0].name.take());
        ahead.drain(..extent.lines);
        Ok(Written {
            grid: extent.board?.into(),
            line,
            name,
            is_flat,
            fills_frame,
            beside: extent.goal.map(Arc::new),
        })
    }
}
