//! A solution laid out for playback.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::engine::Solution;
use crate::game::playback::Steps;
use crate::puzzle::{Board, Move, reversed};

/// A route has no cursor. The place on it is looked up from the board, so the two cannot disagree,
/// whether the player steps, plays by hand or undoes.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    start: Board,
    solution: Solution,
    steps: Rc<Steps>,
    /// Made on first need, since the routes of earlier games are seldom looked at.
    places: Rc<OnceCell<HashMap<Board, usize>>>,
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.solution == other.solution
    }
}

impl Route {
    /// The solution's moves must be legal from `start`.
    pub fn new(start: Board, solution: Solution) -> Self {
        let steps = Rc::new(Steps::new(&start, &solution.moves, solution.metric));
        Self { steps, start, solution, places: Rc::default() }
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    pub fn steps(&self) -> &Rc<Steps> {
        &self.steps
    }

    /// The place where it ends.
    pub fn end(&self) -> usize {
        self.solution.moves.len()
    }

    /// How many of the route's moves lead to `board`.
    pub fn place_of(&self, board: &Board) -> Option<usize> {
        let places = self.places.get_or_init(|| {
            let mut moves = self.solution.moves.iter();
            std::iter::successors(Some(self.start.clone()), |board| board.after(*moves.next()?))
                .zip(0..)
                .collect()
        });
        places.get(board).copied()
    }

    /// The blank's moves from one place on the route to another, in either direction.
    pub fn moves_between(&self, from: usize, to: usize) -> Vec<Move> {
        let moves = &self.solution.moves;
        if from <= to { moves[from..to].to_vec() } else { reversed(&moves[to..from]) }
    }

    pub fn steps_between(&self, from: usize, to: usize) -> usize {
        self.solution.metric.length(&self.solution.moves[from.min(to)..from.max(to)])
    }

    /// Takes over the lower bound and the effort of a later search from the same start.
    pub(super) fn learn_from(&mut self, other: &Solution) {
        self.solution.lower_bound = self.solution.lower_bound.max(other.lower_bound);
        // An assistant counts no nodes, and its clock starts late.
        if other.nodes > 0 {
            (self.solution.nodes, self.solution.seconds) = (other.nodes, other.seconds);
        }
    }
}
