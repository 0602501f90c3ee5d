//! The exact search of one puzzle: one run of IDA* or several, which between them cover every route.
//!
//! The run with the lowest bound goes next, so the first route that any of them finds is a shortest one.

mod forecast;
mod way;

use forecast::Forecaster;
use way::Way;

use super::host::{Host, Stopped};
use super::plan::Plan;
use super::protocol::{Forecast, TablePolicy};
use super::searcher::SearchMode;
use super::session::Session;
use super::tables::{Allowance, ChosenTables, TableManager};
use crate::puzzle::Move;
use crate::search::ExactSearch;

/// Shorter searches are over before other threads could join them.
const SOLO_NODES: u64 = 50_000;

/// After an iteration of this many nodes a run, the next is large enough for its way to be chosen.
const NODES_BEFORE_CHOOSING: u64 = 15_000;

/// How much larger an iteration is than the one before. It says only how much care a choice is worth.
const USUAL_GROWTH: f64 = 5.0;

/// A forecast gets a sample as for a choice that has this many times the nodes so far at stake.
const CARE_OF_FORECAST: f64 = 25.0;

pub(super) struct Proof<'a> {
    table_manager: &'a TableManager,
    plan: &'a Plan,
    policy: TablePolicy,
    chosen: ChosenTables,
    /// Those of the way back, once they have been worth getting.
    counterpart: Option<ChosenTables>,
    way: Way<'a>,
    /// Each with its place in the way. The one with the lowest bound comes last.
    runs: Vec<(usize, Box<dyn ExactSearch>)>,
    nodes: u64,
    /// How many of those were searched before the present tables came, and before the present iteration.
    nodes_before_tables: u64,
    nodes_before_iteration: u64,
    nodes_of_last_iteration: u64,
    is_choice_due: bool,
    forecaster: Forecaster,
    aim: Option<Aim>,
}

/// The search has skipped to the iteration that proves a route of `length` shortest.
#[derive(Clone, Copy)]
struct Aim {
    length: usize,
    /// What was proven before that.
    lower_bound: usize,
}

impl<'a> Proof<'a> {
    pub async fn begin(
        table_manager: &'a TableManager,
        plan: &'a Plan,
        policy: TablePolicy,
        session: &Session<'_, impl Host>,
    ) -> Result<Self, Stopped> {
        let chosen = table_manager.choose(&plan.basis, policy, session).await?;
        let mut proof = Self {
            table_manager,
            plan,
            policy,
            way: Way::new(&plan.tasks, &chosen),
            chosen,
            counterpart: None,
            runs: Vec::new(),
            nodes: 1,
            nodes_before_tables: 0,
            nodes_before_iteration: 0,
            nodes_of_last_iteration: 0,
            is_choice_due: false,
            forecaster: Forecaster::default(),
            aim: None,
        };
        proof.restart_at(0, session);
        Ok(proof)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Its nodes, as that many of the usual speed.
    pub fn work(&self) -> u64 {
        self.nodes * self.chosen.searchers()[0].slowness()
    }

    /// No route is shorter than this.
    pub fn bound(&self) -> usize {
        let pending = self.aim.filter(|aim| self.lowest_bound() < aim.length);
        pending.map_or(self.lowest_bound(), |aim| aim.lower_bound)
    }

    /// Before a long iteration, chooses its direction and its partitions. That depends on the bound and the tables
    /// alone, and so node counts repeat.
    pub async fn choose_way(
        &mut self,
        allowance: Allowance,
        session: &Session<'_, impl Host>,
    ) -> Result<(), Stopped> {
        let plan = self.plan;
        if !std::mem::take(&mut self.is_choice_due) || plan.backward.is_none() && !self.way.has_choice() {
            return Ok(());
        }
        let bound = self.lowest_bound();
        let nodes = match self.aim {
            Some(_) => session.timed(|| self.way.nodes(bound, bound, 0.0)),
            None => USUAL_GROWTH * self.nodes_of_last_iteration as f64,
        };
        if let (None, Some((_, basis))) = (&self.counterpart, &plan.backward) {
            self.counterpart =
                self.table_manager.counterpart(&self.chosen, basis, nodes, allowance, session).await?;
        }
        if self.counterpart.is_none() && !self.way.has_choice() {
            return Ok(());
        }
        let (mut way, work) = Way::new(&plan.tasks, &self.chosen).fitted(bound, nodes, session).await?;
        if let (Some((task, _)), Some(tables)) = (&plan.backward, &self.counterpart) {
            let back = Way::new(std::slice::from_ref(task), tables).fitted(bound, nodes, session).await?;
            if back.1 < work {
                way = back.0;
            }
        }
        self.way = way;
        self.restart_at(bound, session);
        Ok(())
    }

    /// Searches for one slice, or until a way is to be chosen. Without an aim, a route that it finds is a shortest one.
    pub fn step(&mut self, session: &Session<'_, impl Host>) -> Option<Vec<Move>> {
        let (before, began) = (self.nodes, session.search_seconds());
        let (budget, threads) = match self.nodes_with_tables() {
            ..SOLO_NODES => (SOLO_NODES.min(self.slice_nodes()), 1),
            _ => (self.slice_nodes(), session.host.threads()),
        };
        let mut route = None;
        self.is_choice_due = false;
        session.timed(|| {
            while route.is_none() && !self.is_choice_due && self.nodes < before + budget {
                route = self.advance_lowest(budget, threads);
            }
        });
        self.forecaster.record_slice(self.nodes - before, session.search_seconds() - began);
        self.chosen.record_nodes(self.nodes - before);
        route
    }

    /// Skips the iterations before the one that decides whether any route is shorter than `length`.
    pub fn aim_at(&mut self, length: usize, session: &Session<'_, impl Host>) {
        let aim = Aim { length, lower_bound: self.bound() };
        if self.aim.replace(aim).is_none_or(|old| old.length != length)
            && self.lowest_bound() != length - self.plan.stride
        {
            self.restart_at(length - self.plan.stride, session);
            self.is_choice_due = true;
        }
    }

    pub fn is_aimed(&self) -> bool {
        self.aim.is_some()
    }

    /// Whether it has run long enough for a route from the finders to be worth their time.
    pub fn is_long(&self) -> bool {
        self.is_aimed() || self.nodes >= 2 * self.slice_nodes()
    }

    pub fn knows_its_pace(&self) -> bool {
        self.nodes >= self.slice_nodes()
    }

    /// What it would take to rule out every route shorter than `length`. `None` until it knows its pace.
    pub fn forecast(&self, length: usize, session: &Session<'_, impl Host>) -> Option<Forecast> {
        self.knows_its_pace()
            .then(|| self.forecaster.forecast(self.nodes, self.nodes_to_prove(length, session)))
    }

    /// The same in the units of `work`.
    pub fn work_to_prove(&self, length: usize, session: &Session<'_, impl Host>) -> Option<f64> {
        let slowness = self.chosen.searchers()[0].slowness() as f64;
        self.knows_its_pace().then(|| self.nodes_to_prove(length, session) * slowness)
    }

    /// The larger tier, if any, that with its building would soonest prove a route of `length` shortest, and the work of
    /// getting it.
    pub async fn tier_to_prove(
        &self,
        length: usize,
        allowance: Allowance,
        session: &Session<'_, impl Host>,
    ) -> Option<(usize, f64)> {
        let (length, allowance) = match self.policy {
            // The finders' timing must not decide when the tables come, or node counts would not repeat.
            TablePolicy::Large => (self.bound() + 1, allowance.building_gladly()),
            _ => (length, allowance),
        };
        let nodes = self.may_upgrade().then(|| self.nodes_to_prove(length, session))?;
        self.table_manager.quickest_tier(&self.chosen, nodes, allowance, session.host).await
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
                self.table_manager.upgrade_if_repaid(&self.chosen, self.nodes_with_tables(), session).await?;
            self.switch_to(better, session);
        }
        Ok(())
    }

    /// The size of the largest tables that it could still get, unless it has large ones.
    pub fn tables_to_come(&self) -> Option<usize> {
        self.may_upgrade().then(|| self.table_manager.best_bytes(&self.chosen)).flatten()
    }

    /// Whether the search has no tables yet, though it could get some.
    pub fn lacks_offered_tables(&self) -> bool {
        !self.chosen.has_tables() && self.tables_to_come().is_some()
    }

    /// With an aim, the tables have been chosen for all that is to come.
    fn may_upgrade(&self) -> bool {
        self.policy != TablePolicy::Small && !self.is_aimed() && self.chosen.has_larger_tier()
    }

    fn slice_nodes(&self) -> u64 {
        self.chosen.searchers()[0].slice_nodes
    }

    fn nodes_with_tables(&self) -> u64 {
        self.nodes - self.nodes_before_tables
    }

    fn lowest_bound(&self) -> usize {
        self.runs.last().map_or(0, |(_, search)| search.bound())
    }

    /// Goes on for about `budget` nodes, or to the end of that run's iteration.
    fn advance_lowest(&mut self, budget: u64, threads: usize) -> Option<Vec<Move>> {
        let (place, mut search) = self.runs.pop().expect("a solvable puzzle has a task");
        let (before, bound) = (search.nodes(), search.bound());
        // One of many small runs is not worth a thread.
        let threads = if self.runs.is_empty() || before >= SOLO_NODES { threads } else { 1 };
        let route = search.step(budget, threads).map(|route| self.way.original_route(place, &route));
        self.nodes += search.nodes() - before;
        let later = self.runs.partition_point(|(_, other)| other.bound() >= search.bound());
        self.runs.insert(later, (place, search));
        if self.lowest_bound() > bound {
            self.nodes_of_last_iteration = self.nodes - self.nodes_before_iteration;
            self.is_choice_due =
                self.nodes_of_last_iteration >= NODES_BEFORE_CHOOSING * self.runs.len() as u64;
            self.begin_iteration();
        }
        route
    }

    /// The nodes that it would take to rule out every route shorter than `length`.
    fn nodes_to_prove(&self, length: usize, session: &Session<'_, impl Host>) -> f64 {
        let first = self.lowest_bound();
        let sample =
            || session.timed(|| self.way.nodes(first, length - 1, CARE_OF_FORECAST * self.nodes as f64));
        let begun = self.nodes - self.nodes_before_iteration;
        if first < length { self.forecaster.nodes_left(length, begun, sample) } else { 0.0 }
    }

    /// Begins the present iteration again with the better heuristic, if there is one.
    fn switch_to(&mut self, better: Option<ChosenTables>, session: &Session<'_, impl Host>) {
        if let Some(better) = better {
            self.way = Way::new(&self.plan.tasks, &better);
            (self.chosen, self.counterpart, self.nodes_before_tables) = (better, None, self.nodes);
            self.restart_at(self.bound(), session);
            self.is_choice_due = true;
        }
    }

    fn restart_at(&mut self, bound: usize, session: &Session<'_, impl Host>) {
        session.timed(|| {
            self.runs.clear();
            self.runs.extend(self.way.searches(bound, SearchMode::Fastest).enumerate());
            self.runs.sort_by_cached_key(|(_, search)| usize::MAX - search.bound());
        });
        self.begin_iteration();
    }

    fn begin_iteration(&mut self) {
        self.nodes_before_iteration = self.nodes;
        self.forecaster.forget_samples();
    }
}
