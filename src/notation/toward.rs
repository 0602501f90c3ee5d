//! From a grid that was not read from a text, but tapped in or seen in a picture, to a puzzle.

use super::error::{Fault, ReadError};
use super::expected::{Expected, GivenGoal};
use super::grid::{Grid, absent_number};
use super::token::Cell;
use crate::puzzle::Puzzle;

impl Grid {
    pub fn has_gap(&self) -> bool {
        self.cells.contains(&Cell::Blank)
    }

    /// The one number up to the count of cells that it lacks, if its tiles are all the others.
    pub fn absent_number(&self) -> Option<Cell> {
        absent_number(&self.sorted_tiles()).map(|number| Cell::Number(number as u8))
    }

    /// Whether the tiles are the numbers from 1, but perhaps for one, or the start of the alphabet.
    pub fn has_order(&self) -> bool {
        let is_letter = |(tile, letter): (&Cell, u8)| {
            tile.label().is_some_and(|label| label.as_bytes().eq_ignore_ascii_case(&[letter]))
        };
        self.absent_number().is_some() || self.sorted_tiles().iter().zip(b'A'..).all(is_letter)
    }

    /// The puzzle of a board that has one gap. A toy has a slot only if a tile is said to be `parked` there.
    pub fn toward(&self, goal: &Self, parked: Option<&Cell>) -> Result<Puzzle, ReadError> {
        let expected = Expected { parked: parked.map(Cell::to_string), ..Expected::any_tiles(None) };
        let goal = GivenGoal::Grid(goal.clone().into());
        let (puzzle, _) = expected.puzzle(self, Some(&goal)).map_err(Fault::anywhere)?;
        Ok(if parked.is_some() { puzzle } else { puzzle.without_slot() })
    }
}
