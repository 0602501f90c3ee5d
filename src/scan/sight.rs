//! What someone who watches a puzzle is told at first, and what they report.

use serde::{Deserialize, Serialize};

use super::{Corners, Pixels};
use crate::notation::Grid;

/// A frame, with the board that a person has confirmed it to show.
#[derive(Serialize, Deserialize)]
pub(crate) struct Confirmed {
    pub frame: Pixels,
    pub corners: Corners,
    pub board: Grid,
    /// Its tiles are parts of a picture, and so never change their colours.
    pub has_pieces: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Sight {
    /// The puzzle has come to this position, or is in sight there again.
    Position(Grid),
    /// For some seconds its position could not be told.
    Hidden,
}
