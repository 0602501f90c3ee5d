//! The questions about a search, and their findings.

use serde::{Deserialize, Serialize};

use super::methods::{Heuristic, Method};
use crate::puzzle::{Move, Tile};
pub(crate) use crate::search::classic::{Expansion, Expansions};
pub(crate) use crate::search::{Finished, Held, Visit};

/// What weighted A* multiplies its heuristic by, unless it is told otherwise.
pub(crate) const USUAL_WEIGHT: f64 = 2.0;

/// One method, and what it may spend.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub method: Method,
    /// At least 1. Only weighted A* has a use for it.
    pub weight: f64,
    /// The bytes for a closed table.
    pub memory: usize,
    pub time_limit: Option<f64>,
}

impl Run {
    pub fn new(method: Method, memory: usize, time_limit: Option<f64>) -> Self {
        Self { method, weight: USUAL_WEIGHT, memory, time_limit }
    }
}

/// Time limits count the seconds of search and of getting large tables. So requests that take turns do not
/// hurt each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Question {
    /// Solves by one method. Its progress is also an `Effort`.
    Run(Run),
    /// A stretch of the visits of IDA*, which for this goes one branch at a time.
    Trace { heuristic: Heuristic, from: Cursor },
    /// The first expansions of A*, or of breadth-first search if there is no heuristic.
    Expand { heuristic: Option<Heuristic>, most: usize },
    /// The estimates of each position on a route, the start first.
    Explain { route: Vec<Move> },
    /// Counts the routes of `length` moves, which must be proven shortest. Its progress is also `Routes`.
    Count { length: usize, time_limit: Option<f64> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Finding {
    Effort(Effort),
    /// These two are `None` if the heuristic has no tables for the board.
    Trace(Option<Trace>),
    Expansions(Option<Expansions>),
    Estimates(Vec<Estimates>),
    Routes(Routes),
}

/// What a method has done so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Effort {
    /// Those that ended without a route. The rest of the nodes belong to the one under `bound`.
    pub iterations: Vec<Finished>,
    /// No route is shorter than this.
    pub bound: usize,
    /// The same by the method's own search, which without a heuristic or a proof may be less.
    pub own_bound: usize,
    pub nodes: u64,
    pub expanded: Option<u64>,
    pub seconds: f64,
    pub held: Held,
    pub table_bytes: usize,
    /// `None` while it runs.
    pub ending: Option<Ending>,
}

#[cfg(any(feature = "page", test))]
impl Effort {
    /// That of its route, once it has one.
    pub fn length(&self) -> Option<usize> {
        if let Some(Ending::Route(moves)) = &self.ending { Some(moves.len()) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Route(Vec<Move>),
    OutOfMemory,
    OutOfTime,
    NoTables,
}

impl Ending {
    /// Why there is no route, in the words of the JSON and the CSV.
    pub fn shortfall(&self) -> Option<&'static str> {
        match self {
            Self::Route(_) => None,
            Self::OutOfMemory => Some("out of memory"),
            Self::OutOfTime => Some("out of time"),
            Self::NoTables => Some("no tables"),
        }
    }
}

/// A place in a search. Iterations count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cursor {
    pub iteration: usize,
    /// How many of its visits to skip. Up to three more may be, unless an earlier `Trace` ended there.
    pub visits: u64,
}

/// A stretch of one iteration. A visit with `g + h` above the bound is cut, and one with `h` 0 is the goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trace {
    /// The iterations before it. They are fewer than asked for if the goal was met sooner.
    pub iterations: Vec<Finished>,
    pub bound: usize,
    pub start_estimate: usize,
    /// How many visits of the iteration come before the stretch.
    pub skipped: u64,
    /// The branch that ends in the last of those.
    pub branch: Vec<Visit>,
    /// The least `g + h` that was cut among them.
    pub least_cut: Option<usize>,
    pub visits: Vec<Visit>,
    pub sequel: Sequel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Sequel {
    MoreVisits,
    NextBound(usize),
    Route(Vec<Move>),
}

/// The four estimates of one position, and what they are made of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Estimates {
    /// For each cell, its tile's distance from home. The blank's is 0.
    pub distances: Vec<usize>,
    pub conflicts: Vec<Conflict>,
    /// The table groups of the plain view and of any mirrored one. Without tables there are none.
    pub views: Vec<Vec<Group>>,
}

#[cfg(any(feature = "page", test))]
impl Estimates {
    /// `None` if the heuristic has no tables for the board.
    pub fn of(&self, heuristic: Heuristic) -> Option<usize> {
        let manhattan = self.distances.iter().sum();
        match heuristic {
            Heuristic::Misplaced => Some(self.distances.iter().filter(|&&distance| distance > 0).count()),
            Heuristic::Manhattan => Some(manhattan),
            Heuristic::LinearConflict => {
                Some(manhattan + self.conflicts.iter().map(|line| 2 * line.must_leave).sum::<usize>())
            }
            Heuristic::Tables => {
                self.views.iter().map(|view| view.iter().map(|group| group.moves).sum()).max()
            }
        }
    }
}

/// Tiles that are in their home row or column, but in each other's way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Conflict {
    pub is_row: bool,
    pub tiles: Vec<Tile>,
    /// How many of them must step out and back.
    pub must_leave: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Group {
    pub tiles: Vec<u8>,
    /// The fewest moves of these tiles alone that bring them all home.
    pub moves: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Routes {
    pub count: u64,
    /// The first hundred.
    pub examples: Vec<Vec<Move>>,
    /// Until then, and after a time limit, `count` is only a lower bound.
    pub is_complete: bool,
}
