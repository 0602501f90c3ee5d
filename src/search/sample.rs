//! Foreseeing the size of an iteration of IDA*, by stratified sampling (Chen, 1992).
//!
//! It goes through the iteration's tree breadth first, but at each depth keeps only a few nodes of each estimate. A node
//! that is kept has a weight: how many it stands for. The weights add up to the size of the whole tree, on average.

use std::iter::successors;

use super::Task;
use super::heuristic::Heuristic;
use super::pruning::{AllowedMove, Pruning, PruningState};
use crate::puzzle::Random;

/// With fewer nodes at each depth, the sample would die out long before the tree does.
const LEAST_WIDTH: usize = 4;

/// A node with one more move of slack below the bound heads a subtree about this many times as large.
const GROWTH_BY_SLACK: f64 = 2.1;

/// A sample ends at a node of this weight. No search will ever reach its end, and further down the weights would overflow.
const ENDLESS: f64 = 1e30;

/// Makes some steps, each from the state in that place, and lists each one's estimate with the place of its new state. A step
/// whose estimate is above the number that is given may get no state.
type MakeSteps<'a> = &'a mut dyn FnMut(&[(usize, AllowedMove)], usize, &mut Vec<(usize, usize)>);

/// Some nodes of one iteration, each with its parent.
pub(crate) struct Sample {
    bound: usize,
    /// By depth.
    levels: Vec<Vec<Drawn>>,
}

#[derive(Clone, Copy)]
struct Drawn {
    /// Its place in the level above.
    parent: u32,
    step: AllowedMove,
    /// The largest `g + h` on its branch, and so the first bound under which it is expanded.
    peak: u32,
    weight: f64,
    children: u8,
}

impl Drawn {
    fn nodes(&self) -> f64 {
        self.weight * f64::from(self.children)
    }
}

impl Sample {
    /// Keeps about `size` nodes in all. The same arguments give the same sample.
    pub fn draw<H: Heuristic>(
        heuristic: &H,
        pruning: &Pruning,
        task: &Task,
        bound: usize,
        size: usize,
    ) -> Self {
        let (start, h) = heuristic.start(task);
        let (mut states, mut changes, mut next) = (vec![start], Vec::new(), Vec::new());
        // Only this much is compiled for each heuristic.
        Self::grow(pruning, (pruning.start(task), h), bound, size, &mut |steps, most, estimates| {
            changes.extend(steps.iter().map(|(parent, step)| heuristic.change(&states[*parent], step)));
            changes.iter_mut().for_each(|change| heuristic.look_up(change));
            for ((parent, step), change) in steps.iter().zip(changes.drain(..)) {
                let mut h = heuristic.estimate(&change);
                if h <= most {
                    h = heuristic.apply_fully(next.push_mut(states[*parent].clone()), step, &change);
                }
                estimates.push((h, next.len().wrapping_sub(1)));
            }
            std::mem::swap(&mut states, &mut next);
            next.clear();
        })
    }

    fn grow(
        pruning: &Pruning,
        (first_state, h): (PruningState, usize),
        bound: usize,
        size: usize,
        make_steps: MakeSteps,
    ) -> Self {
        let (width, mut random) = ((size / bound.max(1)).max(LEAST_WIDTH), Random::new(size as u64));
        let drawn = |parent, step: AllowedMove, peak: usize, weight| Drawn {
            parent,
            step,
            peak: peak as u32,
            weight,
            children: pruning.steps(step.pruning_state).len() as u8,
        };
        let mut level =
            Vec::from_iter((h <= bound).then(|| drawn(0, AllowedMove::standing(first_state), h, 1.0)));
        // For each node of the level, the place of its state.
        let (mut places, mut levels) = (vec![0], Vec::new());
        while !level.is_empty() && levels.len() < bound {
            let g = levels.len() + 1;
            let (mut parents, mut steps, mut estimates) = (Vec::new(), Vec::new(), Vec::new());
            for (parent, (node, &place)) in level.iter().zip(&places).enumerate() {
                for &step in pruning.steps(node.step.pruning_state) {
                    parents.push(parent);
                    steps.push((place, step));
                }
            }
            make_steps(&steps, bound - g, &mut estimates);
            let mut children = Vec::new();
            for ((parent, (_, step)), (h, place)) in parents.into_iter().zip(steps).zip(estimates) {
                let Drawn { peak, weight, .. } = level[parent];
                if h > 0 && g + h <= bound {
                    children.push((
                        bound - g - h,
                        drawn(parent as u32, step, (g + h).max(peak as usize), weight),
                        place,
                    ));
                }
            }
            levels.push(std::mem::take(&mut level));
            if children.iter().any(|(_, node, _)| node.weight > ENDLESS) {
                break;
            }
            places.clear();
            let mut strata =
                strata(children.iter().map(|(slack, node, _)| (*slack, node.weight)), width, &mut random);
            for (slack, node, place) in children {
                if let Some(weight) = strata[slack].keep(node.weight) {
                    level.push(Drawn { weight, ..node });
                    places.push(place);
                }
            }
        }
        Self { bound, levels }
    }

    /// About how many nodes the iteration generates.
    pub fn nodes(&self) -> f64 {
        self.levels.iter().flatten().map(Drawn::nodes).sum()
    }

    /// The same for it and the earlier iterations together, from the one with that bound on.
    pub fn nodes_from(&self, first_bound: usize) -> f64 {
        let mut by_peak = vec![0.0; self.bound + 1];
        for node in self.levels.iter().flatten() {
            by_peak[(node.peak as usize).max(first_bound).min(self.bound)] += node.nodes();
        }
        let (mut iteration, mut all) = (0.0, 0.0);
        for added in by_peak.into_iter().filter(|&added| added > 0.0) {
            iteration += added;
            all += iteration;
        }
        if first_bound <= self.bound { all } else { 0.0 }
    }

    /// What each node of the sample would still add to `nodes`, if another heuristic cut branches too.
    pub fn nodes_left_by<H: Heuristic>(&self, heuristic: &H, task: &Task) -> Vec<f64> {
        let (start, h) = heuristic.start(task);
        let (mut above, mut left) = (vec![(h <= self.bound).then_some(start)], Vec::new());
        let (mut changes, mut states) = (Vec::new(), Vec::new());
        for (g, level) in self.levels.iter().enumerate() {
            if g > 0 {
                let parent = |node: &Drawn| above[node.parent as usize].as_ref();
                changes.extend(level.iter().map(|node| Some(heuristic.change(parent(node)?, &node.step))));
                changes.iter_mut().flatten().for_each(|change| heuristic.look_up(change));
                states.extend(level.iter().zip(changes.drain(..)).map(|(node, change)| {
                    let mut state = parent(node)?.clone();
                    (g + heuristic.apply_fully(&mut state, &node.step, &change?) <= self.bound)
                        .then_some(state)
                }));
                std::mem::swap(&mut above, &mut states);
                states.clear();
            }
            left.extend(
                level.iter().zip(&above).map(|(node, state)| state.as_ref().map_or(0.0, |_| node.nodes())),
            );
        }
        left
    }
}

/// The nodes of one depth that have one estimate.
struct Stratum {
    /// The weight that one kept node stands for.
    share: f64,
    /// The weight that has gone by since the last was kept.
    passed: f64,
}

impl Stratum {
    /// Keeps a node each time that a share has gone by, and returns its new weight.
    fn keep(&mut self, weight: f64) -> Option<f64> {
        if weight >= self.share {
            return Some(weight);
        }
        self.passed += weight;
        (self.passed >= self.share).then(|| {
            self.passed -= self.share;
            self.share
        })
    }
}

/// Given each node's slack below the bound and its weight, a stratum for each slack. They share `width` by how much of the
/// tree is likely to lie below them.
fn strata(
    nodes: impl Iterator<Item = (usize, f64)> + Clone,
    width: usize,
    random: &mut Random,
) -> Vec<Stratum> {
    let count = nodes.clone().map(|(slack, _)| slack + 1).max().unwrap_or(0);
    let mut promises: Vec<_> =
        successors(Some(1.0), |promise| Some(promise / GROWTH_BY_SLACK)).take(count).collect();
    promises.reverse();
    let part = nodes.map(|(slack, weight)| weight * promises[slack]).sum::<f64>() / width as f64;
    let stratum = |promise| {
        let share = part / promise;
        Stratum { share, passed: share * (random.bits() as f64 / u64::MAX as f64) }
    };
    promises.into_iter().map(stratum).collect()
}
