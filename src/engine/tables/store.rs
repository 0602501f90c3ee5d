//! Getting each table once: from memory, else from the host's cache, else by building it.
//!
//! A half-built table belongs to its slot and not to the request that began it. Any request that needs it works
//! on it, so a cancelled one loses nothing. A slot lasts as long as some tier holds it.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};

use foldhash::fast::FixedState;

use super::allowance::Allowance;
use super::basis::pruning;
use super::recipe::{Builder, Cost, Recipe, Table};
use crate::engine::host::{Host, Stopped};
use crate::engine::protocol::{Event, TableSize};
use crate::engine::session::Session;
use crate::puzzle::Shape;
use crate::search::memory::OutOfMemory;
use crate::search::tables::{Occupancies, TableKey};
use crate::search::{Pruning, threads};

/// A panic is reported by the thread that had it, and leaves nothing here half-changed.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The tables that are in memory, finished or not.
#[derive(Default)]
pub(super) struct Store {
    /// By the shape and the number of tiles in a group.
    occupancies: Mutex<HashMap<(Shape, usize), Occupancies, FixedState>>,
    /// The deepest automaton of each shape so far, with its depth. All the shape's tiers and goals share it.
    prunings: Mutex<Vec<(Shape, usize, Arc<Pruning>)>>,
    slots: Mutex<Vec<Weak<Slot>>>,
}

/// The place of one table.
pub(super) struct Slot {
    pub recipe: Recipe,
    /// Worked out on first need, since that may take listing every occupancy.
    cost: OnceLock<Cost>,
    state: Mutex<State>,
    /// It can be read while another thread builds the table.
    bytes_held: AtomicUsize,
}

#[derive(Default)]
enum State {
    #[default]
    Empty,
    /// Some request is allocating it, or reading it from the cache.
    Opening,
    Building(Box<Builder>),
    Ready(Table),
}

/// What kept a request from its tables.
pub(super) enum Shortage {
    Memory,
    Time,
}

impl From<OutOfMemory> for Shortage {
    fn from(OutOfMemory: OutOfMemory) -> Self {
        Self::Memory
    }
}

impl Slot {
    pub fn bytes_held(&self) -> usize {
        self.bytes_held.load(Relaxed)
    }

    pub fn clear(&self) {
        *lock(&self.state) = State::Empty;
        self.bytes_held.store(0, Relaxed);
    }

    fn table(&self) -> Option<Table> {
        if let State::Ready(table) = &*lock(&self.state) { Some(table.clone()) } else { None }
    }

    /// Builds for one slice, if the table is being built. Returns the share that is done, and the table if this
    /// slice has finished it.
    fn build(&self, cost: Cost) -> (f32, Option<Table>) {
        let mut state = lock(&self.state);
        let done = match &mut *state {
            State::Empty | State::Opening => return (0.0, None),
            State::Building(builder) => builder.build(),
            State::Ready(_) => return (1.0, None),
        };
        if done == 1.0
            && let State::Building(builder) = std::mem::take(&mut *state)
        {
            let table = builder.finish();
            *state = State::Ready(table.clone());
            self.bytes_held.store(cost.bytes, Relaxed);
            return (done, Some(table));
        }
        (done, None)
    }
}

impl Store {
    /// Tiers that need the same table get the same slot.
    pub fn slot(&self, recipe: Recipe) -> Arc<Slot> {
        let mut slots = lock(&self.slots);
        slots.retain(|slot| slot.strong_count() > 0);
        slots.iter().filter_map(Weak::upgrade).find(|slot| slot.recipe == recipe).unwrap_or_else(|| {
            let slot = Slot { recipe, cost: OnceLock::new(), state: Mutex::default(), bytes_held: 0.into() };
            let slot = Arc::new(slot);
            slots.push(Arc::downgrade(&slot));
            slot
        })
    }

    pub fn cost(&self, slot: &Slot) -> Cost {
        *slot.cost.get_or_init(|| slot.recipe.cost(&|key| self.occupancies(key)))
    }

    pub fn bytes_held(&self) -> usize {
        lock(&self.slots).iter().filter_map(Weak::upgrade).map(|slot| slot.bytes_held()).sum()
    }

    pub fn pruning(&self, shape: Shape, least_depth: usize) -> Arc<Pruning> {
        let mut prunings = lock(&self.prunings);
        prunings.retain(|&(other, depth, _)| other != shape || depth >= least_depth);
        if let Some((.., kept)) = prunings.iter().find(|(other, ..)| *other == shape) {
            return kept.clone();
        }
        prunings.push_mut((shape, least_depth, pruning(shape, least_depth))).2.clone()
    }

    pub fn forget_shapes_but(&self, kept: Shape) {
        lock(&self.prunings).retain(|&(shape, ..)| shape == kept);
        lock(&self.occupancies).retain(|&(shape, _), _| shape == kept);
    }

    /// Whether the table can be had without any long building.
    pub async fn is_at_hand(&self, slot: &Slot, host: &impl Host) -> bool {
        let cost = self.cost(slot);
        match slot.recipe.saved_name(cost) {
            Some(name) => slot.bytes_held() == cost.bytes || host.has_table(&name).await,
            None => true,
        }
    }

    /// The slots' tables, in their order. Each thread builds one, as far as `most_at_once` allows.
    pub async fn tables(
        &self,
        slots: &[Arc<Slot>],
        size: TableSize,
        most_at_once: usize,
        allowance: Allowance,
        session: &Session<'_, impl Host>,
    ) -> Result<Result<Vec<Table>, Shortage>, Stopped> {
        let host = session.host;
        let total: f64 = slots.iter().map(|slot| self.cost(slot).nodes).sum();
        let share = |slot: &Slot| (self.cost(slot).nodes / total) as f32;
        loop {
            let missing: Vec<_> = slots.iter().filter(|slot| slot.table().is_none()).collect();
            if missing.is_empty() {
                return Ok(Ok(slots.iter().filter_map(|slot| slot.table()).collect()));
            } else if allowance.seconds_left(host) <= 0.0 {
                return Ok(Err(Shortage::Time));
            }
            let present = &missing[..missing.len().min(most_at_once).min(host.threads())];
            for slot in present {
                if let Err(shortage) = self.open_if_empty(slot, allowance, host).await {
                    return Ok(Err(shortage));
                }
            }
            let slices = threads::map(present.iter(), present.len(), |slot| slot.build(self.cost(slot)));
            let mut done = 1.0 - missing.iter().map(|slot| share(slot)).sum::<f32>();
            for (slot, (part, built)) in present.iter().zip(slices) {
                done += part * share(slot);
                if let Some((table, name)) = built.zip(slot.recipe.saved_name(self.cost(slot))) {
                    table.save(&name, host).await;
                }
            }
            session.report_and_yield([Event::Building { size, done: done.clamp(0.0, 1.0) }]).await?;
        }
    }

    fn occupancies(&self, key: TableKey) -> Occupancies {
        let make = || Occupancies::new(key.shape, key.members());
        lock(&self.occupancies).entry((key.shape, key.members())).or_insert_with(make).clone()
    }

    async fn open_if_empty(
        &self,
        slot: &Slot,
        allowance: Allowance,
        host: &impl Host,
    ) -> Result<(), Shortage> {
        match &mut *lock(&slot.state) {
            state @ State::Empty => *state = State::Opening,
            _ => return Ok(()),
        }
        let cost = self.cost(slot);
        slot.bytes_held.store(cost.bytes + cost.working_space, Relaxed);
        let opened = self.open(slot, allowance, host).await.inspect_err(|_| slot.clear())?;
        if matches!(opened, State::Ready(_)) {
            slot.bytes_held.store(cost.bytes, Relaxed);
        }
        *lock(&slot.state) = opened;
        Ok(())
    }

    /// The saved table if it is sound, and otherwise a builder.
    async fn open(&self, slot: &Slot, allowance: Allowance, host: &impl Host) -> Result<State, Shortage> {
        let (cost, occupancies_of) = (self.cost(slot), |key| self.occupancies(key));
        if let Some(name) = slot.recipe.saved_name(cost)
            && host.has_table(&name).await
            && let Some(table) = slot.recipe.load(&name, &occupancies_of, host).await?
        {
            return Ok(State::Ready(table));
        } else if cost.nodes > allowance.most_nodes {
            return Err(Shortage::Time);
        }
        Ok(State::Building(Box::new(slot.recipe.builder(&occupancies_of)?)))
    }
}
