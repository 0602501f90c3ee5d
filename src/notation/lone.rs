//! Single grids of any tiles, for the page, which shows one to its owner and asks for the rest.

use super::assemble::assemble;
use super::error::{Fault, ReadError};
use super::expected::{Expected, GivenGoal, Tiles, Wanted};
use super::grid::{Grid, check_label};
use super::reader::{read_entry, read_goal};
use super::source::{Context, Source};
use super::token::Cell;
use super::vocabulary::Vocabulary;
use crate::puzzle::{Board, Puzzle, Tile};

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
        Ok(GivenGoal::Named(_)) => return None,
        Err(_) => match as_one_grid(text)? {
            Ok(grid) => grid,
            Err(ReadError { grid: Some(grid), .. }) if has_words || !grid.1.iter().any(Cell::is_blank) => {
                Grid { shape: grid.0, cells: grid.1 }
            }
            // The usual message would call the words no tiles.
            Err(error) => return has_words.then_some(Err(error)),
        },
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

/// All the text's lines together, with every word taken for a tile.
fn as_one_grid(text: &str) -> Option<Result<Grid, ReadError>> {
    let (mut source, mut context) = (Source::new(text), Context::default());
    context.vocabulary = Vocabulary::open();
    source.fill(&mut context);
    let lines = source.lines.as_slices().0;
    let is_packed =
        lines.first()?.can_be_packed() && lines[0].rows(false).iter().all(|row| row.cells.len() == 1);
    (lines.len() > 1 || lines[0].rows(false).len() > 1)
        .then(|| assemble(lines, is_packed, Wanted::new(None, None).with_tiles(Tiles::Any)))
}

impl Grid {
    /// The board on which the puzzle's tiles lie as their labels do here. The blank takes the cell that is left.
    pub fn numbered_like(&self, puzzle: &Puzzle) -> Board {
        self.numbered(
            &Tile::all(self.shape).map(|tile| Cell::of(&puzzle.rules().label(tile))).collect::<Vec<_>>(),
        )
    }
}

impl Expected {
    /// A board of any tiles, toward a goal whose free cells do not say what those are. Only the page makes such puzzles.
    pub fn loosely(&self, board: &str) -> Option<Puzzle> {
        let goal = self.goal.as_ref()?.grid().filter(|goal| goal.has_free_cells())?;
        let Ok(Lone::Board(board)) = read_lone(board)? else { return None };
        board.has_gap().then(|| board.toward(goal, self.parked_cell().as_ref()).ok())?
    }
}
