//! How a game went: its time, its length beside the shortest route, its stars, the personal bests and the results.

mod bests;
mod ledger;
mod results;
mod shortest;
mod timer;

pub(crate) use bests::{Best, Bests};
pub(crate) use ledger::{Ledger, PuzzleKey, Rival};
pub(crate) use results::{GameResult, Results, Score};
pub(crate) use shortest::{Comparison, Shortest};
pub(crate) use timer::Timer;
