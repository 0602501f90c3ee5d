//! The way that a person solves: a row at a time, the last two rows a column at a time, and a final turn.
//!
//! Each move follows from the position by a rule that a lesson can put into words. Nothing looks ahead for
//! a shorter route. So the method can go on from any position, and a plan's tail is the plan from there.

mod manoeuvre;
mod order;
mod targets;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};

#[cfg(feature = "page")]
pub(crate) use manoeuvre::Carry;
pub(crate) use manoeuvre::Manoeuvre;
#[cfg(any(feature = "page", test))]
pub(crate) use manoeuvre::Reason;
pub(crate) use order::Aim;
use targets::Targets;

use crate::puzzle::{Board, Move, Puzzle, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub moves: Vec<Move>,
    /// Every stage of this shape and goal, also those that need no move.
    pub stages: Vec<Stage>,
}

/// The tiles of a stage are home when it ends, and never move again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub aim: Aim,
    /// Those on its cells when it ends. By luck they may be look-alikes of the ones that it set out to bring.
    pub tiles: Vec<Tile>,
    /// Its part of the plan's moves.
    pub moves: Range<usize>,
    steps: Vec<Step>,
    /// Which look-alike tile is meant for which cell, while it lasts.
    goal: Board,
}

impl Stage {
    /// The tiles that it sets out to bring home, in the order of their cells.
    #[cfg(any(feature = "page", test))]
    pub fn wanted_tiles(&self) -> Vec<Tile> {
        tiles_on(&self.aim.cells(), &self.goal)
    }
}

fn tiles_on(cells: &[usize], board: &Board) -> Vec<Tile> {
    cells.iter().map(|&cell| board.tile_on(cell)).filter(|&tile| !tile.is_blank()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    manoeuvre: Manoeuvre,
    /// How many of the plan's moves are made when it ends.
    end: usize,
}

/// What a learner was doing when they left a plan, as far as the board cannot show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Intent {
    /// Which look-alike tile was meant for which cell.
    goal: Board,
    stage: usize,
    /// Whether a stuck tile was being freed. Half way out, it does not look stuck, but soon would be again.
    is_freeing: bool,
}

impl Plan {
    /// `None` if the puzzle is unsolvable, or if the `intent` is not one for this puzzle.
    pub fn new(puzzle: &Puzzle, intent: Option<&Intent>) -> Option<Self> {
        let mut targets = Targets::new(puzzle, intent.map(|intent| &intent.goal))?;
        let (mut board, mut moves, mut stages) = (puzzle.start().clone(), Vec::new(), Vec::new());
        let mut fixed = vec![false; board.cells().len()];
        for (index, aim) in order::aims(targets.goal()).into_iter().enumerate() {
            let (begin, cells, mut steps) = (moves.len(), aim.cells(), Vec::<Step>::new());
            if intent.is_none_or(|intent| index > intent.stage) {
                targets.choose_nearest(&cells, &board, &fixed);
            }
            let goal = targets.goal().clone();
            let mut is_freeing = intent.is_some_and(|intent| intent.is_freeing && index == intent.stage);
            while !targets.accept(&cells, &board, &fixed) {
                let manoeuvre = Manoeuvre::choose(aim, &board, &goal, is_freeing);
                is_freeing = manoeuvre.is_freeing();
                let step = manoeuvre.next_move(&board, &fixed);
                board.slide(step);
                moves.push(step);
                steps.pop_if(|last| last.manoeuvre == manoeuvre);
                steps.push(Step { manoeuvre, end: moves.len() });
            }
            cells.iter().for_each(|&cell| fixed[cell] = true);
            stages.push(Stage {
                aim,
                tiles: tiles_on(&cells, &board),
                moves: begin..moves.len(),
                steps,
                goal,
            });
        }
        Some(Self { moves, stages })
    }

    /// The stage's index and the manoeuvre after `place` of the moves. There are none at the end.
    #[cfg(any(feature = "page", test))]
    pub fn at(&self, place: usize) -> Option<(usize, Manoeuvre)> {
        let index = self.stages.iter().position(|stage| stage.moves.contains(&place))?;
        Some((index, self.stages[index].steps.iter().find(|step| place < step.end)?.manoeuvre))
    }

    /// What the next plan should keep to, if the learner leaves this one after `place` of its moves.
    #[cfg(any(feature = "page", test))]
    pub fn intent_at(&self, place: usize) -> Option<Intent> {
        let (stage, manoeuvre) = self.at(place)?;
        Some(Intent { goal: self.stages[stage].goal.clone(), stage, is_freeing: manoeuvre.is_freeing() })
    }
}
