//! One request in, a stream of events out. The engine picks the method and owns the tables.

mod anytime;
mod difficulty;
mod host;
mod improver;
mod kit;
mod ladder;
mod proof;
mod protocol;
mod review;
mod reviewer;
mod session;
mod shelf;
mod shuffle;
pub(crate) mod study;
#[cfg(test)]
mod tests;
mod workshop;

pub(crate) use difficulty::{Difficulty, DistanceError};
pub(crate) use host::{Flow, Host};
pub use protocol::Solution;
pub(crate) use protocol::*;
pub(crate) use review::{Distance, Extent, Review};

use crate::puzzle::Puzzle;
use crate::search::{Arena, Task};
use anytime::Anytime;
use ladder::Ladders;
use proof::Proof;
use session::{Session, Stopped};

/// The memory that the engine may take without being asked to, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    /// For tables, including the working space of the one being built.
    pub tables: usize,
    /// For the beams of all the requests that run at once.
    pub beam: usize,
}

impl Limits {
    /// Keeps the whole program under 250 MB, which a phone allows.
    pub const MODEST: Self = Self { tables: 135_000_000, beam: 80_000_000 };
    /// Room for the largest tables.
    pub const AMPLE: Self = Self { tables: 700_000_000, beam: 100_000_000 };
}

/// Serves any number of requests, also at the same time.
pub(crate) struct Engine {
    ladders: Ladders,
    beam_memory: usize,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Limits::MODEST)
    }
}

impl Engine {
    pub fn new(limits: Limits) -> Self {
        Self { ladders: Ladders::new(limits.tables), beam_memory: limits.beam }
    }

    /// Serves one request to its end, or until the host stops it.
    pub async fn run(&self, request: Request, host: &impl Host) {
        let session = Session::new(host);
        let (Ok(()) | Err(Stopped)) = match request {
            Request::Prepare { goal, tables } => {
                self.ladders.prepare(Arena::folded(&goal), tables, &session).await
            }
            Request::Solve { puzzle, .. }
            | Request::Review { puzzle, .. }
            | Request::Study { puzzle, .. }
                if !puzzle.is_solvable() =>
            {
                return session.emit(Event::Unsolvable);
            }
            Request::Solve { puzzle, options } => self
                .solve(&puzzle, &options, &session)
                .await
                .map(|proven| session.emit(Event::Solved(proven))),
            Request::Review { puzzle, moves, extent, options } => {
                self.review(&puzzle, &moves, extent, &options, &session).await
            }
            Request::Study { puzzle, tables, question } => {
                study::Study { ladders: &self.ladders, puzzle: &puzzle, tables, session: &session }
                    .answer(question)
                    .await
            }
            Request::Shuffle { goal, difficulty, seed, count } => {
                let Ok(distance) = difficulty.distance(&goal) else { return };
                shuffle::shuffle(&self.ladders, &goal, distance, (seed, count), &session).await
            }
        };
    }

    /// The puzzle must be solvable. Only an errand can end with a route that is not proven.
    async fn solve(
        &self,
        puzzle: &Puzzle,
        options: &Options,
        session: &Session<'_, impl Host>,
    ) -> Result<Solution, Stopped> {
        let task = Task::folded(puzzle);
        if puzzle.shape().cells() > ALWAYS_PROVEN_CELLS {
            return Anytime::new(puzzle, &task, self.beam_memory, session).run(&self.ladders, options).await;
        }
        let mut proof = Proof::begin(&self.ladders, &task, options.tables, session).await?;
        let moves = task.unfold(&proof.finish(session).await?);
        assert!(puzzle.is_solved_by(&moves), "a route must reach the goal");
        Ok(Solution {
            lower_bound: moves.len(),
            moves,
            nodes: proof.nodes(),
            seconds: session.search_seconds(),
        })
    }
}
