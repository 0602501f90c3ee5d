//! Heuristics that add up a cost for each tile by itself: misplaced tiles, and Manhattan distance.

use super::Heuristic;
use crate::search::pruning::AllowedMove;
use crate::search::{StateSpace, Task};

/// Sized for boards of up to `CELLS` cells, a power of two.
pub(crate) struct TileCosts<const CELLS: usize> {
    /// By tile, then by cell. The blank costs nothing anywhere.
    costs: Vec<[u8; CELLS]>,
    most: u16,
}

#[derive(Clone, Copy)]
pub(crate) struct CostState<const CELLS: usize> {
    pub(super) tiles: [u8; CELLS],
    pub(super) estimate: u16,
}

impl<const CELLS: usize> TileCosts<CELLS> {
    /// `cost` is that of a tile, named after its home, on a cell. No estimate is above `most`.
    pub fn new(space: StateSpace, cost: &dyn Fn(usize, usize) -> usize, most: u16) -> Self {
        let costs =
            |tile| std::array::from_fn(|cell| if tile == space.home { 0 } else { cost(tile, cell) as u8 });
        Self { costs: (0..space.shape.cells()).map(costs).collect(), most }
    }
}

impl<const CELLS: usize> Heuristic for TileCosts<CELLS> {
    type State = CostState<CELLS>;

    /// The new estimate.
    type Change = u16;

    const KEEPS_PARITY: bool = false;

    fn start(&self, task: &Task) -> (Self::State, usize) {
        let mut tiles = [0; CELLS];
        tiles[..task.tiles.len()].copy_from_slice(&task.tiles);
        let cost = |(cell, &tile): (usize, &u8)| u16::from(self.costs[usize::from(tile)][cell]);
        let estimate = task.tiles.iter().enumerate().map(cost).sum();
        (CostState { tiles, estimate }, self.estimate(&estimate))
    }

    #[inline(always)]
    fn change(&self, state: &Self::State, step: &AllowedMove) -> u16 {
        let (from, to) = (usize::from(step.from) % CELLS, usize::from(step.to) % CELLS);
        let costs = &self.costs[usize::from(state.tiles[from])];
        state.estimate + u16::from(costs[to]) - u16::from(costs[from])
    }

    #[inline(always)]
    fn estimate(&self, &estimate: &u16) -> usize {
        estimate.min(self.most).into()
    }

    #[inline(always)]
    fn apply(&self, state: &mut Self::State, step: &AllowedMove, &estimate: &u16) {
        step.slide(&mut state.tiles);
        state.estimate = estimate;
    }
}
