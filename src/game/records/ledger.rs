//! What belongs to a puzzle, and not to one game of it. Entries are only added, so tabs merge them in any order.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::results::Score;
use crate::notation::{write_board, write_goal};
use crate::puzzle::{Metric, Puzzle};

/// Names a puzzle by its start, its goal and its tiles, as they look. A score says itself what it counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PuzzleKey(pub u64);

impl PuzzleKey {
    pub fn of(puzzle: &Puzzle) -> Self {
        let look = write_board(puzzle.start(), puzzle.rules()) + " " + &write_goal(puzzle);
        Self(xxh3_64((look + puzzle.parked().unwrap_or_default()).as_bytes()))
    }
}

/// A score that has come by a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rival {
    pub puzzle: PuzzleKey,
    pub metric: Metric,
    pub score: Score,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ledger {
    /// The keys of the puzzles whose solution has been seen, whole or in part.
    seen: Rc<Vec<u64>>,
    /// The latest for each puzzle and metric.
    rivals: Vec<Rival>,
    /// The most stars on each level, by its number.
    stars: Vec<usize>,
}

impl Ledger {
    pub fn is_seen(&self, puzzle: PuzzleKey) -> bool {
        self.seen.contains(&puzzle.0)
    }

    pub fn see(&mut self, puzzle: PuzzleKey) {
        if !self.is_seen(puzzle) {
            Rc::make_mut(&mut self.seen).push(puzzle.0);
        }
    }

    pub fn rival(&self, puzzle: PuzzleKey, metric: Metric) -> Option<Score> {
        let found = self.rivals.iter().find(|rival| (rival.puzzle, rival.metric) == (puzzle, metric));
        found.map(|rival| rival.score)
    }

    pub fn meet(&mut self, rival: Rival) {
        self.rivals.retain(|other| (other.puzzle, other.metric) != (rival.puzzle, rival.metric));
        self.rivals.push(rival);
    }

    pub fn stars(&self, level: usize) -> usize {
        self.stars.get(level).copied().unwrap_or(0)
    }

    pub fn award(&mut self, level: usize, stars: usize) {
        if stars > self.stars(level) {
            self.stars.resize(self.stars.len().max(level + 1), 0);
            self.stars[level] = stars;
        }
    }

    /// What it has that `base` lacks, and perhaps a little more.
    pub fn beyond(&self, base: &Self) -> Self {
        Self {
            seen: Rc::new(self.seen.strip_prefix(&base.seen[..]).unwrap_or(&self.seen).to_vec()),
            rivals: self.rivals.iter().filter(|rival| !base.rivals.contains(rival)).copied().collect(),
            stars: self.stars.clone(),
        }
    }

    pub fn add(&mut self, other: &Self) {
        other.seen.iter().for_each(|&key| self.see(PuzzleKey(key)));
        other.rivals.iter().for_each(|&rival| self.meet(rival));
        other.stars.iter().enumerate().for_each(|(level, &stars)| self.award(level, stars));
    }
}
