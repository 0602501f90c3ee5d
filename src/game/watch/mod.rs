//! Watching the real puzzle, on the screen or through the camera. The looking is done by `crate::scan::watch`, in the
//! picture reader's worker.

use std::rc::Rc;

use super::scan::Shot;
use crate::notation::Grid;
use crate::scan::{Corners, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Eye {
    Screen,
    Camera,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WatchAction {
    Start(Eye),
    Stop,
    /// Drops the frame that was read, for a new one.
    LookAgain,
    /// Lays the grid over the last frame by hand.
    Mark,
    Seen(Sight),
    /// The browser has given no stream, or has ended it.
    Ended(Remark),
}

/// The one sentence about watching. Without one, all is well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Refused,
    Unavailable,
    Ended,
    Hidden,
    /// The player has made another move than the instruction's.
    Mended,
}

/// The frame that the player has confirmed, from which the tiles' looks are learnt.
#[derive(Debug, PartialEq)]
pub(crate) struct Model {
    pub shot: Rc<Shot>,
    pub corners: Corners,
    pub board: Grid,
    pub has_pieces: bool,
}

/// What to do with the stream.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    Rest,
    /// Hand over the next clear frame, as a picture of the game in play or of a new puzzle.
    Glimpse {
        is_same_puzzle: bool,
    },
    Follow(Rc<Model>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Watch {
    pub eye: Option<Eye>,
    pub remark: Option<Remark>,
    /// Until a frame shows a board.
    pub search: Option<Search>,
    pub(super) model: Option<Rc<Model>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Search {
    pub is_same_puzzle: bool,
    /// A frame has been read in vain.
    pub has_missed: bool,
}

impl Watch {
    pub(super) fn begun(eye: Eye, is_same_puzzle: bool) -> Self {
        Self { eye: Some(eye), search: Some(Search { is_same_puzzle, has_missed: false }), ..Self::default() }
    }

    /// Whether the instructions advance by what is seen.
    pub fn is_following(&self) -> bool {
        self.model.is_some()
    }
}
