//! Greedy search and weighted A*: always expand the open position that looks best.
//!
//! Greedy search goes by the heuristic `h` alone. Weighted A* goes by `g + W·h`. Both expand far
//! fewer positions than A* does, and pay with a longer route. That of weighted A* is at most `W` times the
//! shortest, although no position is expanded twice (Likhachev, Gordon and Thrun, 2003).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Closed, Estimator, Id, Strategy};
use crate::search::memory::{self, OutOfMemory, make_room};

/// Weights are kept in thousandths, so that the bound on the shortest route is exact.
const UNIT: u64 = 1000;

/// A heavier one orders the positions no differently.
const MOST_WEIGHT: f64 = 1e6;

pub(crate) struct BestFirst {
    estimator: Estimator,
    weight_of_g: u64,
    weight_of_h: u64,
    /// Each with its priority. Among equals the newest comes first, which favours deep positions.
    open: BinaryHeap<(Reverse<u64>, u32)>,
    is_expanded: Vec<bool>,
    bound: usize,
}

impl BestFirst {
    pub fn greedy(estimator: Estimator) -> Self {
        Self { weight_of_g: 0, ..Self::weighted(1.0, estimator) }
    }

    /// The weight is at least 1.
    pub fn weighted(weight: f64, estimator: Estimator) -> Self {
        Self {
            estimator,
            weight_of_g: UNIT,
            weight_of_h: (weight.min(MOST_WEIGHT) * UNIT as f64).round() as u64,
            open: BinaryHeap::from([(Reverse(0), Closed::START as u32)]),
            is_expanded: vec![false],
            bound: 0,
        }
    }
}

impl Strategy for BestFirst {
    const BYTES_PER_POSITION: usize = 40;

    fn advance(&mut self, closed: &mut Closed) -> Result<Option<Id>, OutOfMemory> {
        let best = self.open.pop().expect("the goal can be reached").1 as Id;
        if std::mem::replace(&mut self.is_expanded[best], true) {
            return Ok(None);
        } else if closed.is_goal(best) {
            self.bound = (closed.depth(best) as u64 * self.weight_of_g).div_ceil(self.weight_of_h) as usize;
            return Ok(Some(best));
        }
        let children = closed.expand(best)?;
        make_room(&mut self.is_expanded, 4)?;
        self.is_expanded.resize(closed.len(), false);
        if self.open.capacity() - self.open.len() < 4 {
            memory::allocate(2 * self.bytes(), || self.open.try_reserve(4))?;
        }
        for child in children.filter(|child| child.is_gain && !self.is_expanded[child.id]) {
            let (g, h) =
                (closed.depth(child.id) as u64, closed.estimate(child.id, &mut self.estimator) as u64);
            self.open.push((Reverse(self.weight_of_g * g + self.weight_of_h * h), child.id as u32));
        }
        Ok(None)
    }

    fn bound(&self) -> usize {
        self.bound
    }

    fn bytes(&self) -> usize {
        self.open.capacity() * size_of::<(u64, u32)>() + self.is_expanded.capacity()
    }
}
