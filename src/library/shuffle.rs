//! Random solvable boards.

use pollster::block_on;

use super::{SolveError, Solver};
use crate::engine::{Difficulty, Shuffler};
use crate::puzzle::Puzzle;

/// The boards of one seed. They end only if the watcher cancels a search.
pub struct Shuffles<'a> {
    solver: &'a Solver,
    like: Puzzle,
    shuffler: Shuffler,
}

impl Solver {
    /// Random puzzles with the goal and the rules of `like`. A seed gives the same boards in every release.
    pub fn shuffle(
        &self,
        like: &Puzzle,
        difficulty: Difficulty,
        seed: u64,
    ) -> Result<Shuffles<'_>, SolveError> {
        Ok(Shuffles { solver: self, like: like.clone(), shuffler: shuffler(like, difficulty, seed)? })
    }
}

pub(crate) fn shuffler(like: &Puzzle, difficulty: Difficulty, seed: u64) -> Result<Shuffler, SolveError> {
    if difficulty != Difficulty::Random && !like.rules().is_classic() {
        return Err(SolveError::OtherRules);
    }
    Shuffler::new(like.goal().clone(), difficulty, seed)
        .map_err(|error| SolveError::TooFar(error.to_string()))
}

impl Shuffles<'_> {
    /// The proven length of each board's shortest route, or `None` if that is left to chance.
    pub fn distance(&self) -> Option<usize> {
        self.shuffler.distance()
    }
}

impl Iterator for Shuffles<'_> {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        let board =
            block_on(self.solver.engine.shuffle(&mut self.shuffler, &self.solver.surroundings.host()));
        Some(self.like.with_start(board.ok()?))
    }
}
