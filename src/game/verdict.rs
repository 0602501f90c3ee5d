//! The one thing that the page says about the game.

use super::{Game, Refusal, Shortest, Slide};
use crate::notation::Attempt;

/// The outcome of the last action, where the board does not show it. The next move or request clears it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    BadLink(Refusal),
    BadEntry(Refusal),
    BadGoal(Refusal),
    BadMoves(Refusal),
    BadOrder(Refusal),
    BadPicture(Refusal),
    Cancelled,
    /// Solve was pressed on an unsolvable board.
    NoRoute,
    SolverNotLoaded,
    SolverDied,
}

impl Notice {
    /// What is wrong with the contents of a dialog.
    pub fn refusal(&self) -> Option<&Refusal> {
        match self {
            Self::BadEntry(why) | Self::BadGoal(why) | Self::BadMoves(why) | Self::BadOrder(why) => Some(why),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict<'a> {
    Notice(&'a Notice),
    Dealing,
    Searching,
    /// Without a slide while the hint is being worked out.
    Hint(Option<Slide>),
    Checked {
        attempt: &'a Attempt,
        shortest: Option<Shortest>,
    },
    Unsolvable,
    Solved {
        moves: usize,
        shortest: Option<Shortest>,
    },
    Route {
        length: usize,
        lower_bound: usize,
    },
    InPlay,
}

impl Game {
    pub fn verdict(&self) -> Verdict<'_> {
        if let Some(notice) = &self.notice {
            Verdict::Notice(notice)
        } else if self.is_dealing() {
            Verdict::Dealing
        } else if self.progress().is_some() && self.route().is_none() {
            Verdict::Searching
        } else if self.round.guide.wants_hint && self.route().is_none() {
            Verdict::Hint(self.hint())
        } else if let Some(attempt) = self.review().and_then(|(replay, _)| replay.attempt.as_deref()) {
            Verdict::Checked { attempt, shortest: self.round.shortest }
        } else if let Some((replay, _)) = self.review() {
            Verdict::Solved { moves: replay.slides.len(), shortest: self.round.shortest }
        } else if self.is_solved() {
            Verdict::Solved { moves: self.moves_made(), shortest: self.round.shortest }
        } else if let Some((route, _)) = self.route() {
            Verdict::Route { length: route.slides().len(), lower_bound: route.solution().lower_bound }
        } else if self.round.is_solvable {
            Verdict::InPlay
        } else {
            Verdict::Unsolvable
        }
    }
}
