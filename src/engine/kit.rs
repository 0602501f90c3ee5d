//! An estimate and a pruning automaton, ready to search any task in their arena.

use std::sync::{Arc, OnceLock};

use crate::search::heuristic::{Conflicts, GroupValue, Heuristic, Patterns, TileCosts};
use crate::search::tables::Table;
use crate::search::{Arena, ExactSearch, Ida, Pruning, Task};

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    Fastest,
    /// One branch at a time, so that a person can follow it.
    Textbook,
    /// Without duplicate pruning, which keeps only one of several equally short routes.
    EveryRoute,
}

/// Hides which estimate it is, while each search's inner loop is compiled for its own.
trait Estimate: Send + Sync {
    fn search(
        self: Arc<Self>,
        pruning: Arc<Pruning>,
        task: &Task,
        floor: usize,
        narrow: bool,
    ) -> Box<dyn ExactSearch>;

    fn group_values(&self, task: &Task) -> Vec<Vec<GroupValue>>;
}

impl<H: Heuristic + 'static> Estimate for H {
    fn search(
        self: Arc<Self>,
        pruning: Arc<Pruning>,
        task: &Task,
        floor: usize,
        narrow: bool,
    ) -> Box<dyn ExactSearch> {
        Box::new(Ida::new(self, pruning, task, floor, narrow))
    }

    fn group_values(&self, task: &Task) -> Vec<Vec<GroupValue>> {
        self.groups(task)
    }
}

#[derive(Clone)]
pub(super) struct Kit {
    estimate: Arc<dyn Estimate>,
    pruning: Arc<Pruning>,
    never_undo: Arc<OnceLock<Arc<Pruning>>>,
}

impl Kit {
    fn new(estimate: impl Estimate + 'static, pruning: Pruning) -> Self {
        Self { estimate: Arc::new(estimate), pruning: Arc::new(pruning), never_undo: Arc::default() }
    }

    pub fn with_tables(arena: Arena, views: &[Vec<Table>], pruning: Pruning) -> Self {
        match (arena.shape.cells(), views.len()) {
            (..=16, 1) => Self::new(Patterns::<16, 3, 1>::new(arena, views), pruning),
            (..=16, _) => Self::new(Patterns::<16, 3, 2>::new(arena, views), pruning),
            (_, 1) => Self::new(Patterns::<32, 4, 1>::new(arena, views), pruning),
            (_, _) => Self::new(Patterns::<32, 4, 2>::new(arena, views), pruning),
        }
    }

    pub fn with_conflicts(arena: Arena, pruning: Pruning) -> Self {
        match arena.shape.cells() {
            ..=16 => Self::new(Conflicts::<16>::new(arena), pruning),
            _ => Self::new(Conflicts::<128>::new(arena), pruning),
        }
    }

    /// `cost` is that of a tile, named after its home, on a cell.
    pub fn with_tile_costs(arena: Arena, cost: &dyn Fn(usize, usize) -> usize, pruning: Pruning) -> Self {
        match arena.shape.cells() {
            ..=16 => Self::new(TileCosts::<16>::new(arena, cost), pruning),
            _ => Self::new(TileCosts::<128>::new(arena, cost), pruning),
        }
    }

    /// `floor` is a length that the shortest route is already known to reach.
    pub fn search(&self, task: &Task, floor: usize, manner: Manner) -> Box<dyn ExactSearch> {
        let pruning = match manner {
            Manner::EveryRoute => {
                self.never_undo.get_or_init(|| Arc::new(Pruning::never_undo(task.arena.shape)))
            }
            _ => &self.pruning,
        };
        self.estimate.clone().search(pruning.clone(), task, floor, manner == Manner::Textbook)
    }

    /// For each view of the board, its groups. An estimate without tables has none.
    pub fn group_values(&self, task: &Task) -> Vec<Vec<GroupValue>> {
        self.estimate.group_values(task)
    }
}
