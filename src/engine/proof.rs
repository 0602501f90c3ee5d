//! The exact search of one puzzle: one run of IDA* or several, which between them cover every route.
//!
//! The run with the lowest bound goes next, so the first route that any of them finds is a shortest one.

use super::host::{Host, Stopped};
use super::plan::Plan;
use super::protocol::TablePolicy;
use super::searcher::SearchMode;
use super::session::Session;
use super::tables::{Allowance, ChosenTables, TableManager};
use crate::puzzle::Move;
use crate::search::{ExactSearch, Finished, Task};

/// Shorter searches are over before other threads could join them.
const SOLO_NODES: u64 = 50_000;

/// How many times larger an iteration may be taken to be than the one before. The first few are erratic.
const LEAST_GROWTH: f64 = 3.0;
const MOST_GROWTH: f64 = 12.0;

/// The growth slows as the bound rises. Tables are chosen from early iterations, so they go by no more than this.
const MOST_LASTING_GROWTH: f64 = 7.0;

pub(super) struct Proof<'a> {
    table_manager: &'a TableManager,
    plan: &'a Plan,
    policy: TablePolicy,
    chosen: ChosenTables,
    /// The one with the lowest bound comes last.
    runs: Vec<(&'a Task, Box<dyn ExactSearch>)>,
    /// The nodes of the runs that were given up, for larger tables or another bound.
    earlier_nodes: u64,
    present: Effort,
    aim: Option<Aim>,
}

/// What the present runs have done together.
#[derive(Default)]
struct Effort {
    nodes: u64,
    seconds: f64,
    /// Where the iteration under way began.
    bound: usize,
    iterations: Vec<Finished>,
}

/// The search has skipped to the iteration that proves a route of `length` shortest.
#[derive(Clone, Copy)]
struct Aim {
    length: usize,
    /// What was proven before that.
    lower_bound: usize,
    /// The likely size of that iteration.
    nodes: f64,
}

impl<'a> Proof<'a> {
    pub async fn begin(
        table_manager: &'a TableManager,
        plan: &'a Plan,
        policy: TablePolicy,
        session: &Session<'_, impl Host>,
    ) -> Result<Self, Stopped> {
        let chosen = table_manager.choose(&plan.basis, policy, session).await?;
        let (runs, present) = (Vec::new(), Effort::default());
        let mut proof =
            Self { table_manager, plan, policy, chosen, runs, earlier_nodes: 0, present, aim: None };
        proof.restart_at(0, session);
        Ok(proof)
    }

    pub fn nodes(&self) -> u64 {
        self.earlier_nodes + self.present.nodes
    }

    /// No route is shorter than this.
    pub fn bound(&self) -> usize {
        let pending = self.aim.filter(|aim| self.lowest_bound() < aim.length);
        pending.map_or(self.lowest_bound(), |aim| aim.lower_bound)
    }

    /// Searches for one slice. Without an aim, a route that it finds is a shortest one.
    pub fn step(&mut self, session: &Session<'_, impl Host>) -> Option<Vec<Move>> {
        let (before, began) = (self.present.nodes, session.search_seconds());
        let (budget, threads) = match before {
            ..SOLO_NODES => (SOLO_NODES.min(self.slice_nodes()), 1),
            _ => (self.slice_nodes(), session.host.threads()),
        };
        let mut route = None;
        session.timed(|| {
            while route.is_none() && self.present.nodes < before + budget {
                route = self.advance_lowest(budget, threads);
            }
        });
        self.present.seconds += session.search_seconds() - began;
        self.chosen.record_nodes(self.present.nodes - before);
        route
    }

    /// Skips the iterations before the one that decides whether any route is shorter than `length`.
    pub fn aim_at(&mut self, length: usize, session: &Session<'_, impl Host>) {
        let nodes = match self.aim {
            Some(aim) if aim.length == length => return,
            Some(aim) => aim.nodes / MOST_LASTING_GROWTH,
            None => self.nodes_to_prove(length, MOST_LASTING_GROWTH),
        };
        self.aim = Some(Aim { length, lower_bound: self.bound(), nodes });
        if self.lowest_bound() != length - self.plan.stride {
            self.restart_at(length - self.plan.stride, session);
        }
    }

    pub fn is_aimed(&self) -> bool {
        self.aim.is_some()
    }

    /// Whether the search has run long enough to show how its iterations grow.
    pub fn has_shown_growth(&self) -> bool {
        self.is_aimed() || self.present.nodes >= 2 * self.slice_nodes() && self.present.iterations.len() >= 2
    }

    /// The seconds that it would take to rule out every route shorter than `length`. `None` until the search
    /// has run long enough to tell.
    pub fn forecast(&self, length: usize) -> Option<f64> {
        let Effort { nodes, seconds, .. } = self.present;
        let to_come = match self.aim {
            // An iteration that outgrows its estimate is taken to be half done.
            Some(aim) => (aim.nodes - nodes as f64).max(aim.nodes.min(nodes as f64)),
            None => self.nodes_to_prove(length, MOST_GROWTH),
        };
        (nodes >= self.slice_nodes()).then(|| (to_come * seconds / nodes as f64).min(f64::MAX))
    }

    /// The larger tier, if any, that with its building would soonest prove a route of `length` shortest.
    pub async fn tier_to_prove(
        &self,
        length: usize,
        allowance: Allowance,
        host: &impl Host,
    ) -> Option<usize> {
        let nodes = self.may_upgrade().then(|| self.nodes_to_prove(length, MOST_LASTING_GROWTH))?;
        self.table_manager.quickest_tier(&self.chosen, nodes, allowance, host).await
    }

    /// Returns whether the tier could be had. If not, the search goes on as it was.
    pub async fn take_tier(
        &mut self,
        tier: usize,
        allowance: Allowance,
        session: &Session<'_, impl Host>,
    ) -> Result<bool, Stopped> {
        let better = self.table_manager.upgrade(&self.chosen, tier, allowance, session).await?;
        let is_taken = better.is_some();
        self.switch_to(better, session);
        Ok(is_taken)
    }

    pub async fn take_tier_if_repaid(&mut self, session: &Session<'_, impl Host>) -> Result<(), Stopped> {
        if self.may_upgrade() {
            let better =
                self.table_manager.upgrade_if_repaid(&self.chosen, self.present.nodes, session).await?;
            self.switch_to(better, session);
        }
        Ok(())
    }

    /// The size of the largest tables that it could still get.
    pub fn tables_to_come(&self) -> Option<usize> {
        self.may_upgrade().then(|| self.table_manager.best_bytes(&self.chosen)).flatten()
    }

    /// Whether the search has no tables yet, though it could get some.
    pub fn lacks_offered_tables(&self) -> bool {
        !self.chosen.has_tables() && self.tables_to_come().is_some()
    }

    /// With an aim, the tables have been chosen for all that is to come.
    fn may_upgrade(&self) -> bool {
        self.policy == TablePolicy::Auto && !self.is_aimed()
    }

    fn slice_nodes(&self) -> u64 {
        self.chosen.searchers()[0].slice_nodes
    }

    fn lowest_bound(&self) -> usize {
        self.runs.last().map_or(0, |(_, search)| search.bound())
    }

    /// Goes on for about `budget` nodes, or to the end of that run's iteration.
    fn advance_lowest(&mut self, budget: u64, threads: usize) -> Option<Vec<Move>> {
        let (task, mut search) = self.runs.pop().expect("a solvable puzzle has a task");
        let before = search.nodes();
        // One of many small runs is not worth a thread.
        let threads = if self.runs.is_empty() || before >= SOLO_NODES { threads } else { 1 };
        let route = search.step(budget, threads).map(|route| task.original_route(&route));
        self.present.nodes += search.nodes() - before;
        let place = self.runs.partition_point(|(_, other)| other.bound() >= search.bound());
        self.runs.insert(place, (task, search));
        if self.lowest_bound() >= self.present.bound + self.plan.stride {
            Finished::record(&mut self.present.iterations, self.present.bound, self.present.nodes);
            self.present.bound = self.lowest_bound();
        }
        route
    }

    /// The nodes that it would take to rule out every route shorter than `length`, going by how the iterations have grown.
    fn nodes_to_prove(&self, length: usize, most_growth: f64) -> f64 {
        let Effort { nodes, ref iterations, .. } = self.present;
        let growth = match **iterations {
            [.., before, last] => {
                (last.nodes as f64 / before.nodes as f64).max(LEAST_GROWTH).min(most_growth)
            }
            _ => most_growth,
        };
        let finished: u64 = iterations.iter().map(|iteration| iteration.nodes).sum();
        let (begun, last) =
            ((nodes - finished) as f64, iterations.last().map_or(0, |iteration| iteration.nodes));
        let present = begun.max(last as f64 * growth);
        // The iteration whose bound is `length` is not needed. The nodes of the others form a geometric series.
        let to_come = length.saturating_sub(self.bound()).div_ceil(self.plan.stride);
        (present * (growth.powi(to_come as i32) - 1.0) / (growth - 1.0) - begun).max(0.0)
    }

    /// Begins the present iteration again with the better heuristic, if there is one.
    fn switch_to(&mut self, better: Option<ChosenTables>, session: &Session<'_, impl Host>) {
        if let Some(better) = better {
            self.chosen = better;
            self.restart_at(self.bound(), session);
        }
    }

    fn restart_at(&mut self, bound: usize, session: &Session<'_, impl Host>) {
        // The new runs count the start again, and between them only once.
        self.earlier_nodes = self.nodes().saturating_sub(1);
        self.runs.clear();
        session.timed(|| {
            for task in &self.plan.tasks {
                let searchers = self.chosen.searchers().iter().filter(|searcher| searcher.takes(task));
                self.runs.extend(
                    searchers.map(|searcher| (task, searcher.search(task, bound, SearchMode::Fastest))),
                );
            }
            self.runs.sort_by_cached_key(|(_, search)| usize::MAX - search.bound());
        });
        self.present = Effort { nodes: 1, bound: self.lowest_bound(), ..Effort::default() };
    }
}
