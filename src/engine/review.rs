//! What is known of the distance to the goal, after each step of someone's moves.

use serde::{Deserialize, Serialize};

use super::solution::Solution;
use crate::puzzle::Step;

/// How much of a review is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Extent {
    FirstDetour,
    EveryStep,
}

/// Bounds on the length of a position's shortest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Distance {
    pub least: usize,
    /// The length of a route that is known.
    pub most: usize,
    /// That route's first step.
    pub onward: Option<Step>,
}

impl Distance {
    pub fn is_proven(&self) -> bool {
        self.least == self.most
    }
}

/// The step at each index leads from the position at that index to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Review {
    pub steps: Vec<Step>,
    pub distances: Vec<Distance>,
}

impl Review {
    /// `lower_bounds` has one for each position, and it is 0 only at the goal.
    pub(super) fn new(steps: Vec<Step>, lower_bounds: impl Iterator<Item = usize>, start: &Solution) -> Self {
        // Any position can be solved by going back to the start.
        let length = start.length();
        let by_start = |(place, least): (usize, usize)| Distance {
            least,
            most: if least == 0 { 0 } else { place + length },
            onward: match place.checked_sub(1) {
                _ if least == 0 => None,
                Some(last) => Some(steps[last].reversed()),
                None => start.metric.steps(&start.moves).next(),
            },
        };
        let distances = lower_bounds.enumerate().map(by_start).collect();
        let mut review = Self { steps, distances };
        for place in 0..review.steps.len() {
            review.propagate(place, place + 1);
        }
        for place in (0..review.steps.len()).rev() {
            review.propagate(place + 1, place);
        }
        review.learn(0, start);
        review
    }

    /// Whether the step failed to bring the goal nearer. `None` while the bounds do not tell.
    pub fn is_detour(&self, index: usize) -> Option<bool> {
        let (before, after) = (self.distances.get(index)?, self.distances.get(index + 1)?);
        (after.least >= before.most || after.most < before.least).then_some(after.least >= before.most)
    }

    /// The index of a detour with nothing but proven good steps before it.
    pub fn first_detour(&self) -> Option<usize> {
        let first_doubt = (0..self.steps.len()).find(|&index| self.is_detour(index) != Some(false));
        first_doubt.filter(|&index| self.is_detour(index) == Some(true))
    }

    /// The blank's step that would have been better than a detour.
    pub fn better_step(&self, index: usize) -> Option<Step> {
        self.distances.get(index)?.onward.filter(|_| self.is_detour(index) == Some(true))
    }

    /// Tightens the bounds with the result of a search from one position.
    pub(super) fn learn(&mut self, place: usize, solution: &Solution) {
        let route: Vec<_> = solution.metric.steps(&solution.moves).collect();
        let shared = self.steps[place..].iter().zip(&route).take_while(|(a, b)| a == b).count();
        // Furthest first, so that what each passes back is already the best.
        for ahead in (0..=shared).rev() {
            let (from, rest) = (place + ahead, &route[ahead..]);
            let distance = &mut self.distances[from];
            distance.least = distance.least.max(solution.lower_bound.saturating_sub(ahead));
            if rest.len() < distance.most {
                (distance.most, distance.onward) = (rest.len(), rest.first().copied());
            }
            // Each direction stops at the first position that learns nothing.
            _ = (from..self.steps.len()).all(|at| self.propagate(at, at + 1));
            _ = (0..from).rev().all(|at| self.propagate(at + 1, at));
        }
    }

    /// The distances of neighbouring positions differ by at most one, so the bounds of `from` limit those of `to`.
    /// Returns whether they changed.
    fn propagate(&mut self, from: usize, to: usize) -> bool {
        let (known, before) = (self.distances[from], self.distances[to]);
        let distance = &mut self.distances[to];
        distance.least = distance.least.max(known.least.saturating_sub(1));
        if known.most + 1 < distance.most {
            distance.most = known.most + 1;
            distance.onward = Some(if to < from { self.steps[to] } else { self.steps[from].reversed() });
        }
        *distance != before
    }
}
