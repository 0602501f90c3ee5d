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
    pub board: Pixels,
    pub finished: Option<Pixels>,
}
