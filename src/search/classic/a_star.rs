//! A*: always expand the open position with the least `f = g + h`.
//!
//! `h` is never too high, so when the goal comes up no open position can lead to a shorter route. It
//! expands few positions, but holds all that it has met.

use super::{Closed, Estimator, Id, Strategy};
use crate::search::Task;
use crate::search::memory::{OutOfMemory, make_room};

/// No move changes a heuristic by more than one, so a child's `f` is its parent's, or one or two more. Three stacks
/// are therefore all the priority queue that is needed. Taking the newest first favours deep positions.
pub(crate) struct AStar {
    estimator: Estimator,
    f: usize,
    /// For `f` and the two values above it. Each position has the `g` with which it came.
    open: [Vec<(u32, u16)>; 3],
}

impl AStar {
    pub fn new(task: &Task, mut estimator: Estimator) -> Self {
        let open = [vec![(Closed::START as u32, 0)], Vec::new(), Vec::new()];
        Self { f: estimator(&task.tiles, task.blank), estimator, open }
    }
}

impl Strategy for AStar {
    const BYTES_PER_POSITION: usize = 12;

    fn advance(&mut self, closed: &mut Closed) -> Result<Option<Id>, OutOfMemory> {
        let Some((best, g)) = self.open[0].pop().map(|(id, g)| (id as Id, usize::from(g))) else {
            while self.open[0].is_empty() {
                self.open.rotate_left(1);
                self.f += 1;
            }
            return Ok(None);
        };
        // A shorter way to it was found while it waited, and it was expanded then.
        if closed.depth(best) < g {
            return Ok(None);
        }
        if closed.is_goal(best) {
            return Ok(Some(best));
        }
        for child in closed.expand(best)?.filter(|child| child.is_gain) {
            let stack = &mut self.open[g + 1 + closed.estimate(child.id, &mut self.estimator) - self.f];
            make_room(stack, 1)?;
            stack.push((child.id as u32, g as u16 + 1));
        }
        Ok(None)
    }

    fn bound(&self) -> usize {
        self.f
    }

    fn bytes(&self) -> usize {
        self.open.iter().map(Vec::capacity).sum::<usize>() * size_of::<(u32, u16)>()
    }
}
