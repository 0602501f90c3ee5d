//! Personal bests, on fully random boards played without help.

use serde::{Deserialize, Serialize};

/// The least time and the fewest moves on one size, not always from one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub columns: usize,
    pub rows: usize,
    pub milliseconds: u32,
    pub moves: usize,
}

/// At most one for each size, the smallest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bests(Vec<Best>);

impl Best {
    fn size(&self) -> (usize, usize) {
        (self.columns * self.rows, self.columns)
    }
}

impl Bests {
    pub fn all(&self) -> &[Best] {
        &self.0
    }

    /// Returns whether `result` beats the bests for its size in either way.
    pub fn record(&mut self, result: Best) -> bool {
        match self.0.binary_search_by_key(&result.size(), Best::size) {
            Ok(place) => {
                let best = &mut self.0[place];
                let before = *best;
                best.milliseconds = best.milliseconds.min(result.milliseconds);
                best.moves = best.moves.min(result.moves);
                *best != before
            }
            Err(place) => {
                self.0.insert(place, result);
                true
            }
        }
    }

    pub fn remove(&mut self, best: Best) {
        self.0.retain(|other| *other != best);
    }
}
