//! IDA*: depth-first search under a rising bound.
//!
//! Let `g` be the moves made so far, and `h` an estimate of the moves still needed that is never too
//! high. No route through a position is shorter than `f = g + h`. So:
//!
//! ```text
//! bound = h(start)
//! repeat
//!     search depth first, and cut every branch whose f is above the bound
//!     if that met the goal, its route is a shortest one
//!     otherwise no route is that short: bound = the least f that was cut
//! ```
//!
//! Two things here differ from the textbook, and neither changes which branches are cut.
//!
//! - The recursion's stack is a vector, so the search can stop at any node and go on later.
//! - It steps down from several nodes of one depth at a time. Their children's estimates come from
//!   tables too large for the processor's cache, and many loads together take little longer than one.
//!   It takes the likeliest first. With a width of 1 it is exactly the textbook's order.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::Arc;

use super::heuristic::Heuristic;
use super::pruning::{History, Pruning, Step};
use super::{ExactSearch, Finished, Held, Task, Visit, parallel};
use crate::puzzle::Move;

/// The most nodes that are expanded together.
const MAX_WIDTH: usize = 64;

/// The last iteration does some needless work for each unit of width, so short searches stay narrow.
const NODES_PER_WIDTH: u64 = 128;

/// The outer loop: one iteration after another.
pub(crate) struct Ida<H: Heuristic> {
    heuristic: Arc<H>,
    pruning: Arc<Pruning>,
    start: Node<H::State>,
    bound: usize,
    most_width: usize,
    /// What is left of the present iteration. It is in several parts when threads share it.
    parts: Vec<Iteration<H>>,
    tally: Tally,
    finished: Vec<Finished>,
}

impl<H: Heuristic> Ida<H> {
    /// `floor` is a length that the shortest route is already known to reach; 0 will do.
    /// A `narrow` search keeps to a width of 1.
    pub fn new(heuristic: Arc<H>, pruning: Arc<Pruning>, task: &Task, floor: usize, narrow: bool) -> Self {
        let (state, h) = heuristic.start(task);
        let start = Node { state, history: pruning.start(task), parent: 0, last_move: Move::Up };
        let most_width = if H::LOADS_FROM_MEMORY && !narrow { MAX_WIDTH } else { 1 };
        let tally = Tally { nodes: 1, ..Tally::default() };
        let (parts, finished) = (Vec::new(), Vec::new());
        let mut ida = Self { heuristic, pruning, start, bound: 0, most_width, parts, tally, finished };
        ida.begin_iteration(h.max(floor));
        ida
    }

    fn begin_iteration(&mut self, bound: usize) {
        let width = (self.tally.nodes / NODES_PER_WIDTH).clamp(1, self.most_width as u64) as usize;
        let mut iteration = Iteration::<H>::new(self.start, bound, width);
        iteration.expand(0, &self.heuristic, &self.pruning);
        (self.bound, self.parts, self.tally.least_cut) = (bound, vec![iteration], usize::MAX);
    }
}

impl<H: Heuristic> ExactSearch for Ida<H> {
    /// After a route it can go on, to the others of that length.
    fn step(&mut self, budget: u64, threads: usize) -> Option<Vec<Move>> {
        if self.bound == 0 {
            return Some(Vec::new());
        }
        let (heuristic, pruning) = (&*self.heuristic, &*self.pruning);
        let search = |part: &mut Iteration<H>, budget| part.search(heuristic, pruning, budget);
        self.tally.add(parallel::advance(&mut self.parts, budget, threads, search));
        if self.parts.is_empty() {
            Finished::record(&mut self.finished, self.bound, self.tally.nodes);
            self.begin_iteration(self.tally.least_cut);
        }
        self.tally.route.take()
    }

    fn bound(&self) -> usize {
        self.bound
    }

    fn nodes(&self) -> u64 {
        self.tally.nodes
    }

    fn iterations(&self) -> &[Finished] {
        &self.finished
    }

    fn held(&self) -> Held {
        let positions = self.tally.most_held + 1;
        Held {
            positions,
            bytes: positions * (size_of::<Node<H::State>>() + 3 * size_of::<Child<H::Change>>()),
        }
    }

    fn upcoming(&self) -> Vec<Visit> {
        let Some(Iteration { levels, children, .. }) = self.parts.last() else { return Vec::new() };
        let g = levels.iter().rposition(|level| !level.waiting.is_empty()).map_or(0, |depth| depth + 1);
        let visit = |child: &Child<_>| Visit {
            g,
            h: self.heuristic.estimate(&child.change),
            last_move: child.step.direction,
        };
        levels[..g]
            .last()
            .map_or_else(Vec::new, |level| children[level.waiting.clone()].iter().map(visit).collect())
    }
}

/// A position within the bound.
#[derive(Clone, Copy)]
pub(super) struct Node<State> {
    state: State,
    history: History,
    parent: u32,
    last_move: Move,
}

/// A position one move from a node. Half of them are cut, so only the change is written down.
#[derive(Clone, Copy)]
pub(super) struct Child<Change> {
    change: Change,
    step: Step,
    parent: u32,
}

/// One depth of the recursion.
#[derive(Clone)]
pub(super) struct Level {
    /// How many nodes lie above this depth.
    nodes_above: usize,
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
    fn new(start: Node<H::State>, bound: usize, width: usize) -> Self {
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

    fn search(&mut self, heuristic: &H, pruning: &Pruning, budget: u64) -> Tally {
        let mut tally = Tally::default();
        let mut kept = [0; MAX_WIDTH];
        // Where the width is known to be 1, the compiler drops the loops over it.
        let width = if H::LOADS_FROM_MEMORY { self.width } else { 1 };
        while tally.nodes < budget {
            let g = self.levels.len();
            let Some(level) = self.levels.last_mut() else { break };
            if level.waiting.is_empty() {
                self.levels.pop();
                continue;
            }

            // Visit the deepest children, and keep those within the bound. Which ones they are is
            // a coin toss to the processor, so this counts instead of branching.
            let (mut visited, mut keeping) = (0, 0);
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
            let first = level.nodes_above;
            tally.most_held = tally.most_held.max(first + keeping);
            self.nodes.truncate(first);
            for &child in &kept[..keeping] {
                let Child { change, step, parent } = &waiting[child];
                self.nodes.extend_from_within(*parent as usize..=*parent as usize);
                let node = self.nodes.last_mut().expect("a node was just added");
                (node.parent, node.last_move, node.history) = (*parent, step.direction, step.history);
                heuristic.apply(&mut node.state, step, change);
            }
            self.children.truncate(level.waiting.end);
            self.expand(first, heuristic, pruning);
        }
        tally
    }

    /// Makes a new level from the children of the nodes from `first` on.
    #[inline(always)]
    fn expand(&mut self, first: usize, heuristic: &H, pruning: &Pruning) {
        let first_child = self.children.len();
        for (parent, node) in (first as u32..).zip(&self.nodes[first..]) {
            for &step in pruning.steps(node.history) {
                self.children.push(Child { change: heuristic.change(&node.state, &step), step, parent });
            }
        }
        for child in &mut self.children[first_child..] {
            heuristic.look_up(&mut child.change);
        }
        // The last iteration ends sooner if the likeliest children go first. Near the start they head
        // large subtrees, and there are too few of them for the sorting to cost anything.
        if H::LOADS_FROM_MEMORY && self.width > 1 && self.levels.len() < self.bound / 4 {
            self.children[first_child..].sort_by_cached_key(|child| heuristic.remoteness(&child.change));
        }
        self.levels.push(Level { nodes_above: self.nodes.len(), waiting: first_child..self.children.len() });
    }

    fn finish(&self, goal: Child<H::Change>, mut tally: Tally) -> Tally {
        // The textbook would never have made the children still waiting, but a wider search chose to.
        if self.width > 1 {
            tally.nodes += self.levels.iter().map(|level| level.waiting.len() as u64).sum::<u64>();
        }
        let mut route = vec![goal.step.direction; self.levels.len()];
        let mut node = &self.nodes[goal.parent as usize];
        for step in route.iter_mut().rev().skip(1) {
            *step = node.last_move;
            node = &self.nodes[node.parent as usize];
        }
        Tally { route: Some(route), ..tally }
    }
}

/// What a stretch of search came to.
pub(super) struct Tally {
    nodes: u64,
    least_cut: usize,
    most_held: usize,
    route: Option<Vec<Move>>,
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
