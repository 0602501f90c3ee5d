//! What the page and the picture reader's worker say to each other.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::scan::{Hints, Known, Pixels};

/// The answer is a list of readings.
#[derive(Serialize, Deserialize)]
pub(crate) struct Question<'a> {
    pub picture: Cow<'a, Pixels>,
    pub finished: Option<Cow<'a, Pixels>>,
    pub known: Vec<Known>,
    pub hints: Hints,
}
