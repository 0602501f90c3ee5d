//! One grid of any tiles, for a reader who will be shown it and asked for the rest.

use super::error::{Fault, ReadError};
use super::expected::{Expected, GivenGoal};
use super::grid::{Grid, check_label};
use super::reader::{read_entry, read_goal};
use super::token::Cell;
use crate::puzzle::Puzzle;

pub(crate) enum Lone {
    /// It may have tiles that look alike, and may fill its frame.
    Board(Grid),
    Goal(Grid),
}

/// For a text that is no puzzle by itself. `None` if it is no single grid either, and the usual message holds.
pub(crate) fn read_lone(text: &str) -> Option<Result<Lone, ReadError>> {
    let expected = Expected::any_tiles(None);
    let has_words = text.contains(char::is_alphabetic) && !text.contains(|c: char| ('1'..='9').contains(&c));
    let grid = match read_goal(text, None, &expected) {
        Ok(GivenGoal::Grid(grid)) => Grid::clone(&grid),
        Err(ReadError { grid: Some(grid), .. }) => *grid,
        // The usual message would call the words no tiles.
        Err(error) if has_words && matches!(*error.fault, Fault::UnevenRows { .. }) => {
            return Some(Err(error));
        }
        _ => return None,
    };
    let count = |is_it: fn(&Cell) -> bool| grid.cells.iter().filter(|cell| is_it(cell)).count();
    let (labels, numbers) = (count(|cell| cell.label().is_some()), count(|cell| cell.number().is_some()));
    let is_called_goal =
        read_entry(text, expected).is_err_and(|error| *error.fault == Fault::GoalWithoutStart);
    // A word among numbers is a slip.
    if (1..=numbers).contains(&labels) {
        return None;
    }
    Some(match grid.cells.iter().try_for_each(check_label) {
        Err(fault) => Err(fault.anywhere()),
        _ if count(Cell::is_blank) > 1 => Err(Fault::NotOneBlank.anywhere()),
        _ if is_called_goal || grid.has_free_cells() => Ok(Lone::Goal(grid)),
        _ => Ok(Lone::Board(grid)),
    })
}

impl Expected {
    /// A board of any tiles, toward a goal whose free cells do not say what those are. Only the page makes such puzzles.
    pub fn loosely(&self, board: &str) -> Option<Puzzle> {
        let goal = self.goal.as_ref()?.grid().filter(|goal| goal.has_free_cells())?;
        let Ok(Lone::Board(board)) = read_lone(board)? else { return None };
        board.has_gap().then(|| board.toward(goal, self.parked_cell().as_ref()).ok())?
    }
}
