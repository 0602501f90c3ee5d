//! The end of a game: its result and its stars, what its puzzle keeps of it, and starting it again.

use super::state::Page;
use crate::engine::ALWAYS_PROVEN_CELLS;
use crate::game::context::Context;
use crate::game::levels::Level;
use crate::game::records::{Best, GameResult, Score, Shortest};
use crate::game::review::Replay;
use crate::game::shuffle::Origin;
use crate::puzzle::Metric;

impl Page {
    /// The score of the game in play, if it was finished without help.
    pub fn score(&self) -> Option<Score> {
        self.result().filter(|result| !result.helped).map(|result| result.score)
    }

    /// Those of the game in play. There are none while the proof that decides them is on its way.
    pub fn stars(&self) -> Option<usize> {
        let (play, comparison) = (&self.game.play, self.game.comparison);
        let Some(result) = self.player.results.of(self.game.id) else { return Some(0) };
        let steps = self.result().map_or(play.steps_made().count, |result| result.score.steps);
        let is_known = comparison.is_settled(play) || play.shape().cells() > ALWAYS_PROVEN_CELLS;
        is_known.then(|| comparison.shortest.unwrap_or(Shortest::AtLeast(0)).stars(steps, result.helped))
    }

    /// The one after the level in play, or else after the highest that is finished, or else the first that is not.
    pub fn next_level(&self) -> Option<Level> {
        let (levels, is_finished) =
            (Level::all(), |level: &&Level| self.player.ledger.stars(level.number) > 0);
        let last = self.game.origin.level().or_else(|| levels.iter().rfind(is_finished).copied());
        let after = last.and_then(|last| levels.get(last.number));
        after.or_else(|| levels.iter().find(|level| !is_finished(level))).copied()
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.player.results.of(self.game.id).filter(|result| result.metric == self.game.play.metric())
    }

    /// Records the game, if the move just made by hand is its first finish.
    pub(super) fn finish(&mut self, context: Context) {
        let (game, results) = (&mut self.game, &mut self.player.results);
        if !game.play.is_solved() || game.timer.finished || game.timer.watched_from.is_some() {
            return;
        }
        let (play, time, daily) = (&game.play, game.time_played(), game.origin.daily());
        let (columns, rows) = (play.shape().columns(), play.shape().rows());
        let rated_milliseconds = time.filter(|_| game.origin.is_rated());
        let moves = play.history().moves_made();
        game.timer.set_a_best = rated_milliseconds.is_some_and(|milliseconds| {
            self.player.bests.record(Best { columns, rows, milliseconds, moves })
        });
        game.timer.finished = true;
        results.record(GameResult {
            game: game.id,
            finished_at: context.time,
            columns,
            rows,
            metric: play.metric(),
            score: Score {
                steps: play.steps_made().count,
                seconds: time.map(|milliseconds| milliseconds / 1000),
            },
            helped: game.timer.helped,
            daily_date: daily.map(|daily| daily.0),
            puzzle: game.key,
            rated_milliseconds,
        });
        if let Some(daily) = daily.filter(|daily| daily.counts_for_streak(context.date)) {
            results.mark_day(daily.0);
        }
    }

    /// The game in play takes over what is known of its puzzle.
    pub(super) fn read_ledger(&mut self) {
        let (game, ledger) = (&mut self.game, &self.player.ledger);
        if ledger.is_seen(game.key) {
            game.timer.accept_help();
        }
        let metric = game.play.metric();
        let own_best =
            self.player.results.best_on(game.key, metric, game.id).filter(|_| !game.timer.finished);
        game.challenge = ledger.rival(game.key, metric).or(game.challenge).or(own_best);
        if let Some(level) = game.origin.level().filter(|_| metric == Metric::Moves) {
            game.comparison.learn(level.par, level.par);
        }
    }

    /// The puzzle keeps what its game has come to.
    pub(super) fn write_ledger(&mut self) {
        if self.game.reveals_solution() {
            for key in self.library.standing_at(&self.game).into_iter().chain([self.game.key]) {
                self.player.ledger.see(key);
            }
        }
        if !self.game.timer.finished || self.result().is_none() {
            return;
        } else if let Some((level, stars)) = self.game.origin.level().zip(self.stars()) {
            self.player.ledger.award(level.number, stars);
        }
        let (play, is_by_hand) = (&self.game.play, self.game.timer.watched_from.is_none());
        if play.is_solved()
            && is_by_hand
            && play.shape().cells() <= ALWAYS_PROVEN_CELLS
            && self.game.recap.is_none()
        {
            self.game.recap = Some(Replay::new(play.puzzle(), &play.history().moves(), None));
        }
    }

    /// The same puzzle as a new game, so the moves so far are kept. A board that has been seen sets no best.
    pub(super) fn restart(&mut self, context: Context) {
        let (game, play) = (&self.game, &self.game.play);
        if play.history().is_empty() {
            return;
        }
        let comparison = game.comparison;
        let origin = match game.origin {
            Origin::Shuffle(_) if !game.origin.is_common() => Origin::Shuffle(None),
            origin => origin,
        };
        self.begin(origin, play.restarted(), context);
        self.game.comparison = comparison;
    }
}
