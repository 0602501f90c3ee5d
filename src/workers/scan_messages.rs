//! What the page and the picture reader's worker say to each other.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::scan::{Hints, Pixels, Reading};

#[derive(Serialize, Deserialize)]
pub(crate) struct Question<'a> {
    pub picture: Cow<'a, Pixels>,
    pub finished: Option<Cow<'a, Pixels>>,
    pub hints: Hints,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Found {
    pub reading: Reading,
    /// For a picture puzzle: the finished picture seen head on, or else the board.
    pub pieces: Option<Pixels>,
    /// The two cells whose pieces look most alike.
    pub twins: Option<[usize; 2]>,
}
