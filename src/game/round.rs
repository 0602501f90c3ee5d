//! One game: a puzzle, and all that has been played and learnt of it.

use serde::{Deserialize, Serialize};

use super::{Answer, Deal, Guide, History, Replay, SEED_LIMIT, SeedSource};
use crate::engine::Difficulty;
use crate::puzzle::{Board, Goal, Puzzle, Random, Shape};

#[derive(Clone, Debug)]
pub(super) struct Round {
    pub puzzle: Puzzle,
    pub is_solvable: bool,
    /// The goal as it was chosen, so that a named one carries over to another size.
    pub goal: Goal,
    /// Whether the board comes from a shuffle, rather than from the player.
    pub dealt: bool,
    /// The shuffle, unless the board has been given another goal since.
    pub deal: Option<Deal>,
    pub history: History,
    /// Kept while the board is off its route, so that Undo brings it back.
    pub answer: Option<Answer>,
    pub shortest: Option<Shortest>,
    pub guide: Guide,
    pub review: Option<Replay>,
    pub milliseconds: u32,
    /// Whether a hint, a route or the coach came before the finish.
    pub helped: bool,
    pub finished: bool,
    pub set_a_best: bool,
}

/// What is proven of the distance from the start to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shortest {
    AtLeast(usize),
    Exactly(usize),
}

impl Round {
    pub fn new(puzzle: Puzzle, goal: Goal) -> Self {
        Self {
            history: History::new(puzzle.start().clone()),
            is_solvable: puzzle.is_solvable(),
            puzzle,
            goal,
            dealt: false,
            deal: None,
            answer: None,
            shortest: None,
            guide: Guide::default(),
            review: None,
            milliseconds: 0,
            helped: false,
            finished: false,
            set_a_best: false,
        }
    }

    pub fn brought(board: Board, goal: &Goal) -> Self {
        let goal = goal_for(board.shape(), goal);
        Self::new(Puzzle::new(board, &goal).expect("the goal has the board's shape"), goal)
    }

    /// A board drawn uniformly from the solvable ones. A seed that draws the goal gives way to the next.
    pub fn shuffled(shape: Shape, goal: &Goal, seed: u64) -> Self {
        let home = goal_for(shape, goal).board(shape).expect("the goal has this shape");
        let start = Random::new(seed).board(&home);
        if start == home {
            return Self::shuffled(shape, goal, (seed + 1) % SEED_LIMIT);
        }
        let deal = Deal { difficulty: Difficulty::Random, seed, source: SeedSource::Chance };
        Self { dealt: true, deal: Some(deal), ..Self::brought(start, goal) }
    }

    /// Whether replacing this game would throw away any work.
    pub fn has_progress(&self) -> bool {
        (!self.history.is_empty() || self.answer.is_some()) && self.history.board() != self.puzzle.goal()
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

    pub fn learn_shortest(&mut self, floor: usize, is_proven: bool) {
        let claim = if is_proven { Shortest::Exactly } else { Shortest::AtLeast };
        self.shortest = self.shortest.max(Some(claim(floor)));
    }
}

/// A goal that is a board fits one shape only; any other shape gets the default.
pub(super) fn goal_for(shape: Shape, goal: &Goal) -> Goal {
    if goal.board(shape).is_ok() { goal.clone() } else { Goal::default() }
}
