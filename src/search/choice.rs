//! Choosing the partitions that make one iteration smallest.
//!
//! Each round samples the iteration under the views chosen so far, and adds the view that cuts most of that sample. It
//! ends when another view would cost more time at each node than it saves in nodes.

use super::heuristic::{Patterns, View};
use super::tables::{Table, partitions};
use super::{Pruning, Sample, StateSpace, Task, threads};

const MOST_VIEWS: usize = 6;

/// From the second round on, only this share of the candidates goes on to the next, and at least so many.
const SHARE_KEPT: f64 = 0.6;
const LEAST_KEPT: usize = 8;

/// What a later view adds to the time of a node that has only one.
const TIME_OF_LATER_VIEW: f64 = 0.35;

/// The heuristic of a board above 16 cells.
pub(crate) type ManyViews = Patterns<32, 4, 1, MOST_VIEWS>;

/// All the partitions that some tables make of one goal.
pub(crate) struct Repertoire {
    space: StateSpace,
    /// Each also as a heuristic by itself.
    views: Vec<(View<32>, Patterns<32, 4, 1, 1>)>,
}

impl Repertoire {
    pub fn new(space: StateSpace, tables: &[Table]) -> Self {
        let keys: Vec<_> = tables.iter().map(Table::key).collect();
        let views = partitions(space, &keys).into_iter().map(|partition| {
            let view = View::new(&partition, tables);
            let alone = Patterns::new(space, &[&view]);
            (view, alone)
        });
        Self { space, views: views.collect() }
    }
}

pub(crate) struct Choice<'a> {
    repertoire: &'a Repertoire,
    chosen: Vec<usize>,
    /// The views that are still considered, the best of the last round first.
    candidates: Vec<usize>,
    nodes: f64,
    threads: usize,
}

impl<'a> Choice<'a> {
    /// Begins with the view that cuts most of a sample, which was drawn with any heuristic.
    pub fn new(repertoire: &'a Repertoire, sample: &Sample, task: &Task, threads: usize) -> Self {
        let candidates = (0..repertoire.views.len()).collect();
        let mut choice = Self { repertoire, chosen: Vec::new(), candidates, nodes: f64::INFINITY, threads };
        let best = choice.take_best(sample, task);
        choice.chosen.extend(best.map(|(view, _)| view));
        choice
    }

    /// Does one round, on a sample of that size. Returns whether another is worthwhile.
    pub fn add_view(&mut self, pruning: &Pruning, task: &Task, bound: usize, size: usize) -> bool {
        let sample = Sample::draw(&self.heuristic(), pruning, task, bound, size);
        self.nodes = sample.nodes();
        let count = self.chosen.len();
        let best = self.take_best(&sample, task);
        let Some((view, nodes)) =
            best.filter(|(_, nodes)| nodes * time(count + 1) < self.nodes * time(count))
        else {
            return false;
        };
        self.chosen.push(view);
        self.nodes = nodes;
        self.chosen.len() < MOST_VIEWS
    }

    /// The time of the iteration, as a number of nodes with two views.
    pub fn work(&self) -> f64 {
        self.nodes * time(self.chosen.len()) / time(2)
    }

    pub fn heuristic(&self) -> ManyViews {
        let views: Vec<_> = self.chosen.iter().map(|&view| &self.repertoire.views[view].0).collect();
        Patterns::new(self.repertoire.space, &views)
    }

    /// The candidate that leaves least of a sample, and how many nodes that is.
    fn take_best(&mut self, sample: &Sample, task: &Task) -> Option<(usize, f64)> {
        let left =
            |&view: &usize| (view, sample.nodes_left_by(&self.repertoire.views[view].1, task).iter().sum());
        let mut ranked: Vec<(usize, f64)> = Vec::new();
        for (view, nodes) in threads::map(self.candidates.iter(), self.threads, left) {
            ranked.insert(ranked.partition_point(|&(_, other)| other <= nodes), (view, nodes));
        }
        let share = if self.chosen.is_empty() { 1.0 } else { SHARE_KEPT };
        let kept = ((ranked.len() as f64 * share) as usize).max(LEAST_KEPT);
        self.candidates = ranked.iter().skip(1).take(kept).map(|&(view, _)| view).collect();
        ranked.first().copied()
    }
}

fn time(views: usize) -> f64 {
    1.0 + TIME_OF_LATER_VIEW * (views - 1) as f64
}
