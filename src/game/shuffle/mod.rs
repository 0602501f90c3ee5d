//! Shuffles: by difficulty, by exact distance and from a seed, and where a board came from.

mod deal;

pub(crate) use deal::{Deal, SeedSource};

use super::context::SEED_LIMIT;
use super::daily::Daily;
use super::job::{Job, Purpose};
use super::levels::{Level, Topic};
use super::play::{Play, goal_for};
use crate::engine::{Difficulty, Request};
use crate::puzzle::{Board, Goal, Random, Shape};

/// The size of a first visit's board, and of the daily puzzle.
pub(super) fn usual_shape() -> Shape {
    Shape::new(4, 4).expect("4×4 is a shape")
}

/// Where a game's board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// It was entered, or named by a link.
    Player,
    /// The deal is gone once the board has been given another goal.
    Shuffle(Option<Deal>),
}

/// A shuffle that has been asked for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shuffle {
    pub shape: Shape,
    pub goal: Goal,
    pub deal: Deal,
}

impl Origin {
    /// A level or a daily puzzle is known by its start, its goal and its rules, however someone came to it.
    pub(super) fn recognised(self, play: &Play, today: u64) -> Self {
        let of_level =
            |level: Level| (Difficulty::Exactly(level.par), level.number as u64, SeedSource::Level);
        let of_day = |Daily(date)| (Difficulty::Random, date, SeedSource::Date);
        match Level::of(play).map(of_level).or_else(|| Daily::of(play, today).map(of_day)) {
            Some((difficulty, seed, source)) => Self::Shuffle(Some(Deal { difficulty, seed, source })),
            None => self,
        }
    }

    pub fn is_shuffle(self) -> bool {
        self != Self::Player
    }

    pub fn deal(self) -> Option<Deal> {
        match self {
            Self::Player => None,
            Self::Shuffle(deal) => deal,
        }
    }

    pub fn daily(self) -> Option<Daily> {
        self.seed_from(SeedSource::Date).map(Daily)
    }

    pub fn level(self) -> Option<Level> {
        Level::numbered(self.seed_from(SeedSource::Level)? as usize)
    }

    /// Whether everyone has this puzzle, as a level or as that of a day.
    pub fn is_common(self) -> bool {
        self.deal().is_some_and(|deal| matches!(deal.source, SeedSource::Date | SeedSource::Level))
    }

    /// Whether nobody can have seen the board before, so that its time may be set beside others.
    pub fn is_rated(self) -> bool {
        self.deal()
            .is_some_and(|deal| (deal.source, deal.difficulty) == (SeedSource::Chance, Difficulty::Random))
    }

    /// The seed of the picture on its tiles, if it has one.
    pub fn picture(self) -> Option<i32> {
        let of_level = self.level().filter(|level| level.topic() == Topic::Picture);
        of_level.map(|level| -(level.number as i32)).or(self.daily().map(|daily| daily.number() as i32))
    }

    fn seed_from(self, source: SeedSource) -> Option<u64> {
        self.deal().filter(|deal| deal.source == source).map(|deal| deal.seed)
    }
}

impl Shuffle {
    pub(super) fn new(shape: Shape, goal: &Goal, deal: Deal) -> Self {
        Self { shape, goal: goal_for(shape, goal), deal }
    }

    /// An exact distance that was chosen for a larger board becomes the most that this one allows.
    pub(super) fn by_chance(shape: Shape, goal: &Goal, difficulty: Difficulty, seed: u64) -> Self {
        let mut shuffle = Self::new(shape, goal, Deal { difficulty, seed, source: SeedSource::Chance });
        if let Difficulty::Exactly(moves) = difficulty {
            shuffle.deal.difficulty =
                Difficulty::Exactly(moves.min(Difficulty::most_moves(&shuffle.goal_board())));
        }
        shuffle
    }

    /// A random board of that shape, or of the goal's if it has one.
    pub(super) fn toward(goal: &Goal, shape: Shape, seed: u64) -> Self {
        let shape = if let Goal::Board(board) = goal { board.shape() } else { shape };
        Self::by_chance(shape, goal, Difficulty::Random, seed)
    }

    /// The length of the shortest route, unless it is left to chance.
    pub(super) fn distance(&self) -> Option<usize> {
        self.deal.difficulty.distance(&self.goal_board()).ok().flatten()
    }

    /// A board drawn uniformly from the solvable ones, which needs no search. A seed by chance that
    /// draws the goal gives way to the next.
    pub(super) fn draw(&mut self) -> Board {
        let goal = self.goal_board();
        loop {
            let board = Random::new(self.deal.seed).board(&goal);
            if board != goal || self.deal.source != SeedSource::Chance {
                return board;
            }
            self.deal.seed = (self.deal.seed + 1) % SEED_LIMIT;
        }
    }

    pub(super) fn job(&self) -> Job {
        let Deal { difficulty, seed, .. } = self.deal;
        Job::new(Purpose::Shuffle, Request::Shuffle { goal: self.goal_board(), difficulty, seed })
    }

    fn goal_board(&self) -> Board {
        self.goal.board(self.shape).expect("the goal has this shape")
    }
}
