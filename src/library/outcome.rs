//! Solving by a chosen method, with all that it took.

use std::fmt;
use std::ops::Range;

use pollster::block_on;

use super::host::CallHost;
use super::method::Approach;
use super::{Method, SolveError, Solver};
use crate::by_hand::Plan;
use crate::engine::study::{Ending, Run};
use crate::engine::{Host, Options, Solution, TablePolicy, row_by_row, time_limit_for};
use crate::puzzle::Puzzle;

/// The memory for the closed table of a textbook method that has one.
const CLOSED_TABLE_BYTES: usize = 400_000_000;

/// What a method made of a board.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` if the method stopped without a route.
    pub solution: Option<Solution>,
    /// Why a textbook method did not finish.
    pub stopped: Option<Limit>,
    /// No route is shorter than this.
    pub lower_bound: usize,
    /// The positions generated.
    pub nodes: u64,
    /// The time spent searching, without making tables.
    pub seconds: f64,
    /// The most that a textbook method held at once.
    pub peak: Option<Peak>,
    /// The parts of a route that is made `by-hand`.
    pub stages: Option<Vec<Stage>>,
    /// About how many seconds a proof would still have taken, if that is known.
    pub proof_seconds: Option<f64>,
    /// How many shortest routes there are, if [`Solver::run_and_count`] could tell.
    pub shortest_routes: Option<u64>,
}

/// What stopped a method. Its text is a few words, such as `out of time`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The time limit.
    Time,
    /// Its budget of 400 MB, or the system's limit.
    Memory,
    /// It needs tables, and there are none for this shape within the solver's settings.
    NoTables,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = match self {
            Self::Time => Ending::OutOfTime,
            Self::Memory => Ending::OutOfMemory,
            Self::NoTables => Ending::NoTables,
        };
        f.pad(ending.shortfall().unwrap_or_default())
    }
}

/// The most that a search held at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Peak {
    /// How many positions.
    pub positions: usize,
    /// Their memory, and that of any tables.
    pub bytes: usize,
}

/// A part of a route, after which some tiles are home for good.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// Those tiles.
    pub tiles: Vec<u8>,
    /// Which of the route's moves it has.
    pub moves: Range<usize>,
}

impl Outcome {
    pub(crate) fn of(solution: Solution) -> Self {
        let Solution { lower_bound, nodes, seconds, .. } = solution;
        Self { solution: Some(solution), lower_bound, nodes, seconds, ..Self::default() }
    }
}

impl Solver {
    /// Solves by that method. One that proves its routes has no time limit up to 16 cells.
    ///
    /// A textbook method has no route until it ends, so at the time limit one made row by row stands in.
    pub fn run(&self, puzzle: &Puzzle, method: Method) -> Result<Outcome, SolveError> {
        self.run_on(puzzle, method, &self.surroundings.host())
    }

    /// The same, and then counts the shortest routes within what is left of the time limit.
    pub fn run_and_count(&self, puzzle: &Puzzle, method: Method) -> Result<Outcome, SolveError> {
        let host = self.surroundings.host();
        if !puzzle.rules().is_classic() {
            return Err(SolveError::OtherRules);
        } else if self.options.tables == TablePolicy::Large && puzzle.is_solvable() {
            block_on(self.engine.prepare(puzzle, TablePolicy::Large, &host))
                .or(Err(SolveError::Cancelled))?;
        }
        let began = host.now();
        let mut outcome = self.run_on(puzzle, method, &host)?;
        if let Some(shortest) = outcome.solution.as_ref().filter(|solution| solution.is_optimal()) {
            let time_limit = self.options.time_limit.map(|limit| limit - (host.now() - began));
            let options = Options { time_limit, ..self.options };
            let routes = block_on(self.engine.count_routes(puzzle, shortest.length(), &options, &host));
            outcome.shortest_routes =
                routes.ok().flatten().filter(|routes| routes.is_complete).map(|routes| routes.count);
        }
        Ok(outcome)
    }

    /// For comparing methods. A textbook method keeps to the time limit on a board of any size, and nothing
    /// stands in for its route.
    pub fn measure(&self, puzzle: &Puzzle, method: Method) -> Result<Outcome, SolveError> {
        self.outcome(puzzle, method, self.options.time_limit, &self.surroundings.host())
    }

    fn run_on(&self, puzzle: &Puzzle, method: Method, host: &CallHost) -> Result<Outcome, SolveError> {
        let time_limit = match method.approach {
            Approach::Textbook(method) if method.is_optimal() => {
                time_limit_for(puzzle, self.options.time_limit)
            }
            _ => self.options.time_limit,
        };
        let mut outcome = self.outcome(puzzle, method, time_limit, host)?;
        if outcome.stopped == Some(Limit::Time) {
            let (stand_in, Outcome { nodes, seconds, .. }) = (row_by_row(puzzle), &outcome);
            let lower_bound = stand_in.lower_bound.max(outcome.lower_bound);
            outcome.solution = Some(Solution { lower_bound, nodes: *nodes, seconds: *seconds, ..stand_in });
            outcome.lower_bound = lower_bound;
        }
        Ok(outcome)
    }

    /// `time_limit` is for a textbook method.
    fn outcome(
        &self,
        puzzle: &Puzzle,
        Method { approach, weight, .. }: Method,
        time_limit: Option<f64>,
        host: &CallHost,
    ) -> Result<Outcome, SolveError> {
        match approach {
            Approach::Auto => {
                let solution = match block_on(self.engine.solve(puzzle, &self.options, host)) {
                    Ok(solution) => solution.ok_or(SolveError::Unsolvable)?,
                    Err(stopped) => stopped.best.ok_or(SolveError::Cancelled)?,
                };
                Ok(Outcome { proof_seconds: host.progress.get().proof_seconds, ..Outcome::of(solution) })
            }
            Approach::Textbook(_) if !puzzle.rules().is_classic() => Err(SolveError::OtherRules),
            Approach::Textbook(method) => {
                self.by_textbook(puzzle, Run { method, weight, memory: CLOSED_TABLE_BYTES, time_limit }, host)
            }
            Approach::ByHand => {
                let Plan { moves, stages } = Plan::new(puzzle, None).ok_or(SolveError::Unsolvable)?;
                let stages = stages.into_iter().map(|stage| Stage {
                    tiles: stage.tiles.iter().map(|tile| tile.number()).collect(),
                    moves: stage.moves,
                });
                let solution = Solution { seconds: host.now(), ..Solution::unsearched(puzzle, moves) };
                Ok(Outcome { stages: Some(stages.collect()), ..Outcome::of(solution) })
            }
        }
    }

    fn by_textbook(&self, puzzle: &Puzzle, run: Run, host: &CallHost) -> Result<Outcome, SolveError> {
        let effort = block_on(self.engine.run_method(puzzle, run, self.options.tables, host));
        let effort = effort.or(Err(SolveError::Cancelled))?.ok_or(SolveError::Unsolvable)?;
        let (lower_bound, nodes, seconds) = (effort.bound, effort.nodes, effort.seconds);
        let (solution, stopped) = match effort.ending.ok_or(SolveError::Cancelled)? {
            Ending::Route(moves) => {
                (Some(Solution { moves, lower_bound, nodes, seconds, metric: puzzle.metric() }), None)
            }
            Ending::OutOfTime => (None, Some(Limit::Time)),
            Ending::OutOfMemory => (None, Some(Limit::Memory)),
            Ending::NoTables => (None, Some(Limit::NoTables)),
        };
        let peak =
            Some(Peak { positions: effort.held.positions, bytes: effort.held.bytes + effort.table_bytes });
        Ok(Outcome { solution, stopped, lower_bound, nodes, seconds, peak, ..Outcome::default() })
    }
}
