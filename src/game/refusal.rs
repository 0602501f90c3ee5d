//! Why the page does not use what it was given.

use crate::engine::DistanceError;
use crate::notation::{MovesError, ReadError};
use crate::puzzle::BoardError;

pub(crate) const MOST_TEXT_BYTES: usize = 1_000_000;
pub(crate) const MOST_PICTURE_BYTES: usize = 30_000_000;
pub(crate) const MOST_PICTURE_PIXELS: u64 = 120_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Board(#[from] ReadError),
    #[error("in the goal, {0}")]
    Goal(ReadError),
    #[error(transparent)]
    Mismatch(#[from] BoardError),
    #[error("tables must be auto, small or large")]
    Tables,
    #[error("explore must be iterations, estimate, steps, race or routes")]
    Section,
    #[error("estimate must be misplaced, manhattan, linear-conflict or tables")]
    Estimate,
    #[error("{} still empty", if *.0 == 1 { "1 cell is".into() } else { format!("{} cells are", .0) })]
    Unfinished(usize),
    #[error("the text is above the limit of 1 MB")]
    TooLong,
    #[error("the file cannot be read")]
    UnreadableFile,
    #[error(transparent)]
    Moves(#[from] MovesError),
    #[error("there are no moves; write them as ulld, DR2U, up left, or 4 3 2 1")]
    NoMoves,
    #[error(transparent)]
    Distance(#[from] DistanceError),
    #[error("the number of moves must be a whole number")]
    NotADistance,
    #[error("a seed is a whole number from 0 to 9007199254740991")]
    NotASeed,
    #[error("it is not a picture that this browser can show")]
    NotAPicture,
    #[error("it is above the limit of 30 MB or 120 megapixels")]
    PictureTooLarge,
}
