//! A solution laid out for playback.

use crate::engine::Solution;
use crate::puzzle::{Board, Move, reversed};

/// A move as a person sees it: a tile, and the way that the **tile** goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    pub tile: u8,
    pub direction: Move,
}

impl Slide {
    /// Moves the blank of `board`, if the move is legal.
    pub(super) fn make(board: &mut Board, step: Move) -> Option<Self> {
        Some(Self { tile: board.slide(step)?, direction: step.opposite() })
    }
}

/// A route has no cursor. The place on it is looked up from the board, so the two cannot disagree,
/// whether the player steps, plays by hand or undoes.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    solution: Solution,
    slides: Vec<Slide>,
    /// The start, then the position after each move.
    positions: Vec<Board>,
}

impl Route {
    /// Fails if a move is illegal.
    pub(super) fn new(start: &Board, solution: Solution) -> Option<Self> {
        let mut board = start.clone();
        let mut positions = vec![board.clone()];
        let mut slides = Vec::new();
        for &step in &solution.moves {
            slides.push(Slide::make(&mut board, step)?);
            positions.push(board.clone());
        }
        Some(Self { solution, slides, positions })
    }

    pub fn start(&self) -> &Board {
        &self.positions[0]
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    pub fn slides(&self) -> &[Slide] {
        &self.slides
    }

    /// Takes over the floor and the effort of a search from the same start.
    pub(super) fn learn_from(&mut self, other: &Solution) {
        self.solution.lower_bound = self.solution.lower_bound.max(other.lower_bound);
        (self.solution.nodes, self.solution.seconds) = (other.nodes, other.seconds);
    }

    /// The blank's moves from one place on the route to another, in either direction.
    pub(super) fn walk(&self, from: usize, to: usize) -> Vec<Move> {
        let moves = &self.solution.moves;
        if from <= to { moves[from..to].to_vec() } else { reversed(&moves[to..from]) }
    }

    /// How many of the route's moves lead to `board`.
    pub(super) fn place_of(&self, board: &Board) -> Option<usize> {
        self.positions.iter().rposition(|position| position == board)
    }
}
