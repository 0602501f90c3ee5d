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
//!   With a width of 1 it is exactly the textbook's order.

use std::ops::Range;
use std::sync::Arc;

use super::heuristic::Heuristic;
use super::pruning::{History, Pruning};
use super::{ExactSearch, Task, parallel};
use crate::puzzle::Move;

/// The most nodes that are expanded together.
const MAX_WIDTH: usize = 64;

/// The last iteration does some needless work for each unit of width, so short searches stay narrow.
const NODES_PER_WIDTH: u64 = 512;

/// The outer loop: one iteration after another.
pub(crate) struct Ida<H: Heuristic> {
    heuristic: Arc<H>,
    pruning: Arc<Pruning>,
    start: Node<H::State>,
    bound: usize,
    /// What is left of the present iteration. It is in several parts when threads share it.
    parts: Vec<Iteration<H::State>>,
    tally: Tally,
}

impl<H: Heuristic> Ida<H> {
    /// `floor` is a length that the shortest route is already known to reach; 0 will do.
    pub fn new(heuristic: Arc<H>, pruning: Arc<Pruning>, task: &Task, floor: usize) -> Self {
        let state = heuristic.start(task);
        let bound = heuristic.estimate(&state).max(floor);
        let start = Node { state, history: pruning.start(task.blank), parent: 0, last_move: Move::Up };
        let parts = vec![Iteration::new(start, bound, 1)];
        Self { heuristic, pruning, start, bound, parts, tally: Tally::default() }
    }
}

impl<H: Heuristic> ExactSearch for Ida<H> {
    fn step(&mut self, budget: u64, threads: usize) -> Option<Vec<Move>> {
        let limit = self.tally.nodes + budget;
        while self.tally.nodes < limit {
            let (heuristic, pruning) = (&*self.heuristic, &*self.pruning);
            let search = |part: &mut Iteration<_>, budget| part.search(heuristic, pruning, budget);
            self.tally.add(parallel::advance(&mut self.parts, budget, threads, search));
            if self.tally.route.is_some() {
                return self.tally.route.take();
            }
            if self.parts.is_empty() {
                self.bound = std::mem::replace(&mut self.tally.least_cut, usize::MAX);
                // Every iteration begins at the start, which is counted only once.
                self.tally.nodes -= 1;
                let width = if H::LOADS_FROM_MEMORY { self.tally.nodes / NODES_PER_WIDTH } else { 1 };
                let width = width.clamp(1, MAX_WIDTH as u64) as usize;
                self.parts.push(Iteration::new(self.start, self.bound, width));
            }
        }
        None
    }

    fn bound(&self) -> usize {
        self.bound
    }

    fn nodes(&self) -> u64 {
        self.tally.nodes
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<State> {
    state: State,
    history: History,
    parent: u32,
    last_move: Move,
}

/// The inner loop: one depth-first search under one bound.
#[derive(Clone)]
pub(super) struct Iteration<State> {
    bound: usize,
    width: usize,
    /// The start, its children, the children of those being explored, and so on down.
    nodes: Vec<Node<State>>,
    /// For each depth `g`, the nodes that are still to be visited.
    pub waiting: Vec<Range<usize>>,
}

impl<State: Copy> Iteration<State> {
    fn new(start: Node<State>, bound: usize, width: usize) -> Self {
        Self { bound, width, nodes: vec![start], waiting: std::iter::once(0..1).collect() }
    }

    fn search(&mut self, heuristic: &impl Heuristic<State = State>, pruning: &Pruning, budget: u64) -> Tally {
        let mut tally = Tally::default();
        let mut open = [0; MAX_WIDTH];
        while tally.nodes < budget {
            let Some(g) = self.waiting.len().checked_sub(1) else { break };
            let Range { start: mut next, end } = self.waiting[g];
            if next == end {
                self.waiting.pop();
                continue;
            }

            // Visit the deepest nodes, and keep those within the bound. Which ones they are is
            // a coin toss to the processor, so this counts instead of branching.
            let mut opened = 0;
            while opened < self.width && next < end {
                let h = heuristic.estimate(&self.nodes[next].state);
                tally.nodes += 1;
                if h == 0 {
                    self.waiting[g].start = next + 1;
                    return self.finish(next, tally);
                }
                let is_cut = g + h > self.bound;
                tally.least_cut = tally.least_cut.min(if is_cut { g + h } else { usize::MAX });
                open[opened] = next as u32;
                opened += usize::from(!is_cut);
                next += 1;
            }
            self.waiting[g].start = next;

            // Their children are the next depth.
            self.nodes.truncate(end);
            for &parent in &open[..opened] {
                for step in pruning.steps(self.nodes[parent as usize].history) {
                    self.nodes.push(self.nodes[parent as usize]);
                    let (child, above) = self.nodes.split_last_mut().expect("a node was just pushed");
                    (child.parent, child.last_move, child.history) = (parent, step.direction, step.history);
                    heuristic.slide(&above[parent as usize].state, &mut child.state, step);
                }
            }
            for child in &mut self.nodes[end..] {
                heuristic.look_up(&mut child.state);
            }
            self.waiting.push(end..self.nodes.len());
        }
        tally
    }

    fn finish(&self, goal: usize, mut tally: Tally) -> Tally {
        // The textbook would never have made the nodes still waiting, but a wider search chose to.
        if self.width > 1 {
            tally.nodes += self.waiting.iter().map(|nodes| nodes.len() as u64).sum::<u64>();
        }
        Tally { route: Some(self.route_to(goal)), ..tally }
    }

    fn route_to(&self, mut node: usize) -> Vec<Move> {
        let mut route = Vec::with_capacity(self.waiting.len());
        while node > 0 {
            route.push(self.nodes[node].last_move);
            node = self.nodes[node].parent as usize;
        }
        route.reverse();
        route
    }
}

/// What a stretch of search came to.
pub(super) struct Tally {
    nodes: u64,
    least_cut: usize,
    route: Option<Vec<Move>>,
}

impl Default for Tally {
    fn default() -> Self {
        Self { nodes: 0, least_cut: usize::MAX, route: None }
    }
}

impl Tally {
    pub fn add(&mut self, other: Self) {
        self.nodes += other.nodes;
        self.least_cut = self.least_cut.min(other.least_cut);
        self.route = self.route.take().or(other.route);
    }
}
