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
        for index in 0..count {
            let mut after = self.board().clone();
            let Some(slide) = Slide::make(&mut after, step) else { return };
            self.steps.truncate(self.made);
            self.steps.push(Rc::new(Step { slide, after, continues_push: index > 0 }));
            self.made += 1;
        }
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

    fn after(&self, moves: usize) -> &Board {
        self.steps[..moves].last().map_or(&self.start, |step| &step.after)
    }
}
