//! Judging someone's moves.

use pollster::block_on;

use super::{SolveError, Solver};
use crate::engine::{Extent, Review};
use crate::puzzle::{Move, Puzzle, Step};

/// How some moves compare with a shortest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// No route of the board is shorter than this.
    pub lower_bound: usize,
    /// The length of the best route that is known.
    pub upper_bound: usize,
    /// The first move that does not bring the goal nearer, counted from 1, or the first push if the puzzle counts
    /// those. `None` if there is none, or if the search could not prove which is the first.
    pub first_detour: Option<usize>,
    /// The tile that should have slid instead, and its direction. `None` if the board was solved already.
    pub better_slide: Option<(u8, Move)>,
}

impl Check {
    pub(crate) fn of(puzzle: &Puzzle, review: &Review) -> Self {
        let (start, detour) = (review.distances[0], review.first_detour());
        let better_slide = detour.and_then(|index| better_slide(puzzle, review, index));
        let first_detour = detour.map(|index| index + 1);
        Self { lower_bound: start.least, upper_bound: start.most, first_detour, better_slide }
    }

    /// The length of the shortest route, if that is proven.
    pub fn shortest(&self) -> Option<usize> {
        (self.lower_bound == self.upper_bound).then_some(self.upper_bound)
    }
}

impl Solver {
    /// Judges moves of the blank, as far as the first illegal one. [`Puzzle::read_moves`] gets them from text.
    pub fn check(&self, puzzle: &Puzzle, moves: &[Move]) -> Result<Check, SolveError> {
        let host = self.surroundings.host();
        let review = block_on(self.engine.review(puzzle, moves, Extent::FirstDetour, &self.options, &host));
        Ok(Check::of(puzzle, &review.or(Err(SolveError::Cancelled))?.ok_or(SolveError::Unsolvable)?))
    }
}

fn better_slide(puzzle: &Puzzle, review: &Review, index: usize) -> Option<(u8, Move)> {
    let made: Vec<_> = review.steps[..index].iter().copied().flat_map(Step::moves).collect();
    let (step, mut board) = (review.better_step(index)?, puzzle.start().after_all(&made)?);
    Some((step.moves().map(|direction| board.slide(direction)).last()??.number(), step.direction.opposite()))
}
