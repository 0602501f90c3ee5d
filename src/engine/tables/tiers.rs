//! The tiers of tables of one basis, and what has become of each so far.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::basis::Basis;
use super::store::{Slot, Store};
use crate::engine::protocol::TableSize;
use crate::engine::searcher::Searcher;
use crate::search::tables::Tier;

/// All the requests with that basis share it.
pub(super) struct TierList {
    pub basis: Basis,
    /// Smallest first.
    pub tiers: Vec<TierState>,
    without_tables: OnceLock<Vec<Searcher>>,
}

impl TierList {
    pub fn new(basis: Basis, store: &Store) -> Self {
        let state = |tier| TierState {
            tier,
            slots: basis.recipes(tier).into_iter().map(|recipe| store.slot(recipe)).collect(),
            searchers: OnceLock::new(),
            nodes_searched: AtomicU64::new(0),
            is_measured: AtomicBool::new(false),
            looked_for_saved: AtomicBool::new(false),
            refused: AtomicBool::new(false),
        };
        let tiers = Tier::ALL.into_iter().map(state).filter(|state| !state.slots.is_empty()).collect();
        Self { basis, tiers, without_tables: OnceLock::new() }
    }
}

pub(super) struct TierState {
    pub tier: Tier,
    pub slots: Vec<Arc<Slot>>,
    /// Set once the tables are in memory.
    pub searchers: OnceLock<Vec<Searcher>>,
    /// By all the searches that have used this tier.
    pub nodes_searched: AtomicU64,
    /// Whether the cost of its tables has been worked out.
    pub is_measured: AtomicBool,
    pub looked_for_saved: AtomicBool,
    /// The system would not give the memory.
    pub refused: AtomicBool,
}

impl TierState {
    pub fn is_ready(&self) -> bool {
        self.searchers.get().is_some()
    }

    /// The name that the flags and the page give it.
    pub fn size(&self) -> TableSize {
        if self.tier == Tier::Small { TableSize::Small } else { TableSize::Large }
    }
}

/// The tier that one search is using. Its tables count toward the budget for as long as this lasts.
pub(in crate::engine) struct ChosenTables {
    pub(super) list: Arc<TierList>,
    /// The place in the list of a tier that is ready. `None` if the search has no tables.
    pub(super) index: Option<usize>,
}

impl ChosenTables {
    pub fn has_tables(&self) -> bool {
        self.index.is_some()
    }

    pub fn has_larger_tier(&self) -> bool {
        self.larger_tiers().next().is_some()
    }

    pub(super) fn is_large(&self) -> bool {
        self.tier().is_some_and(|tier| tier.tier >= Tier::Large)
    }

    /// There is at least one. A basis of one state space, counted in moves, has just one.
    pub fn searchers(&self) -> &[Searcher] {
        match self.tier().and_then(|tier| tier.searchers.get()) {
            Some(searchers) => searchers,
            None => self.list.without_tables.get_or_init(|| self.list.basis.searchers_without_tables()),
        }
    }

    /// Counts a search's nodes toward the cost that justifies the next tier.
    pub fn record_nodes(&self, nodes: u64) {
        if let Some(tier) = self.tier() {
            tier.nodes_searched.fetch_add(nodes, Relaxed);
        }
    }

    pub(super) fn tier(&self) -> Option<&TierState> {
        self.index.map(|index| &self.list.tiers[index])
    }

    /// The larger tiers whose memory has not been refused, the largest first, each with its index.
    pub(super) fn larger_tiers(&self) -> impl DoubleEndedIterator<Item = (usize, &TierState)> {
        let tiers = self.list.tiers.iter().enumerate().skip(self.index.map_or(0, |index| index + 1));
        tiers.rev().filter(|(_, tier)| !tier.refused.load(Relaxed))
    }
}
