//! One game: a puzzle, and all that has been played and learnt of it.

use super::{Answer, History};
use crate::engine::Solution;
use crate::puzzle::{Goal, Puzzle, Random, Shape};

#[derive(Clone, Debug)]
pub(super) struct Round {
    pub puzzle: Puzzle,
    /// The goal as it was chosen, so that a named one carries over to another size.
    pub goal: Goal,
    /// Whether the board is a shuffle, rather than one that the player brought.
    pub dealt: bool,
    pub history: History,
    /// Kept while the board is off its route, so that Undo brings it back.
    pub answer: Option<Answer>,
    pub shortest: Option<Shortest>,
}

/// What is proven of the distance from the start to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shortest {
    AtLeast(usize),
    Exactly(usize),
}

impl Round {
    pub fn new(puzzle: Puzzle, goal: Goal) -> Self {
        let history = History::new(puzzle.start().clone());
        Self { puzzle, goal, dealt: false, history, answer: None, shortest: None }
    }

    /// A board drawn uniformly from the solvable ones that are not solved already.
    pub fn shuffled(shape: Shape, goal: &Goal, seed: u64) -> Self {
        let goal = goal_for(shape, goal);
        let home = goal.board(shape).expect("the goal has this shape");
        let mut random = Random::new(seed);
        let start = std::iter::repeat_with(|| random.board(&home)).find(|board| *board != home);
        let puzzle = start.and_then(|start| Puzzle::new(start, &goal).ok());
        Self { dealt: true, ..Self::new(puzzle.expect("a shuffle keeps the goal's shape"), goal) }
    }

    /// The present position with another goal. A shuffle that cannot reach it is dealt again, but
    /// the player's own board stays, since its being unsolvable is the answer that they came for.
    pub fn with_goal(&self, goal: Goal, seed: u64) -> Self {
        let shape = if let Goal::Board(board) = &goal { board.shape() } else { self.puzzle.shape() };
        match Puzzle::new(self.history.board().clone(), &goal) {
            Ok(puzzle) if puzzle.is_solvable() || !self.dealt => {
                Self { dealt: self.dealt, ..Self::new(puzzle, goal) }
            }
            _ => Self::shuffled(shape, &goal, seed),
        }
    }

    pub fn learn_shortest(&mut self, from_start: &Solution) {
        let claim = if from_start.is_optimal() { Shortest::Exactly } else { Shortest::AtLeast };
        self.shortest = self.shortest.max(Some(claim(from_start.lower_bound)));
    }
}

/// A goal that is a board fits one shape only; any other shape gets the default.
pub(super) fn goal_for(shape: Shape, goal: &Goal) -> Goal {
    if goal.board(shape).is_ok() { goal.clone() } else { Goal::default() }
}
