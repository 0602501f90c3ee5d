//! The solver: its settings, and solving.

use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use super::host::Surroundings;
use super::{Method, Progress, SolveError};
use crate::engine::{Engine, Limits, Options, Solution, TablePolicy, row_by_row};
use crate::puzzle::{Board, BoardError, Goal, Puzzle};
use crate::search::memory;

/// Under a memory limit, there is one thread for each this many bytes.
const BYTES_PER_THREAD: usize = 24_000_000;

/// The beams' memory is for all the calls that run at once.
const AMPLE: Limits = Limits { beam: 450_000_000, ..Limits::AMPLE };

/// Solves boards, and keeps the tables that it builds for the next.
///
/// Unless it is told otherwise, it writes no files, stays under 250 MB, and runs each search on its caller's
/// thread. One solver can serve several threads at once.
#[derive(Default)]
pub struct Solver {
    pub(super) engine: Engine,
    pub(super) options: Options,
    pub(super) surroundings: Surroundings,
}

// A watcher is called between slices of work, so its panic leaves the solver whole.
impl UnwindSafe for Solver {}
impl RefUnwindSafe for Solver {}

impl Solver {
    /// A solver that gives boards above 16 cells ten seconds each.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the time for each board above 16 cells. With `None` the search goes on to the proof, which
    /// can take years. Smaller boards are always proven.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Option<Duration>) -> Self {
        self.options.time_limit = limit.map(|limit| limit.as_secs_f64());
        self
    }

    /// Chooses the tables.
    #[must_use]
    pub fn with_tables(mut self, tables: TablePolicy) -> Self {
        self.options.tables = tables;
        self
    }

    /// Allows about 1 GB, for the largest tables and wider beams.
    #[must_use]
    pub fn with_ample_memory(self) -> Self {
        Self { engine: Engine::new(AMPLE), ..self }
    }

    /// Allows as much, and tables of up to that many bytes. A 5×5 proof of many minutes can use 2 GB.
    #[must_use]
    pub fn with_table_memory(self, bytes: usize) -> Self {
        Self { engine: Engine::new(Limits { tables: bytes, ..AMPLE }), ..self }
    }

    /// Lets the searches use that many threads, their callers' included. Calls that run at once share them.
    /// Wasm has only the one.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        let threads = if cfg!(target_family = "wasm") { 1 } else { threads };
        self.surroundings.threads =
            memory::spare().map_or(threads, |spare| threads.min(spare / BYTES_PER_THREAD));
        self
    }

    /// Saves tables in a folder, and looks for them there. It is made if need be. Wasm has no folders.
    #[cfg(not(target_family = "wasm"))]
    #[must_use]
    pub fn with_cache_folder(mut self, folder: impl Into<std::path::PathBuf>) -> Self {
        self.surroundings.cache = Some(super::cache::Cache::new(folder.into()));
        self
    }

    /// Has `watcher` called about every ten milliseconds of work, on the thread that asked for the work.
    /// Breaking cancels that work. Tables are kept, even half-built ones.
    #[must_use]
    pub fn with_watcher(
        mut self,
        watcher: impl Fn(&Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.surroundings.watcher = Some(Box::new(watcher));
        self
    }

    /// How many threads the searches use. A limit on the process's memory can make that fewer than were asked for.
    pub fn threads(&self) -> usize {
        self.surroundings.threads.max(1)
    }

    /// Why a table could not be saved, if that has happened. It costs time, and changes no answer.
    pub fn cache_error(&self) -> Option<&str> {
        self.surroundings.cache_error.get().map(String::as_str)
    }

    /// The best route found, or `None` if the board cannot reach the goal.
    ///
    /// Fails only if the goal is a board of another shape.
    pub fn solve(&self, board: &Board, goal: &Goal) -> Result<Option<Solution>, BoardError> {
        Ok(self.solve_puzzle(&Puzzle::new(board.clone(), goal)?))
    }

    /// The same under any rules. A search that is cancelled still gives a route, with an honest lower bound.
    pub fn solve_puzzle(&self, puzzle: &Puzzle) -> Option<Solution> {
        match self.run(puzzle, Method::default()) {
            Ok(outcome) => outcome.solution,
            Err(SolveError::Cancelled) => Some(row_by_row(puzzle)),
            Err(_) => None,
        }
    }
}
