//! Pixels to a board. `docs/scan.md` explains the method.
//!
//! The page needs only the types of a question and its answer, and the jigsaw. The reader itself needs the feature `scan`.

#[cfg(feature = "scan")]
mod assignment;
#[cfg(feature = "scan")]
mod colours;
mod corners;
#[cfg(feature = "scan")]
mod geometry;
mod jigsaw;
#[cfg(feature = "scan")]
mod labels;
#[cfg(feature = "scan")]
mod pieces;
mod pixels;
#[cfg(feature = "scan")]
mod pyramid;
mod reading;
#[cfg(feature = "scan")]
mod scanner;
#[cfg(any(feature = "page", feature = "watch", test))]
mod sight;
#[cfg(all(test, feature = "scan"))]
mod tests;
#[cfg(feature = "scan")]
mod tiling;
#[cfg(any(feature = "watch", all(test, feature = "scan")))]
pub(crate) mod watch;

pub(crate) use corners::Corners;
pub(crate) use jigsaw::{Clues, Effort, Jigsaw, rolled};
pub(crate) use pixels::{MOST_PICTURE_BYTES, MOST_PICTURE_PIXELS, MOST_SIDE, Pixels};
pub(crate) use reading::{Hints, Known, Reading, Source};
#[cfg(feature = "scan")]
pub(crate) use scanner::scan;
#[cfg(any(feature = "page", feature = "watch", test))]
pub(crate) use sight::{Confirmed, Sight};
