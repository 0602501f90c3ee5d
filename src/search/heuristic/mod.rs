//! Heuristics: estimates of the moves that a position still needs.

mod conflicts;
mod crossings;
mod distances;
mod patterns;
mod tile_costs;

pub(crate) use conflicts::Conflicts;
pub(crate) use crossings::Crossings;
pub(crate) use distances::Distances;
pub(crate) use patterns::{Patterns, View};
pub(crate) use tile_costs::TileCosts;

use super::Task;
use super::pruning::AllowedMove;

/// An admissible heuristic: it is never too high. It is also 0 only at the goal.
pub(crate) trait Heuristic: Send + Sync {
    /// A position, with whatever lets its estimate be updated instead of recomputed. A large one should not be
    /// `Copy`: it is then copied field by field, which in wasm avoids a slow call.
    type State: Clone + Send;

    /// What one move does to a state.
    type Change: Copy + Send;

    /// Whether `look_up` waits on memory, so that doing many together pays.
    const LOADS_FROM_MEMORY: bool = false;

    /// Whether every route that it searches for has the parity of the estimate.
    const KEEPS_PARITY: bool = true;

    /// The task's position and its estimate.
    fn start(&self, task: &Task) -> (Self::State, usize);

    /// Begins to work out a move's change. `look_up` finishes it.
    fn change(&self, state: &Self::State, step: &AllowedMove) -> Self::Change;

    fn look_up(&self, _change: &mut Self::Change) {}

    /// The estimate after the move.
    fn estimate(&self, change: &Self::Change) -> usize;

    /// Children with a lower key are searched first. It need not be admissible.
    fn ordering_key(&self, change: &Self::Change) -> usize {
        self.estimate(change)
    }

    /// Makes the move.
    fn apply(&self, state: &mut Self::State, step: &AllowedMove, change: &Self::Change);

    /// How many further estimates it has, of which the largest counts. One is worked out after `apply`, and only for
    /// a position that the earlier ones have not cut. Each changes by exactly 1 a step.
    #[inline(always)]
    fn later_estimates(&self) -> usize {
        0
    }

    /// Begins to bring a later estimate up to date after `step`. Returns the entry that `finish_later` needs.
    fn begin_later(&self, _which: usize, _state: &mut Self::State, _step: &AllowedMove) -> u32 {
        0
    }

    /// The later estimate.
    fn finish_later(
        &self,
        _which: usize,
        _state: &mut Self::State,
        _step: &AllowedMove,
        _entry: u32,
    ) -> usize {
        0
    }

    /// Makes the move with all its estimates, and returns the largest.
    fn apply_fully(&self, state: &mut Self::State, step: &AllowedMove, change: &Self::Change) -> usize {
        self.apply(state, step, change);
        (0..self.later_estimates()).fold(self.estimate(change), |largest, which| {
            let entry = self.begin_later(which, state, step);
            largest.max(self.finish_later(which, state, step, entry))
        })
    }

    /// If the estimate comes from tables, the groups of each view of the board.
    fn groups(&self, _task: &Task) -> Vec<Vec<GroupValue>> {
        Vec::new()
    }
}

/// Some tiles, a bit for each, and the moves that their table gives.
pub(crate) struct GroupValue {
    pub tiles: u32,
    pub moves: usize,
}
