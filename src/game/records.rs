//! The timer and personal bests. Both are for fully random boards played without help.

use serde::{Deserialize, Serialize};

use super::{Deal, Game, Round, SeedSource};
use crate::engine::Difficulty;

/// The page reports the time every second while it is in sight. A longer silence is time away.
const LONGEST_TICK_MILLISECONDS: f64 = 2000.0;

/// The least time and the fewest moves on one size, not always from one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub columns: usize,
    pub rows: usize,
    pub milliseconds: u32,
    pub moves: usize,
}

/// Returns whether `result` beats the bests for its size in either way.
pub(super) fn merge(bests: &mut Vec<Best>, result: Best) -> bool {
    let size = |best: &Best| (best.columns * best.rows, best.columns);
    let place = bests.iter().take_while(|best| size(best) < size(&result)).count();
    let Some(best) = bests.get_mut(place).filter(|best| size(best) == size(&result)) else {
        bests.insert(place, result);
        return true;
    };
    let before = *best;
    best.milliseconds = best.milliseconds.min(result.milliseconds);
    best.moves = best.moves.min(result.moves);
    *best != before
}

impl Round {
    fn is_timed(&self) -> bool {
        let is_fair = |deal: Deal| deal.difficulty == Difficulty::Random && deal.source != SeedSource::Player;
        !self.helped && self.deal.is_some_and(is_fair)
    }

    /// Help after the finish takes nothing away.
    pub(super) fn accept_help(&mut self) {
        self.helped |= !self.finished;
    }
}

impl Game {
    /// The milliseconds played, from the first move of a timed game.
    pub fn time_played(&self) -> Option<u32> {
        (self.round.is_timed() && !self.round.history.is_empty()).then_some(self.round.milliseconds)
    }

    pub fn is_clock_running(&self) -> bool {
        self.time_played().is_some() && !self.round.finished
    }

    /// To be called before each action, with the milliseconds since any fixed moment.
    pub fn set_time(&mut self, now: f64) {
        if self.is_clock_running() {
            let passed = (now.floor() - self.now.floor()).clamp(0.0, LONGEST_TICK_MILLISECONDS);
            self.round.milliseconds = self.round.milliseconds.saturating_add(passed as u32);
        }
        self.now = now;
    }

    pub fn bests(&self) -> &[Best] {
        &self.player.bests
    }

    pub fn has_set_a_best(&self) -> bool {
        self.round.set_a_best
    }

    /// Only the first finish counts. The daily puzzle sets no best, since it can be played twice.
    pub(super) fn record_finish(&mut self) {
        if self.is_clock_running() && self.deal().is_some_and(|deal| deal.source == SeedSource::Chance) {
            let (columns, rows) = (self.shape().columns(), self.shape().rows());
            let result =
                Best { columns, rows, milliseconds: self.round.milliseconds, moves: self.moves_made() };
            self.round.set_a_best = merge(&mut self.player.bests, result);
        }
        self.round.finished = true;
    }
}
