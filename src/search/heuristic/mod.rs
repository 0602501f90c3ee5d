//! Estimates of the moves that a position still needs.

mod conflicts;
mod patterns;
mod tile_costs;

pub(crate) use conflicts::Conflicts;
pub(crate) use patterns::Patterns;

use super::Task;
use super::pruning::Step;

/// An estimate that is never too high, and is 0 only at the goal.
pub(crate) trait Heuristic: Send + Sync {
    /// A position, with whatever lets its estimate be updated instead of recomputed.
    type State: Copy + Send;

    /// Whether `look_up` waits on memory, so that doing many together pays.
    const LOADS_FROM_MEMORY: bool = false;

    fn start(&self, task: &Task) -> Self::State;

    /// Makes a move in `after`, which is a copy of `before`. Its estimate is valid after `look_up`.
    fn slide(&self, before: &Self::State, after: &mut Self::State, step: &Step);

    /// Finishes the update that `slide` began.
    fn look_up(&self, _state: &mut Self::State) {}

    fn estimate(&self, state: &Self::State) -> usize;
}
