//! The one change that is likeliest to make an unsolvable puzzle what its owner meant.

use super::goals::{Layout, nearest};
use super::sheet::{Sheet, Side};
use crate::notation::{Cell, Grid};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Remedy {
    /// Two cells were mixed up.
    Swap(Side, [usize; 2]),
    /// Two pieces of the board look the same, so either may end in the other's place.
    Alike([usize; 2]),
    Goal(Layout),
}

impl Remedy {
    /// The cells to point out.
    pub fn cells(&self) -> Option<(Side, [usize; 2])> {
        match *self {
            Self::Swap(side, cells) => Some((side, cells)),
            Self::Alike(cells) => Some((Side::Now, cells)),
            Self::Goal(_) => None,
        }
    }
}

impl Sheet {
    /// `None` unless the sheet is an unsolvable puzzle.
    pub fn remedy(&self) -> Option<Remedy> {
        let (puzzle, board) = (self.puzzle().ok().filter(|puzzle| !puzzle.is_solvable())?, self.board()?);
        let cells_of = |side, tiles: [&Cell; 2]| {
            let cells = self.cells(side);
            let [a, b] = tiles.map(|tile| cells.iter().position(|cell| cell.as_ref() == Some(tile)));
            Some([a?, b?])
        };
        let suspects = puzzle.likeliest_mix_up(&self.unsure);
        let is_unsure = suspects.iter().any(|cell| self.unsure.contains(cell));
        let reaches = |goal: &Grid| board.toward(goal, None).is_ok_and(|other| other.is_solvable());
        let other = match &self.pieces {
            Some(pieces) if pieces.is_scrambled => {
                let tiles =
                    pieces.twins.as_ref().map_or(suspects.map(|cell| &board.cells[cell]), <[_; 2]>::each_ref);
                cells_of(Side::Goal, tiles).map(|cells| Remedy::Swap(Side::Goal, cells))
            }
            _ if is_unsure => None,
            Some(pieces) => pieces
                .twins
                .as_ref()
                .and_then(|twins| cells_of(Side::Now, twins.each_ref()))
                .map(Remedy::Alike),
            // Half of all boards reach any one goal, so reaching another means little unless it is much nearer.
            None => nearest(&board, reaches)
                .filter(|&(distance, ..)| 3 * distance < 2 * puzzle.manhattan() && puzzle.manhattan() > 4)
                .map(|(_, layout, _)| Remedy::Goal(layout)),
        };
        Some(other.unwrap_or(Remedy::Swap(Side::Now, suspects)))
    }

    pub fn apply_remedy(&mut self) {
        match self.remedy() {
            Some(Remedy::Swap(side, cells)) => {
                // The swap was chosen for this goal, and the new board might be guessed another.
                self.goal = Some(self.goal());
                self.swap(side, cells);
            }
            Some(Remedy::Alike(cells)) => self.make_alike(Side::Now, cells),
            Some(Remedy::Goal(layout)) => self.aim_for(layout),
            None => {}
        }
    }
}
