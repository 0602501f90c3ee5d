//! The games that were finished by hand, and the days on which the daily puzzle was.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::game::game_id::GameId;
use crate::puzzle::Metric;

/// What a game took. It is also what a friend is asked to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub steps: usize,
    /// Only some games are timed.
    pub seconds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub game: GameId,
    /// In milliseconds since 1970.
    pub finished_at: u64,
    pub columns: usize,
    pub rows: usize,
    pub metric: Metric,
    pub score: Score,
    pub helped: bool,
    /// As YYYYMMDD.
    pub daily_date: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Results {
    /// The latest first. There may be thousands, and the page's state is copied often.
    recent: Rc<Vec<GameResult>>,
    /// They outlast the results, so that deleting one does not end a streak.
    daily_dates: Vec<u64>,
}

impl Results {
    pub fn recent(&self) -> &[GameResult] {
        &self.recent
    }

    pub fn of(&self, game: GameId) -> Option<&GameResult> {
        self.recent.iter().find(|result| result.game == game)
    }

    pub fn record(&mut self, result: GameResult) {
        if self.of(result.game).is_none() {
            let later = self.recent.partition_point(|other| other.finished_at > result.finished_at);
            Rc::make_mut(&mut self.recent).insert(later, result);
        }
        result.daily_date.into_iter().for_each(|date| self.mark_day(date));
    }

    pub fn remove(&mut self, game: GameId) {
        Rc::make_mut(&mut self.recent).retain(|result| result.game != game);
    }

    /// Takes from both the results that they begin and end with alike, which leaves what has changed.
    pub fn trim_alike(&mut self, other: &mut Self) {
        let (ours, theirs) = (Rc::make_mut(&mut self.recent), Rc::make_mut(&mut other.recent));
        for _end in 0..2 {
            while !ours.is_empty() && ours.last() == theirs.last() {
                ours.pop();
                theirs.pop();
            }
            ours.reverse();
            theirs.reverse();
        }
    }

    /// Makes the changes that led from `base` to `changed`.
    pub fn follow(&mut self, base: &Self, changed: &Self) {
        let is_kept =
            |result: &GameResult| base.of(result.game).is_none() || changed.of(result.game).is_some();
        Rc::make_mut(&mut self.recent).retain(is_kept);
        changed
            .recent
            .iter()
            .filter(|result| base.of(result.game).is_none())
            .for_each(|&result| self.record(result));
        changed.daily_dates.iter().for_each(|&date| self.mark_day(date));
    }

    /// How many days in a row have their daily puzzle finished. A streak stands while today's is still to do.
    pub fn streak(&self, today: u64) -> usize {
        let is_done = |date: &u64| self.daily_dates.contains(date);
        let last = if is_done(&today) { today } else { day_before(today) };
        std::iter::successors(Some(last), |&date| Some(day_before(date))).take_while(is_done).count()
    }

    fn mark_day(&mut self, date: u64) {
        if !self.daily_dates.contains(&date) {
            self.daily_dates.push(date);
        }
    }
}

fn day_before(date: u64) -> u64 {
    let (year, month) = (date / 10_000, date / 100 % 100);
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match (month, date % 100) {
        (_, 2..) => date - 1,
        (..=1, _) => year.saturating_sub(1) * 10_000 + 1231,
        (3, _) => year * 10_000 + 228 + u64::from(is_leap),
        (5 | 7 | 10 | 12, _) => date - 101 + 30,
        _ => date - 101 + 31,
    }
}
