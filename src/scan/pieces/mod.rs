//! Reading a picture puzzle.

mod alone;
mod assembled;
mod compared;
mod cut;
mod faces;
mod fit;
mod located;
mod matched;
mod samples;
mod sides;
mod tiles;

pub(super) use alone::read_alone;
pub(super) use compared::{read_against, read_known};
pub(super) use faces::{Face, distance};
pub(super) use tiles::Tiles;
