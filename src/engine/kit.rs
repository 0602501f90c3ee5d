//! An estimate and a pruning automaton, ready to search any task in their arena.

use std::sync::Arc;

use crate::search::heuristic::{Conflicts, Heuristic, Patterns};
use crate::search::tables::Table;
use crate::search::{Arena, ExactSearch, Ida, Pruning, Task};

type Starter = dyn Fn(&Task, usize) -> Box<dyn ExactSearch> + Send + Sync;

/// Hides which estimate it is, while each search's inner loop is compiled for its own.
#[derive(Clone)]
pub(super) struct Kit(Arc<Starter>);

impl Kit {
    fn new<H: Heuristic + 'static>(heuristic: H, pruning: Pruning) -> Self {
        let (heuristic, pruning) = (Arc::new(heuristic), Arc::new(pruning));
        Self(Arc::new(move |task, floor| Box::new(Ida::new(heuristic.clone(), pruning.clone(), task, floor))))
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

    /// `floor` is a length that the shortest route is already known to reach.
    pub fn search(&self, task: &Task, floor: usize) -> Box<dyn ExactSearch> {
        self.0(task, floor)
    }
}
