//! The games that were finished by hand, and the days on which the daily puzzle was.

use std::cmp::Ordering;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::ledger::PuzzleKey;
use crate::game::daily::day_before;
use crate::game::game_id::GameId;
use crate::puzzle::{Metric, Shape};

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
    #[serde(default)]
    pub puzzle: PuzzleKey,
    /// The time of a game that could have set a personal best.
    #[serde(default)]
    pub rated_milliseconds: Option<u32>,
}

impl Score {
    /// The moves decide, and then the time if both have one.
    pub fn compare(self, other: Self) -> Ordering {
        let [time, other_time] = self.seconds.zip(other.seconds).map_or([0; 2], Into::into);
        (self.steps, time).cmp(&(other.steps, other_time))
    }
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
    }

    /// The best score without help in the games of that puzzle, apart from `game`.
    pub fn best_on(&self, puzzle: PuzzleKey, metric: Metric, game: GameId) -> Option<Score> {
        let counts = |result: &&GameResult| {
            (result.puzzle, result.metric) == (puzzle, metric) && !result.helped && result.game != game
        };
        self.recent.iter().filter(counts).map(|result| result.score).min_by(|a, b| a.compare(*b))
    }

    /// Of the last five rated times on that size. As in speedsolving, the fastest and the slowest are left out.
    pub fn average_of_five(&self, shape: Shape) -> Option<u32> {
        let of_shape = self
            .recent
            .iter()
            .filter(|result| (result.columns, result.rows) == (shape.columns(), shape.rows()));
        let (mut count, mut sum, mut least, mut most) = (0, 0, u64::MAX, 0);
        for time in of_shape.filter_map(|result| result.rated_milliseconds).take(5).map(u64::from) {
            (count, sum, least, most) = (count + 1, sum + time, least.min(time), most.max(time));
        }
        (count == 5).then(|| ((sum - least - most) / 3) as u32)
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
        let is_done = |date: &u64| self.has_day(*date);
        let last = if is_done(&today) { today } else { day_before(today) };
        std::iter::successors(Some(last), |&date| Some(day_before(date))).take_while(is_done).count()
    }

    pub fn has_day(&self, date: u64) -> bool {
        self.daily_dates.contains(&date)
    }

    pub fn mark_day(&mut self, date: u64) {
        if !self.has_day(date) {
            self.daily_dates.push(date);
        }
    }
}
