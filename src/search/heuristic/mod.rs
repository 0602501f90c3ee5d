//! Heuristics: estimates of the moves that a position still needs.

mod conflicts;
mod crossings;
mod distances;
mod patterns;
mod tile_costs;

pub(crate) use conflicts::Conflicts;
pub(crate) use crossings::Crossings;
pub(crate) use distances::Distances;
pub(crate) use patterns::Patterns;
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
