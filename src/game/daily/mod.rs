//! The puzzle of the day. It follows from the date alone, without a search, so it is known however someone comes to it.

mod calendar;

pub(crate) use calendar::day_before;
use calendar::{day_after, days_from_first};

use super::play::Play;
use super::records::PuzzleKey;
use super::shuffle::usual_shape;
use crate::puzzle::{Goal, Puzzle, Random};

/// From Monday on, the least Manhattan distance and the length of the walk. The shortest route lies between the two.
const LENGTHS: [[usize; 2]; 7] = [[12, 14], [16, 18], [20, 22], [24, 28], [28, 34], [34, 42], [42, 56]];

/// A board is recognised as a daily puzzle for this many days.
const DAYS_RECOGNISED: usize = 30;

/// The date is YYYYMMDD.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily(pub u64);

impl Daily {
    /// A friend further east may have tomorrow's already.
    pub(super) fn of(play: &Play, today: u64) -> Option<Self> {
        let is_plain = play.shape() == usual_shape() && play.has_default_goal();
        let (distance, key) = is_plain.then(|| (play.puzzle().manhattan(), PuzzleKey::of(play.puzzle())))?;
        let dates = std::iter::successors(Some(day_after(today)), |&date| Some(day_before(date)));
        dates.take(DAYS_RECOGNISED).map(Self).find(|daily| {
            let [least, most] = daily.lengths();
            (least..=most).contains(&distance) && PuzzleKey::of(&daily.puzzle()) == key
        })
    }

    pub fn number(self) -> i64 {
        days_from_first(self.0) + 1
    }

    /// A day to either side allows for midnight and for time zones.
    pub(super) fn counts_for_streak(self, today: u64) -> bool {
        days_from_first(self.0).abs_diff(days_from_first(today)) <= 1
    }

    pub(super) fn puzzle(self) -> Puzzle {
        let goal = Puzzle::solved(Goal::default().board(usual_shape()).expect("a named goal fits"));
        let ([least, most], mut random) = (self.lengths(), Random::new(self.0));
        loop {
            let puzzle = random.walk(&goal, most);
            if puzzle.manhattan() >= least {
                return puzzle;
            }
        }
    }

    fn lengths(self) -> [usize; 2] {
        const THURSDAY: i64 = 3;
        LENGTHS[(days_from_first(self.0) + THURSDAY).rem_euclid(7) as usize]
    }
}
