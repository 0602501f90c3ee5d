//! Which tier of tables a search gets, when a larger one is worth making, and what gives way to it.
//!
//! Nobody knows how much searching is still to come. So the next tier is built once the searches with
//! this one have cost about as much as building will. This is the break-even rule of the ski rental
//! problem: the whole takes at most about twice as long as the best choice in hindsight.
//! A proof whose size can be foreseen is the exception, and gets the tier that ends it soonest.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use super::allowance::Allowance;
use super::basis::Basis;
use super::recipe::Cost;
use super::store::{Shortage, Slot, Store, lock};
use super::tiers::{ChosenTables, TierList, TierState};
use crate::engine::host::{Host, Stopped};
use crate::engine::limits::{ALWAYS_PROVEN_CELLS, Limits};
use crate::engine::protocol::{Event, TablePolicy, TableSize};
use crate::engine::session::Session;
use crate::search::memory;
use crate::search::tables::Tier;

/// This much of a saved table is read in the time that it takes to search a node.
const BYTES_LOADED_A_NODE: f64 = 64.0;

/// A search that has run long is likely to run longer, so its own nodes weigh this many times more.
const PRESENT_SEARCH_WEIGHT: u64 = 2;

/// With that weight, the searches have repaid a tier when they have cost this many times as much as getting it.
const BREAK_EVEN: f64 = 2.0;

/// Choosing between the two directions saves about this share of the nodes.
const SHARE_SAVED_BY_DIRECTION: f64 = 0.4;

/// Working out the next tier's size would take longer than searches of fewer nodes than this.
const LEAST_NODES_FOR_UPGRADE: f64 = 1e6;

/// Choosing among all those partitions takes longer than it saves a shorter search.
const LEAST_NODES_FOR_VAST: f64 = 2e9;

/// What listing a 5×5's occupancies takes. Up to 16 cells it is a small allocation.
const MOST_BYTES_OF_OCCUPANCIES: usize = 20_000_000;

pub(in crate::engine) struct TableManager {
    /// The most bytes that tables of all kinds may take together.
    budget: usize,
    store: Store,
    /// The one that was used last comes last.
    lists: Mutex<Vec<Arc<TierList>>>,
}

impl TableManager {
    pub fn new(budget: usize) -> Self {
        Self { budget, store: Store::default(), lists: Mutex::default() }
    }

    /// Gets tables ahead of any search. Nobody is waiting, so any saved ones are worth loading.
    pub async fn prepare(
        &self,
        basis: &Basis,
        policy: TablePolicy,
        session: &Session<'_, impl Host>,
    ) -> Result<ChosenTables, Stopped> {
        let chosen = self.choose(basis, policy, session).await?;
        if policy != TablePolicy::Auto {
            return Ok(chosen);
        }
        Ok(self.upgrade_to_saved(&chosen, f64::INFINITY, session).await?.unwrap_or(chosen))
    }

    /// The tables that a search starts with.
    pub async fn choose(
        &self,
        basis: &Basis,
        policy: TablePolicy,
        session: &Session<'_, impl Host>,
    ) -> Result<ChosenTables, Stopped> {
        let list = self.list(basis);
        for (index, tier) in first_choices(&list, policy) {
            if self.load_or_build(&list, tier, Allowance::UNLIMITED, session).await? {
                let is_largest = policy == TablePolicy::Large && index + 1 == list.tiers.len();
                session.emit(Event::Tables(if is_largest { TableSize::Large } else { tier.size() }));
                return Ok(ChosenTables { list: list.clone(), index: Some(index) });
            }
        }
        // A basis without tables has all that `large` can give it.
        let is_largest = policy == TablePolicy::Large && list.tiers.is_empty();
        session.emit(Event::Tables(if is_largest { TableSize::Large } else { TableSize::Small }));
        Ok(ChosenTables { list, index: None })
    }

    /// How many nodes could be searched in the time that `choose` may take.
    pub fn nodes_to_choose(&self, basis: &Basis, policy: TablePolicy) -> f64 {
        let list = self.list(basis);
        let first = first_choices(&list, policy).next().filter(|(_, tier)| !tier.is_ready());
        first.and_then(|(_, tier)| self.cost(&list, tier)).map_or(0.0, |cost| cost.nodes)
    }

    /// Larger tables, if some are in memory or the searches so far have cost as much as getting them will.
    pub async fn upgrade_if_repaid(
        &self,
        from: &ChosenTables,
        present_nodes: u64,
        session: &Session<'_, impl Host>,
    ) -> Result<Option<ChosenTables>, Stopped> {
        let Some(tier) = from.tier() else { return Ok(None) };
        if let Some((index, _)) =
            from.larger_tiers().find(|(_, tier)| tier.is_ready() && tier.tier != Tier::Vast)
        {
            return self.upgrade(from, index, Allowance::UNLIMITED, session).await;
        }
        let spent = (tier.nodes_searched.load(Relaxed) + PRESENT_SEARCH_WEIGHT * present_nodes) as f64;
        if spent < LEAST_NODES_FOR_UPGRADE {
            return Ok(None);
        }
        if let Some(loaded) = self.upgrade_to_saved(from, spent / BREAK_EVEN, session).await? {
            return Ok(Some(loaded));
        }
        // Whether the present proof repays more than the large tables is for its forecast to say.
        let spent = if from.is_large() {
            tier.nodes_searched.load(Relaxed).saturating_sub(present_nodes) as f64
        } else {
            spent
        };
        match self.next_tiers(from, 0.0).next_back() {
            Some((index, _, cost)) if spent >= BREAK_EVEN * cost.nodes => {
                self.upgrade(from, index, Allowance::UNLIMITED, session).await
            }
            _ => Ok(None),
        }
    }

    /// The index of the tier that soonest ends a search which has `nodes` to come with `from`, if that is a larger
    /// one, and within the allowance. With it, the nodes that could be searched in the time of getting it.
    pub async fn quickest_tier(
        &self,
        from: &ChosenTables,
        nodes: f64,
        allowance: Allowance,
        host: &impl Host,
    ) -> Option<(usize, f64)> {
        let share = |tier: Option<&TierState>| from.list.basis.node_share(tier.map(|tier| tier.tier));
        let (mut best, mut least) = (None, Some(nodes).filter(|&nodes| nodes >= LEAST_NODES_FOR_UPGRADE)?);
        // The first tables raise the lower bound by much. Further ones are of use only to a proof that they finish.
        if from.has_tables() {
            least = least.min(allowance.nodes_in_reach);
        }
        for (index, tier, _) in self.next_tiers(from, nodes) {
            let Some(getting) = self.nodes_to_get(tier, allowance, host).await else { continue };
            let total = getting + nodes * share(Some(tier)) / share(from.tier());
            if total < least {
                (best, least) = (Some((index, getting)), total);
            }
        }
        best
    }

    /// The same tier as `of` for another goal of its shape, if searches can choose between the two. It is got if that
    /// choice repays it, on the searches so far and on `nodes` more.
    pub async fn counterpart(
        &self,
        of: &ChosenTables,
        basis: &Basis,
        nodes: f64,
        allowance: Allowance,
        session: &Session<'_, impl Host>,
    ) -> Result<Option<ChosenTables>, Stopped> {
        let other = ChosenTables { list: self.list(basis), index: of.index };
        let (Some(own), Some(tier)) = (of.tier(), other.tier().filter(|tier| !tier.is_ready())) else {
            return Ok(Some(other));
        };
        let saved = SHARE_SAVED_BY_DIRECTION * (nodes + own.nodes_searched.load(Relaxed) as f64);
        let further = tier.slots.iter().filter(|slot| !own.slots.iter().any(|own| Arc::ptr_eq(own, slot)));
        let both = self.sum(own.slots.iter().chain(further));
        let is_taken = both.bytes + both.working_space <= self.budget
            && !tier.refused.load(Relaxed)
            && self.nodes_to_get(tier, allowance, session.host).await.is_some_and(|getting| getting <= saved)
            && self.make_room(&other.list, tier)
            && self.load_or_build(&other.list, tier, allowance, session).await?;
        if is_taken {
            session.emit(Event::Tables(tier.size()));
        }
        Ok(is_taken.then_some(other))
    }

    #[cfg(test)]
    pub fn bytes_held(&self) -> usize {
        self.store.bytes_held()
    }

    pub fn table_bytes(&self, chosen: &ChosenTables) -> usize {
        chosen.tier().and_then(|tier| self.cost(&chosen.list, tier)).map_or(0, |cost| cost.bytes)
    }

    /// For a search without large tables, the size of the largest that the budget allows.
    pub fn best_bytes(&self, from: &ChosenTables) -> Option<usize> {
        self.within_budget(from).next().filter(|_| !from.is_large()).map(|(.., cost)| cost.bytes)
    }

    /// `index` is the tier's place among those of its basis. `None` if its memory is refused, or the allowance runs out.
    pub async fn upgrade(
        &self,
        from: &ChosenTables,
        index: usize,
        allowance: Allowance,
        session: &Session<'_, impl Host>,
    ) -> Result<Option<ChosenTables>, Stopped> {
        let (list, tier) = (&from.list, &from.list.tiers[index]);
        // The tables that a search starts with are needed, but these are not worth going over the budget for.
        if !self.make_room(list, tier) || !self.load_or_build(list, tier, allowance, session).await? {
            return Ok(None);
        }
        session.emit(Event::Tables(tier.size()));
        Ok(Some(ChosenTables { list: list.clone(), index: Some(index) }))
    }

    /// The largest saved tier that is loaded in the time of `most_nodes`. The host is asked only once about each.
    async fn upgrade_to_saved(
        &self,
        from: &ChosenTables,
        most_nodes: f64,
        session: &Session<'_, impl Host>,
    ) -> Result<Option<ChosenTables>, Stopped> {
        for (index, tier, cost) in self.within_budget(from).filter(|(_, tier, _)| tier.tier <= Tier::Large) {
            if cost.bytes as f64 / BYTES_LOADED_A_NODE <= most_nodes
                && !tier.looked_for_saved.swap(true, Relaxed)
                && self.is_at_hand(tier, session.host).await
            {
                return self.upgrade(from, index, Allowance::UNLIMITED, session).await;
            }
        }
        Ok(None)
    }

    /// Goals are seldom alike twice, so only the latest pattern is kept.
    fn list(&self, basis: &Basis) -> Arc<TierList> {
        let mut lists = lock(&self.lists);
        let list = match lists.iter().rposition(|list| list.basis == *basis) {
            Some(place) => lists.remove(place),
            None => {
                lists.retain(|list| !matches!((basis, &list.basis), (Basis::Pattern(_), Basis::Pattern(_))));
                Arc::new(TierList::new(basis.clone(), &self.store))
            }
        };
        lists.push(list.clone());
        list
    }

    /// Returns whether the tier is ready.
    async fn load_or_build(
        &self,
        list: &TierList,
        tier: &TierState,
        allowance: Allowance,
        session: &Session<'_, impl Host>,
    ) -> Result<bool, Stopped> {
        if tier.is_ready() || tier.refused.load(Relaxed) {
            return Ok(tier.is_ready());
        }
        let tables = if let Some(cost) = self.cost(list, tier) {
            self.make_room(list, tier);
            self.store
                .tables(&tier.slots, tier.size(), self.most_at_once(tier, cost), allowance, session)
                .await?
        } else {
            Err(Shortage::Memory)
        };
        match tables {
            Ok(tables) => {
                let (shape, seconds_left) = (list.basis.shape(), allowance.seconds_left(session.host));
                let pruning =
                    || self.store.pruning(shape, pruning_depth(tier.tier, self.budget, seconds_left));
                tier.searchers.get_or_init(|| list.basis.searchers(tier.tier, &tables, &pruning));
            }
            Err(Shortage::Time) => {}
            Err(Shortage::Memory) => {
                tier.refused.store(true, Relaxed);
                tier.slots.iter().filter(|slot| Arc::strong_count(slot) == 1).for_each(|slot| slot.clear());
            }
        }
        Ok(tier.is_ready())
    }

    /// Drops the tables of other bases, the longest unused first, until the tier's fit in the budget. Returns whether
    /// they do. Tables that a search is still using stay until it ends.
    fn make_room(&self, list: &TierList, tier: &TierState) -> bool {
        let Some(cost) = self.cost(list, tier) else { return false };
        let own: usize = tier.slots.iter().map(|slot| slot.bytes_held()).sum();
        let fits = || {
            tier.is_ready() || self.store.bytes_held() + cost.bytes + cost.working_space <= self.budget + own
        };
        let mut lists = lock(&self.lists);
        while !fits() {
            let Some(oldest) = lists.iter().position(|other| other.basis != list.basis) else { return false };
            lists.remove(oldest);
            self.store.forget_shapes_but(list.basis.shape());
        }
        true
    }

    /// How many of a tier's tables have the memory to be built at the same time.
    fn most_at_once(&self, tier: &TierState, cost: Cost) -> usize {
        let to_come = cost.bytes.saturating_sub(tier.slots.iter().map(|slot| slot.bytes_held()).sum());
        let room =
            self.budget.saturating_sub(self.store.bytes_held()).min(memory::spare().unwrap_or(usize::MAX));
        (room.saturating_sub(to_come) / cost.working_space.max(1)).max(1)
    }

    async fn is_at_hand(&self, tier: &TierState, host: &impl Host) -> bool {
        self.nodes_to_get(tier, Allowance::UNLIMITED.building_nothing(), host).await.is_some()
    }

    /// How many nodes could be searched in the time of getting a tier. `None` if the allowance is too small.
    async fn nodes_to_get(&self, tier: &TierState, allowance: Allowance, host: &impl Host) -> Option<f64> {
        let (mut bytes, mut building) = (0, 0.0);
        for slot in tier.slots.iter().filter(|slot| slot.bytes_held() != self.store.cost(slot).bytes) {
            bytes += self.store.cost(slot).bytes;
            if !self.store.is_at_hand(slot, host).await {
                building += self.store.cost(slot).nodes;
            }
        }
        let total = bytes as f64 / BYTES_LOADED_A_NODE + building * allowance.weight_of_building;
        (bytes <= allowance.most_bytes && building <= allowance.most_nodes).then_some(total)
    }

    /// The tiers that `from` may be exchanged for with `nodes` to come, the largest first. Only a proof that has large
    /// tables can tell whether it needs more.
    fn next_tiers<'a>(
        &'a self,
        from: &'a ChosenTables,
        nodes: f64,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a TierState, Cost)> {
        self.within_budget(from).filter(move |(_, tier, _)| match tier.tier {
            Tier::Vast => from.is_large() && nodes >= LEAST_NODES_FOR_VAST,
            Tier::Varied => from.is_large(),
            _ => true,
        })
    }

    /// The tiers above `from` that the budget has room for, the largest first.
    fn within_budget<'a>(
        &'a self,
        from: &'a ChosenTables,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a TierState, Cost)> {
        let costed =
            from.larger_tiers().filter_map(|(index, tier)| Some((index, tier, self.cost(&from.list, tier)?)));
        costed.filter(|(.., cost)| cost.bytes + cost.working_space <= self.budget)
    }

    /// `None` if even working out their cost would take too much memory.
    fn cost(&self, list: &TierList, tier: &TierState) -> Option<Cost> {
        if list.basis.shape().cells() > ALWAYS_PROVEN_CELLS && !tier.is_measured.load(Relaxed) {
            memory::claim(MOST_BYTES_OF_OCCUPANCIES).ok()?;
            tier.is_measured.store(true, Relaxed);
        }
        Some(self.sum(tier.slots.iter()))
    }

    /// The working space is that of building one table at a time.
    fn sum<'a>(&self, slots: impl Iterator<Item = &'a Arc<Slot>>) -> Cost {
        slots.map(|slot| self.store.cost(slot)).fold(Cost::default(), |all, one| Cost {
            bytes: all.bytes + one.bytes,
            working_space: all.working_space.max(one.working_space),
            nodes: all.nodes + one.nodes,
        })
    }
}

/// The tiers that a search may start with, the best first, each with its index.
fn first_choices(list: &TierList, policy: TablePolicy) -> impl Iterator<Item = (usize, &TierState)> {
    list.tiers.iter().enumerate().rev().filter(move |(_, tier)| match policy {
        _ if tier.tier == Tier::Vast => false,
        TablePolicy::Small => tier.tier == Tier::Small,
        TablePolicy::Auto => tier.tier == Tier::Small || tier.is_ready(),
        TablePolicy::Large => tier.tier != Tier::Varied || tier.is_ready(),
    })
}

/// The depth of duplicate pruning that suits a search with tables. Each further two moves save nodes, but
/// make the automaton about six times slower to build: at 12, a 5×5's takes seconds and over 300 MB.
fn pruning_depth(tier: Tier, budget: usize, seconds_left: f64) -> usize {
    match seconds_left {
        20.0.. if tier > Tier::Large && budget > Limits::MODEST.tables => 12,
        2.5.. => 10,
        _ => 8,
    }
}
