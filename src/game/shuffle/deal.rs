//! What it takes to repeat a shuffle.

use serde::{Deserialize, Serialize};

use crate::engine::Difficulty;

/// How a board was shuffled. With its size and goal, this is all that it takes to repeat it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deal {
    pub difficulty: Difficulty,
    pub seed: u64,
    pub source: SeedSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SeedSource {
    Chance,
    Player,
    /// The seed is the date, as YYYYMMDD.
    Date,
    /// The seed is the level's number.
    Level,
}
