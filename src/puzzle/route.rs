//! Runs of moves.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::{Board, Move, Puzzle};

/// The moves that undo `route`.
pub(crate) fn reversed(route: &[Move]) -> Vec<Move> {
    route.iter().rev().map(|step| step.opposite()).collect()
}

/// Cuts out whatever lies between two visits to one position.
pub(crate) fn without_loops(start: &Board, route: &[Move]) -> Vec<Move> {
    let mut board = start.clone();
    let mut visit = |step: &Move| board.slide(*step).map(|_| board.cells().to_vec());
    let positions: Vec<_> =
        [start.cells().to_vec()].into_iter().chain(route.iter().map_while(&mut visit)).collect();
    let mut last_visit = HashMap::with_hasher(FixedState::default());
    for (index, position) in positions.iter().enumerate() {
        last_visit.insert(position, index);
    }
    let departures = std::iter::successors(Some(last_visit[&positions[0]]), |&at| {
        Some(last_visit[positions.get(at + 1)?])
    });
    departures.map_while(|at| route.get(at).copied()).collect()
}

impl Puzzle {
    /// A route without its loops, and ended where it first meets the goal.
    pub(crate) fn trimmed(&self, route: &[Move]) -> Vec<Move> {
        let mut route = without_loops(self.start(), route);
        if !self.rules().has_one_goal() {
            route.truncate(self.along(&route).take_while(|position| !position.is_solved()).count());
        }
        route
    }
}
