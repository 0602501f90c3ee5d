//! One iteration of IDA*: a depth-first search that cuts every branch whose `f = g + h` is above a bound.
//!
//! The recursion's stack is held in vectors, so that the search can pause, and threads can share it.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::Visit;
use super::heuristic::Heuristic;
use super::pruning::{AllowedMove, Pruning, PruningState};
use crate::puzzle::{Move, Step};

/// The most nodes that are expanded together.
pub(super) const MAX_WIDTH: usize = 64;

/// A position within the bound.
#[derive(Clone)]
pub(super) struct Node<State> {
    state: State,
    last_step: AllowedMove,
    parent: u32,
}

impl<State> Node<State> {
    /// The start. Of its parent and its last step, only the pruning state is ever read.
    pub fn root(state: State, pruning_state: PruningState) -> Self {
        Self { state, last_step: AllowedMove::standing(pruning_state), parent: 0 }
    }
}

/// A position one move from a node. Half of them are cut, so only the change is written down.
#[derive(Clone, Copy)]
pub(super) struct Child<Change> {
    change: Change,
    step: AllowedMove,
    parent: u32,
}

/// One depth of the recursion.
#[derive(Clone)]
pub(super) struct Level {
    /// How many nodes lie above this depth.
    pub nodes_above: usize,
    /// The children that are still to be visited.
    pub waiting: Range<usize>,
}

/// The inner loop: one depth-first search under one bound.
pub(super) struct Iteration<H: Heuristic> {
    pub bound: usize,
    pub width: usize,
    pub nodes: Vec<Node<H::State>>,
    pub children: Vec<Child<H::Change>>,
    pub levels: Vec<Level>,
}

impl<H: Heuristic> Iteration<H> {
    pub fn new(start: Node<H::State>, bound: usize, width: usize) -> Self {
        let mut nodes = Vec::with_capacity(bound + 1);
        nodes.push(start);
        Self {
            bound,
            width,
            nodes,
            children: Vec::with_capacity(3 * bound),
            levels: Vec::with_capacity(bound + 1),
        }
    }

    /// The children that it will visit next, in order.
    pub fn upcoming(&self, heuristic: &H) -> Vec<Visit> {
        let Some(depth) = self.levels.iter().rposition(|level| !level.waiting.is_empty()) else {
            return Vec::new();
        };
        let waiting = &self.children[self.levels[depth].waiting.clone()];
        waiting.iter().map(|child| self.visit(child, depth, heuristic)).collect()
    }

    /// The child that was visited last at each depth. At a width of 1 they lead to the latest visit.
    pub fn branch(&self, heuristic: &H) -> Vec<Visit> {
        let mut first_child = 0;
        let latest = |(depth, level): (usize, &Level)| {
            let visited = std::mem::replace(&mut first_child, level.waiting.end)..level.waiting.start;
            Some(self.visit(self.children[visited].last()?, depth, heuristic))
        };
        self.levels.iter().enumerate().map_while(latest).collect()
    }

    fn visit(&self, child: &Child<H::Change>, depth: usize, heuristic: &H) -> Visit {
        let mut state = self.nodes[child.parent as usize].state.clone();
        let h = heuristic.apply_fully(&mut state, &child.step, &child.change);
        Visit { g: depth + 1, h, last_move: child.step.direction }
    }

    /// Goes on for about `budget` nodes, or until it meets the goal or has no branch left. The first call expands the
    /// start, even without a budget.
    #[inline(never)]
    pub fn search(&mut self, heuristic: &H, pruning: &Pruning, budget: u64) -> Tally {
        let mut tally = Tally::default();
        // The places of the nodes that are to be expanded next, counted from `first`. At the very beginning it is the start.
        let (mut kept, mut first) = ([0; MAX_WIDTH], 0);
        let mut keeping = usize::from(self.children.is_empty() && self.levels.is_empty());
        // Where the width is known to be 1, the compiler drops the loops over it.
        let width = if H::LOADS_FROM_MEMORY { self.width } else { 1 };
        loop {
            if keeping > 0 {
                self.expand(first, &kept[..std::mem::take(&mut keeping)], heuristic, pruning);
            }
            let g = self.levels.len();
            let Some(level) = self.levels.last_mut().filter(|_| tally.nodes < budget) else { break };
            if level.waiting.is_empty() {
                self.levels.pop();
                continue;
            }

            // Visit the deepest children, and keep those within the bound. The processor cannot
            // predict which those are, so this loop counts them without a branch.
            let mut visited = 0;
            let waiting = &self.children[level.waiting.clone()];
            while keeping < width && visited < waiting.len() {
                let h = heuristic.estimate(&waiting[visited].change);
                if h == 0 {
                    let goal = waiting[visited];
                    level.waiting.start += visited + 1;
                    tally.nodes += visited as u64 + 1;
                    return self.finish(goal, tally);
                }
                let is_cut = g + h > self.bound;
                tally.least_cut = tally.least_cut.min(select_unpredictable(is_cut, g + h, usize::MAX));
                kept[keeping % MAX_WIDTH] = visited;
                keeping += usize::from(!is_cut);
                visited += 1;
            }
            level.waiting.start += visited;
            tally.nodes += visited as u64;
            if keeping == 0 {
                continue;
            }

            // Step down to them.
            first = level.nodes_above;
            tally.most_held = tally.most_held.max(first + keeping);
            self.nodes.truncate(first);
            for (place, child) in kept[..keeping].iter_mut().enumerate() {
                let &Child { ref change, ref step, parent } = &waiting[std::mem::replace(child, place)];
                pruning.prefetch(step.pruning_state);
                self.nodes.extend_from_within(parent as usize..=parent as usize);
                let node = &mut self.nodes[first + place];
                (node.last_step, node.parent) = (*step, parent);
                heuristic.apply(&mut node.state, step, change);
            }
            self.children.truncate(level.waiting.end);
            for which in 0..heuristic.later_estimates() {
                keeping =
                    sift(heuristic, which, &mut self.nodes[first..], &mut kept[..keeping], self.bound - g);
            }
        }
        tally
    }

    /// Makes a new level from the children of some nodes, whose places count from `first`.
    #[inline(always)]
    fn expand(&mut self, first: usize, places: &[usize], heuristic: &H, pruning: &Pruning) {
        let first_child = self.children.len();
        for &place in places {
            let (parent, node) = ((first + place) as u32, &self.nodes[first + place]);
            for &step in pruning.steps(node.last_step.pruning_state) {
                self.children.push(Child { change: heuristic.change(&node.state, &step), step, parent });
            }
        }
        for child in &mut self.children[first_child..] {
            heuristic.look_up(&mut child.change);
        }
        // The last iteration ends sooner if the likeliest children go first. Near the start they head
        // large subtrees, and there are too few of them for the sorting to cost anything.
        if H::LOADS_FROM_MEMORY && self.width > 1 && self.levels.len() < self.bound / 4 {
            self.children[first_child..].sort_by_cached_key(|child| heuristic.ordering_key(&child.change));
        }
        self.levels.push(Level { nodes_above: self.nodes.len(), waiting: first_child..self.children.len() });
    }

    fn finish(&self, goal: Child<H::Change>, mut tally: Tally) -> Tally {
        // The textbook's search would not have generated the children still waiting, so at width 1 they
        // are not counted. A wider search generates them on purpose, and they count.
        if self.width > 1 {
            tally.nodes += self.levels.iter().map(|level| level.waiting.len() as u64).sum::<u64>();
        }
        let ancestors = std::iter::successors(Some(&self.nodes[goal.parent as usize]), |node| {
            Some(&self.nodes[node.parent as usize])
        });
        let steps = [goal.step.step()].into_iter().chain(ancestors.map(|node| node.last_step.step()));
        let mut route: Vec<_> = steps.take(self.levels.len()).flat_map(Step::moves).collect();
        route.reverse();
        Tally { route: Some(route), ..tally }
    }
}

/// Works out a later estimate for the nodes at some places, and moves the places of those where it is no more than
/// `most` to the front. Returns how many they are. Its cuts cannot lower the next bound: they are 2 above this one.
#[inline(always)]
fn sift<H: Heuristic>(
    heuristic: &H,
    which: usize,
    nodes: &mut [Node<H::State>],
    places: &mut [usize],
    most: usize,
) -> usize {
    let (mut entries, mut keeping) = ([0; MAX_WIDTH], 0);
    for (entry, &place) in entries.iter_mut().zip(&*places) {
        let Node { state, last_step, .. } = &mut nodes[place];
        *entry = heuristic.begin_later(which, state, last_step);
    }
    for (index, &entry) in entries[..places.len()].iter().enumerate() {
        let Node { state, last_step, .. } = &mut nodes[places[index]];
        places[keeping] = places[index];
        keeping += usize::from(heuristic.finish_later(which, state, last_step, entry) <= most);
    }
    keeping
}

/// The counts and the outcome of one call of `Iteration::search`.
pub(super) struct Tally {
    pub nodes: u64,
    /// The least `f` that was above the bound, which is the next iteration's bound.
    pub least_cut: usize,
    pub most_held: usize,
    pub route: Option<Vec<Move>>,
}

impl Default for Tally {
    fn default() -> Self {
        Self { nodes: 0, least_cut: usize::MAX, most_held: 0, route: None }
    }
}

impl Tally {
    pub fn add(&mut self, other: Self) {
        self.nodes += other.nodes;
        self.least_cut = self.least_cut.min(other.least_cut);
        self.most_held = self.most_held.max(other.most_held);
        self.route = self.route.take().or(other.route);
    }
}
