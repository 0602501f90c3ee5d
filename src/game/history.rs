//! The positions played so far. They never change, so Undo and Redo only move an index.

use std::rc::Rc;

use super::Slide;
use crate::puzzle::{Board, Move};

#[derive(Clone, Debug)]
pub(super) struct History {
    start: Board,
    steps: Vec<Rc<Step>>,
    /// The steps before this index are made; the rest can be redone.
    made: usize,
}

#[derive(Debug)]
struct Step {
    slide: Slide,
    after: Board,
    /// One gesture can push a line of tiles, and one Undo takes it all back.
    continues_push: bool,
}

impl History {
    pub fn new(start: Board) -> Self {
        Self { start, steps: Vec::new(), made: 0 }
    }

    /// Fails if a move is illegal, or if there are fewer than `made`.
    pub fn of_pushes(start: Board, pushes: &[Vec<Move>], made: usize) -> Option<Self> {
        let mut history = Self::new(start);
        for push in pushes {
            for (index, &step) in push.iter().enumerate() {
                history.step(step, index > 0)?;
            }
        }
        (made <= history.made).then_some(Self { made, ..history })
    }

    /// The blank's moves, gesture by gesture, with those that can be redone.
    pub fn pushes(&self) -> impl Iterator<Item = Vec<Move>> {
        self.steps.chunk_by(|_, next| next.continues_push).map(blank_moves)
    }

    /// The blank's moves from the start to the position now shown.
    pub fn moves(&self) -> Vec<Move> {
        blank_moves(&self.steps[..self.made])
    }

    /// Whether it begins with all the moves of `other`. Both count those that can be redone.
    pub fn goes_on_from(&self, other: &Self) -> bool {
        blank_moves(&self.steps).starts_with(&blank_moves(&other.steps))
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn board(&self) -> &Board {
        self.after(self.made)
    }

    pub fn moves_made(&self) -> usize {
        self.made
    }

    pub fn last_slide(&self) -> Option<Slide> {
        self.steps[..self.made].last().map(|step| step.slide)
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.steps.len()
    }

    /// Moves the blank `count` cells, or as far as the edge.
    pub fn push(&mut self, step: Move, count: usize) {
        (0..count).try_for_each(|index| self.step(step, index > 0));
    }

    /// Makes a move, but erases the last one if this is its reverse: rewinding a route is not play.
    pub fn retrace(&mut self, step: Move) {
        if self.last_slide().is_some_and(|last| last.direction == step) {
            self.made -= 1;
            self.steps.truncate(self.made);
        } else {
            self.push(step, 1);
        }
    }

    pub fn undo(&mut self) {
        self.made = self.steps[..self.made].iter().rposition(|step| !step.continues_push).unwrap_or(0);
    }

    pub fn redo(&mut self) {
        if let Some((_, later)) = self.steps[self.made..].split_first() {
            self.made += 1 + later.iter().take_while(|step| step.continues_push).count();
        }
    }

    /// Becomes these legal moves from the start, with `made` of them made.
    pub fn show(&mut self, moves: &[Move], made: usize) {
        if blank_moves(&self.steps) != moves {
            self.made = 0;
            moves.iter().for_each(|&step| self.push(step, 1));
        }
        self.made = made;
    }

    fn step(&mut self, step: Move, continues_push: bool) -> Option<()> {
        let mut after = self.board().clone();
        let slide = Slide::make(&mut after, step)?;
        self.steps.truncate(self.made);
        self.steps.push(Rc::new(Step { slide, after, continues_push }));
        self.made += 1;
        Some(())
    }

    fn after(&self, moves: usize) -> &Board {
        self.steps[..moves].last().map_or(&self.start, |step| &step.after)
    }
}

fn blank_moves(steps: &[Rc<Step>]) -> Vec<Move> {
    steps.iter().map(|step| step.slide.direction.opposite()).collect()
}
