//! What the page and the picture reader's worker say to each other.
//!
//! Beside these, the worker says `null` when it can listen, and `true` when it wants a frame. `static/watch.js` answers
//! that with an `ImageBitmap`, or with `false` if there is none yet.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::scan::{Confirmed, Hints, Known, Pixels, Sight};

#[derive(Serialize, Deserialize)]
pub(crate) enum Question<'a> {
    /// The answer is a list of readings.
    Read {
        picture: Cow<'a, Pixels>,
        finished: Option<Cow<'a, Pixels>>,
        known: Vec<Known>,
        hints: Hints,
    },
    /// These three are about a stream. Each holds until the next, and is answered by reports.
    Rest,
    Glimpse,
    Follow(Confirmed),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Report {
    ClearFrame(Pixels),
    Sight(Sight),
}
