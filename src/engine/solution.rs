//! The result of a solve.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Metric, Move, Puzzle};

/// A route that has been replayed to the goal, and what is known of the shortest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// The blank's moves, from the board to the goal.
    pub moves: Vec<Move>,
    /// No route has a smaller [`length`](Self::length) than this.
    pub lower_bound: usize,
    /// The positions that the exact search generated, over all iterations.
    pub nodes: u64,
    /// The time spent searching, without making tables.
    pub seconds: f64,
    /// What `lower_bound` counts.
    pub(crate) metric: Metric,
}

impl Solution {
    /// Every route is replayed before it is given out. This one has taken no nodes and no time.
    pub(crate) fn replayed(puzzle: &Puzzle, moves: Vec<Move>, lower_bound: usize) -> Self {
        let solution = Self { moves, lower_bound, nodes: 0, seconds: 0.0, metric: puzzle.metric() };
        assert!(puzzle.is_solved_by(&solution.moves), "a route must reach the goal");
        assert!(lower_bound <= solution.length(), "a lower bound cannot be above a route");
        solution
    }

    /// A route that was made without a search, and so has only the plainest lower bound.
    pub(crate) fn unsearched(puzzle: &Puzzle, moves: Vec<Move>) -> Self {
        let lower_bound = if puzzle.rules().is_classic() { puzzle.manhattan() } else { moves.len().min(1) };
        Self::replayed(puzzle, moves, lower_bound)
    }

    /// Whether the route is proven shortest.
    pub fn is_optimal(&self) -> bool {
        self.length() == self.lower_bound
    }

    /// The number of moves, or of pushes if the puzzle counts those.
    pub fn length(&self) -> usize {
        self.metric.length(&self.moves)
    }
}
