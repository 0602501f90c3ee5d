//! The moves played so far, and those that can be redone.

use super::slide::Slide;
use crate::puzzle::{Board, Move, reversed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    steps: Vec<Step>,
    /// The steps before this index are made. The rest can be redone.
    made: usize,
    /// The position after the steps that are made.
    board: Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    slide: Slide,
    /// One gesture can push a line of tiles, and one Undo takes it all back.
    continues_push: bool,
}

impl History {
    pub fn new(start: Board) -> Self {
        Self { steps: Vec::new(), made: 0, board: start }
    }

    /// Fails if a move is illegal, or if there are fewer than `made`.
    pub fn of_pushes(start: Board, pushes: &[Vec<Move>], made: usize) -> Option<Self> {
        let mut history = Self::new(start);
        for push in pushes {
            for (index, &step) in push.iter().enumerate() {
                history.step(step, index > 0)?;
            }
        }
        if made > history.made {
            return None;
        }
        history.go_to(made);
        Some(history)
    }

    /// The blank's moves, gesture by gesture, with those that can be redone.
    pub fn pushes(&self) -> impl Iterator<Item = Vec<Move>> {
        self.steps.chunk_by(|_, next| next.continues_push).map(blank_moves)
    }

    /// The blank's moves from the start to the position now shown.
    pub fn moves(&self) -> Vec<Move> {
        blank_moves(&self.steps[..self.made])
    }

    /// What leads here from `earlier`, a history with the same start: its moves that are taken back, and then the
    /// moves that are made.
    pub fn turning_from(&self, earlier: &Self) -> (Vec<Move>, Vec<Move>) {
        let shared = earlier.steps[..earlier.made].iter().zip(&self.steps[..self.made]);
        let shared = shared.take_while(|(a, b)| a.slide == b.slide).count();
        (blank_moves(&earlier.steps[shared..earlier.made]), blank_moves(&self.steps[shared..self.made]))
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn board(&self) -> &Board {
        &self.board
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
        if self.last_slide().is_some_and(|last| last.blank_move() == step.opposite()) {
            self.go_to(self.made - 1);
            self.steps.truncate(self.made);
        } else {
            self.push(step, 1);
        }
    }

    pub fn undo(&mut self) {
        let push_began = self.steps[..self.made].iter().rposition(|step| !step.continues_push);
        self.go_to(push_began.unwrap_or(0));
    }

    pub fn redo(&mut self) {
        if let Some((_, later)) = self.steps[self.made..].split_first() {
            self.go_to(self.made + 1 + later.iter().take_while(|step| step.continues_push).count());
        }
    }

    /// Becomes these legal moves from the start, with `made` of them made.
    pub fn show(&mut self, moves: &[Move], made: usize) {
        if !blank_moves(&self.steps).starts_with(moves) {
            self.go_to(0);
            moves.iter().for_each(|&step| self.push(step, 1));
        }
        self.go_to(made);
    }

    fn step(&mut self, step: Move, continues_push: bool) -> Option<()> {
        let slide = Slide::make(&mut self.board, step)?;
        self.steps.truncate(self.made);
        self.steps.push(Step { slide, continues_push });
        self.made += 1;
        Some(())
    }

    fn go_to(&mut self, made: usize) {
        let path = if made < self.made {
            reversed(&blank_moves(&self.steps[made..self.made]))
        } else {
            blank_moves(&self.steps[self.made..made])
        };
        self.board = self.board.after_all(&path).expect("a history holds legal moves");
        self.made = made;
    }
}

fn blank_moves(steps: &[Step]) -> Vec<Move> {
    steps.iter().map(|step| step.slide.blank_move()).collect()
}
