//! One game's timer, and whether its result may count.

use crate::engine::Difficulty;
use crate::game::play::Play;
use crate::game::shuffle::{Origin, SeedSource};

/// The page reports the time every second while it is in sight. A longer silence is time away.
const LONGEST_TICK_MILLISECONDS: u64 = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timer {
    pub milliseconds: u32,
    /// Whether a hint, a route, a review, a lesson or the coach came before the finish.
    pub helped: bool,
    /// Whether the goal has ever been reached by hand. Only the first finish counts.
    pub finished: bool,
    pub set_a_best: bool,
    /// How many moves come before the first that playback made. With such a move, a finish is not by hand.
    pub watched_from: Option<usize>,
}

impl Timer {
    /// The milliseconds from the first move. A game is timed if its board is fully random and nobody chose it, or
    /// if it has a score to beat. The clock starts with the first move or never, and then nothing but help ends it.
    pub fn time_played(&self, origin: Origin, has_challenge: bool, play: &Play) -> Option<u32> {
        let is_fair = origin
            .deal()
            .is_some_and(|deal| deal.difficulty == Difficulty::Random && deal.source != SeedSource::Player);
        let may_start = || (is_fair || has_challenge) && play.history().pushes().take(2).count() == 1;
        (!self.helped && (self.milliseconds > 0 || may_start())).then_some(self.milliseconds)
    }

    pub fn advance(&mut self, milliseconds: u64) {
        self.milliseconds =
            self.milliseconds.saturating_add(milliseconds.min(LONGEST_TICK_MILLISECONDS) as u32).max(1);
    }

    /// Playback is about to make the move after that many.
    pub fn watch_from(&mut self, moves: usize) {
        self.watched_from = Some(self.watched_from.map_or(moves, |earlier| earlier.min(moves)));
    }

    /// Help after the finish takes nothing away.
    pub fn accept_help(&mut self) {
        self.helped |= !self.finished;
    }
}
