//! Keeps up with a puzzle in a stream of frames. `docs/watch.md` explains the method.

mod alignment;
mod frame;
mod inference;
mod looks;
#[cfg(any(feature = "rehearsal", test))]
pub(crate) mod rehearsal;
mod stillness;
mod tracker;

pub(crate) use frame::Frame;
pub(crate) use stillness::Stillness;
pub(crate) use tracker::Tracker;
