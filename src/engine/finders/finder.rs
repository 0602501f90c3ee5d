//! What the searches for short routes have in common.

use crate::puzzle::Move;
use crate::search::memory;

/// Runs one beam after another, each wider than the last.
pub(super) trait Finder {
    /// Does a little work, and returns a route if that ends a beam with one. `to_beat` is the best length so far.
    fn step(&mut self, to_beat: usize, budget: &Budget) -> Option<Vec<Move>>;

    /// What it has done so far, as the nodes that the proof would search in that time.
    fn work(&self) -> u64;

    fn beams_ended(&self) -> usize;

    /// Whether the widest beams have ended, after which few gains are likely.
    fn has_gone_widest(&self) -> bool;

    /// Whether it has nothing left to try.
    fn is_exhausted(&self) -> bool {
        false
    }

    fn lift_time_limit(&mut self, _budget: &Budget) {}
}

/// What a finder may spend from now on.
pub(super) struct Budget<'a> {
    /// They may be infinite.
    pub seconds: f64,
    pub memory: usize,
    /// How many finders, of this request and of others, share that memory.
    pub sharers: usize,
    pub threads: usize,
    pub clock: &'a dyn Fn() -> f64,
}

impl Budget<'_> {
    /// One finder's part of the memory, within the system's limit.
    pub fn bytes(&self) -> usize {
        memory::spare().map_or(self.memory, |spare| self.memory.min(spare / 4 * 3)) / self.sharers
    }
}
