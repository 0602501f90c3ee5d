//! The one thing that the page says about the game.

use super::{Game, Refusal, Shortest};

/// The outcome of the last action, where the board does not show it. The next action clears it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    BadLink(Refusal),
    BadEntry(Refusal),
    BadGoal(Refusal),
    Cancelled,
    /// Solve was pressed on an unsolvable board.
    NoRoute,
    SolverNotLoaded,
    SolverDied,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict<'a> {
    Notice(&'a Notice),
    Searching,
    Unsolvable,
    Solved { moves: usize, shortest: Option<Shortest> },
    Route { length: usize, lower_bound: usize },
    InPlay,
}

impl Game {
    pub fn verdict(&self) -> Verdict<'_> {
        if let Some(notice) = &self.notice {
            Verdict::Notice(notice)
        } else if self.progress().is_some() && self.route().is_none() {
            Verdict::Searching
        } else if self.is_solved() {
            Verdict::Solved { moves: self.moves_made(), shortest: self.round.shortest }
        } else if let Some((route, _)) = self.route() {
            Verdict::Route { length: route.slides().len(), lower_bound: route.solution().lower_bound }
        } else if self.round.puzzle.is_solvable() {
            Verdict::InPlay
        } else {
            Verdict::Unsolvable
        }
    }
}
