//! A step as a person sees it.

use crate::puzzle::{Board, Move, Step, Tile};

/// A tile, and the way that the **tile** goes. A [`Move`] names the way that the blank goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    /// In a push it is the one to put a finger on, which is the furthest from the blank.
    pub tile: Tile,
    pub direction: Move,
    /// How many tiles move.
    pub tiles: u8,
}

impl Slide {
    /// Moves the blank of `board`, if the step is legal.
    pub fn make(board: &mut Board, step: impl Into<Step>) -> Option<Self> {
        let step = step.into();
        let tile = step.moves().map(|direction| board.slide(direction)).last()??;
        Some(Self { tile, direction: step.direction.opposite(), tiles: step.length })
    }

    /// The slides that the blank's `steps` make, up to the first illegal one.
    pub fn along(start: &Board, steps: impl IntoIterator<Item = impl Into<Step>>) -> Vec<Self> {
        let mut board = start.clone();
        steps.into_iter().map_while(|step| Self::make(&mut board, step)).collect()
    }

    pub fn blank_move(self) -> Move {
        self.direction.opposite()
    }
}
