//! Manhattan distance, plus two moves for each tile that must step out of its home line and back.

use super::Heuristic;
use super::tile_costs::{State, TileCosts};
use crate::search::lines::Lines;
use crate::search::pruning::Step;
use crate::search::{Arena, Task};

pub(crate) struct Conflicts<const CELLS: usize> {
    manhattan: TileCosts<CELLS>,
    lines: Lines,
}

impl<const CELLS: usize> Conflicts<CELLS> {
    pub fn new(arena: Arena) -> Self {
        Self { manhattan: TileCosts::manhattan(arena), lines: Lines::new(arena) }
    }
}

impl<const CELLS: usize> Heuristic for Conflicts<CELLS> {
    type State = State<CELLS>;

    fn start(&self, task: &Task) -> Self::State {
        let mut state = self.manhattan.start(task);
        state.estimate += 2 * self.lines.all_that_must_leave(&task.tiles) as u16;
        state
    }

    #[inline(always)]
    fn slide(&self, before: &Self::State, after: &mut Self::State, step: &Step) {
        self.manhattan.slide(before, after, step);
        let (from, to) = (usize::from(step.from), usize::from(step.to));
        if let Some(line) = self.lines.changed_by(before.tiles[from % CELLS], from, to, step.direction) {
            let extra = |state: &Self::State| {
                2 * self.lines.must_leave(line, |cell| state.tiles[cell % CELLS]) as u16
            };
            after.estimate = after.estimate + extra(after) - extra(before);
        }
    }

    #[inline(always)]
    fn estimate(&self, state: &Self::State) -> usize {
        state.estimate.into()
    }
}
