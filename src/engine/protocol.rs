//! The engine's messages: requests, progress events and responses.

use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use super::questions::{Finding, Question};
use super::review::{Extent, Review};
use super::solution::Solution;
use crate::puzzle::{Board, Move, Puzzle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Request {
    /// Has the tables for a puzzle ready before anyone waits for them.
    Prepare {
        puzzle: Puzzle,
        tables: TablePolicy,
    },
    Solve {
        puzzle: Puzzle,
        options: Options,
    },
    /// Looks for short routes beside a `Solve` that runs elsewhere.
    Assist {
        puzzle: Puzzle,
        /// Each assistant has its own, from 1 on.
        view: u8,
        time_limit: Option<f64>,
    },
    /// A quick solve that reports nothing but its tables and its result.
    Hint {
        puzzle: Puzzle,
        /// The move that led to the puzzle's start. A push that goes on in its direction costs nothing more.
        last_move: Option<Move>,
        tables: TablePolicy,
    },
    /// Judges legal moves that begin at the puzzle's start. The time limit is for all of them together.
    Review {
        puzzle: Puzzle,
        moves: Vec<Move>,
        extent: Extent,
        options: Options,
    },
    Study {
        puzzle: Puzzle,
        tables: TablePolicy,
        question: Question,
    },
    /// Draws the first board of the seed's sequence.
    Shuffle {
        goal: Board,
        difficulty: Difficulty,
        seed: u64,
    },
}

/// The result of a request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Response {
    Prepared,
    /// A shortest route, or the best one at the time limit.
    Solved(Solution),
    /// The board cannot reach its goal, or `Difficulty::distance` refuses the shuffle.
    Unsolvable,
    Hinted(Way),
    Reviewed(Review),
    Shuffled(Board),
    Found(Finding),
}

/// The best known way to finish a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Way {
    pub moves: Vec<Move>,
    /// No way adds fewer steps to the game than this.
    pub least_added: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub tables: TablePolicy,
    /// In seconds, for puzzles that are not always proven. Without one the search goes on to the proof.
    pub time_limit: Option<f64>,
}

impl Default for Options {
    fn default() -> Self {
        Self { tables: TablePolicy::Auto, time_limit: Some(10.0) }
    }
}

/// Which pattern databases, or tables, a solver may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TablePolicy {
    /// The small ones, until the searches have run long enough to repay the large.
    #[default]
    Auto,
    /// Only those that are built in a fraction of a second.
    Small,
    /// The large ones, which are ready before a search's clock starts, and any more that a long proof can use.
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum TableSize {
    Small,
    Large,
}

/// What is left of a proof of the best route.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Forecast {
    pub seconds: f64,
    /// The share of its nodes that it has searched, from 0 to 1.
    pub done: f32,
}

/// How the work on a request is going. The result is never an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    /// Tables are being built. `done` runs from 0 to 1.
    Building { size: TableSize, done: f32 },
    /// These tables now serve the request's shape and goal.
    Tables(TableSize),
    /// The exact search has ruled out every route shorter than `bound`.
    Searching { bound: usize, nodes: u64 },
    /// A shorter route or a higher lower bound, before the proof.
    Improved(Solution),
    /// Going on past the time limit would build tables of this size.
    TablesOffered { bytes: usize },
    /// There is none while the search lacks the tables that it was offered, since they would change it beyond
    /// recognition.
    Forecast(Forecast),
    /// The best route at the time limit. If the host's next answer is `Flow::KeepGoing` the search goes
    /// on, and if it is `Flow::Continue` this route is the result. The page's host pauses here.
    OutOfTime(Solution),
    /// All that a review has learnt so far.
    Reviewing(Review),
    /// What a study has found so far.
    Studying(Finding),
}
