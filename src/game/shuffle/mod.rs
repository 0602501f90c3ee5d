//! Shuffles: by difficulty, by exact distance, from a seed, and the puzzle of the day.

mod deal;
mod form;
mod order;
mod update;

pub(crate) use deal::{Deal, SeedSource};
pub(crate) use form::NewGameForm;
pub(super) use order::usual_shape;
pub(crate) use order::{Origin, Shuffle};
pub(crate) use update::ShuffleAction;
