//! Seeded videos of simulated play, for the tracker's tests and its benchmark.

mod game;
mod scene;
mod tiles;

pub use game::rehearse;
