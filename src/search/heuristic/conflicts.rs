//! Manhattan distance with linear conflicts: two more moves for each tile that must step out of its
//! home row or column and back.

use super::Heuristic;
use super::tile_costs::{CostState, TileCosts};
use crate::search::lines::Lines;
use crate::search::pruning::AllowedMove;
use crate::search::{StateSpace, Task};

pub(crate) struct Conflicts<const CELLS: usize> {
    manhattan: TileCosts<CELLS>,
    lines: Lines,
}

impl<const CELLS: usize> Conflicts<CELLS> {
    pub fn new(space: StateSpace) -> Self {
        Self {
            manhattan: TileCosts::new(space, &|home, cell| space.shape.distance(home, cell), u16::MAX),
            lines: Lines::new(space),
        }
    }
}

impl<const CELLS: usize> Heuristic for Conflicts<CELLS> {
    type State = CostState<CELLS>;

    /// The new estimate.
    type Change = u16;

    fn start(&self, task: &Task) -> (Self::State, usize) {
        let (mut state, _) = self.manhattan.start(task);
        state.estimate += 2 * self.lines.all_that_must_leave(&task.tiles) as u16;
        (state, state.estimate.into())
    }

    #[inline(always)]
    fn change(&self, state: &Self::State, step: &AllowedMove) -> u16 {
        let (from, to) = (usize::from(step.from), usize::from(step.to));
        let tile_at = |cell: usize| state.tiles[cell % CELLS];
        let change = self.lines.change(tile_at, from, to, step.direction);
        self.manhattan.change(state, step).wrapping_add_signed(2 * change as i16)
    }

    #[inline(always)]
    fn estimate(&self, change: &u16) -> usize {
        self.manhattan.estimate(change)
    }

    #[inline(always)]
    fn apply(&self, state: &mut Self::State, step: &AllowedMove, change: &u16) {
        self.manhattan.apply(state, step, change);
    }
}
