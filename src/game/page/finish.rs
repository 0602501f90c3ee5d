//! The end of a game: its result, the bests, and starting it again.

use super::state::Page;
use crate::game::context::Context;
use crate::game::records::{Best, GameResult, Score};
use crate::game::shuffle::{Origin, SeedSource};

impl Page {
    /// The score of the game in play, if it was finished without help.
    pub fn score(&self) -> Option<Score> {
        let result = self.player.results.of(self.game.id)?;
        (!result.helped && result.metric == self.game.play.metric()).then_some(result.score)
    }

    /// The daily puzzle sets no best, since it can be played twice.
    pub(super) fn finish(&mut self) {
        let game = &mut self.game;
        if game.is_timer_running() && game.origin.deal().is_some_and(|deal| deal.source == SeedSource::Chance)
        {
            game.timer.set_a_best = self.player.bests.record(Best {
                columns: game.play.shape().columns(),
                rows: game.play.shape().rows(),
                milliseconds: game.timer.milliseconds,
                moves: game.play.history().moves_made(),
            });
        }
        game.timer.finished = true;
    }

    pub(super) fn record_result(&mut self, context: Context) {
        let (game, play) = (&self.game, &self.game.play);
        self.player.results.record(GameResult {
            game: game.id,
            finished_at: context.time,
            columns: play.shape().columns(),
            rows: play.shape().rows(),
            metric: play.metric(),
            score: Score {
                steps: play.steps_made().count,
                seconds: game.time_played().map(|milliseconds| milliseconds / 1000),
            },
            helped: game.timer.helped,
            daily_date: game.origin.daily_date(),
        });
    }

    /// The same puzzle as a new game, so the moves so far are kept. A board that has been seen sets no best.
    pub(super) fn restart(&mut self, context: Context) {
        let (game, play) = (&self.game, &self.game.play);
        if play.history().is_empty() {
            return;
        }
        let (challenge, comparison, was_helped) =
            (game.challenge.or(self.score()), game.comparison, game.timer.helped);
        let origin = match game.origin {
            Origin::Shuffle(_) if game.origin.daily_date().is_none() => Origin::Shuffle(None),
            origin => origin,
        };
        self.begin(origin, play.restarted(), context);
        (self.game.challenge, self.game.comparison, self.game.timer.helped) =
            (challenge, comparison, was_helped);
    }
}
