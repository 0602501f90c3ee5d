//! The outcome of the last action, where the board does not show it. The next move or request clears it.

use super::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    BadLink(Refusal),
    BadMoves(Refusal),
    BadShuffle(Refusal),
    BadFile(Refusal),
    BadBackup(Refusal),
    Imported,
    Cancelled,
    /// Solve or Hint was pressed on an unsolvable board.
    NoRoute,
    /// The timer has stopped, because this game had help in another tab.
    HelpedElsewhere,
    SolverNotLoaded,
    SolverDied,
}

impl Notice {
    /// What is wrong with the contents of a form, if that is what it says.
    pub fn refusal(&self) -> Option<&Refusal> {
        match self {
            Self::BadMoves(why) | Self::BadShuffle(why) | Self::BadFile(why) => Some(why),
            _ => None,
        }
    }
}
