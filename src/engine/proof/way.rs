//! One way of searching a puzzle: from which end, and with which heuristics.

use crate::engine::host::{Host, Stopped};
use crate::engine::searcher::{SearchMode, Searcher};
use crate::engine::session::Session;
use crate::engine::tables::ChosenTables;
use crate::puzzle::Move;
use crate::search::{ExactSearch, Task};

/// Of more runs than this, only so many are sampled.
const MOST_RUNS_SAMPLED: usize = 64;

/// A sample's size grows as the square root of the search that it is for, between these limits.
const SAMPLE_BY_ROOT: f64 = 4.0;
const LEAST_SAMPLE: f64 = 1000.0;
const MOST_SAMPLE: f64 = 150_000.0;

/// Each pair is one run of IDA*.
pub(super) struct Way<'a>(Vec<(&'a Task, Searcher)>);

impl<'a> Way<'a> {
    pub fn new(tasks: &'a [Task], tables: &ChosenTables) -> Self {
        let runs = |task: &'a Task| {
            let searchers = tables.searchers().iter().filter(move |searcher| searcher.takes(task));
            searchers.map(move |searcher| (task, searcher.clone()))
        };
        Self(tasks.iter().flat_map(runs).collect())
    }

    pub fn searches(&self, bound: usize, mode: SearchMode) -> impl Iterator<Item = Box<dyn ExactSearch>> {
        self.0.iter().map(move |(task, searcher)| searcher.search(task, bound, mode))
    }

    /// A route of the run in that place, as a route of the puzzle.
    pub fn original_route(&self, place: usize, route: &[Move]) -> Vec<Move> {
        self.0[place].0.original_route(route)
    }

    pub fn has_choice(&self) -> bool {
        self.0.iter().any(|(_, searcher)| searcher.has_choice())
    }

    /// About how many nodes the iterations from one bound to another take. The more nodes are `at_stake`, the more
    /// care is taken.
    pub fn nodes(&self, first_bound: usize, last_bound: usize, at_stake: f64) -> f64 {
        let every = self.0.len().div_ceil(MOST_RUNS_SAMPLED);
        let size = sample_size(at_stake) * every / self.0.len();
        let nodes = |(task, searcher): &(&Task, Searcher)| {
            searcher.sample(task, last_bound, size).nodes_from(first_bound)
        };
        self.0.iter().step_by(every).map(nodes).sum::<f64>() * every as f64
    }

    /// The same with its partitions chosen for the iteration with that bound, and the time of that iteration in nodes.
    pub async fn fitted(
        mut self,
        bound: usize,
        at_stake: f64,
        session: &Session<'_, impl Host>,
    ) -> Result<(Self, f64), Stopped> {
        let (size, mut all_work) = (sample_size(at_stake / self.0.len() as f64), 0.0);
        for (task, searcher) in &mut self.0 {
            let (fitted, work) = searcher.fitted(task, bound, size, session).await?;
            *searcher = fitted;
            all_work += work;
        }
        Ok((self, all_work))
    }
}

fn sample_size(nodes: f64) -> usize {
    (SAMPLE_BY_ROOT * nodes.sqrt()).clamp(LEAST_SAMPLE, MOST_SAMPLE) as usize
}
