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
use crate::search::Pruning;
use crate::search::memory::OutOfMemory;
use crate::search::tables::{Occupancies, TableKey};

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

enum Readiness {
    /// With the share that is done.
    Unfinished(f32),
    Ready(Table),
}

impl Slot {
    pub fn bytes_held(&self) -> usize {
        self.bytes_held.load(Relaxed)
    }

    pub fn clear(&self) {
        *lock(&self.state) = State::Empty;
        self.bytes_held.store(0, Relaxed);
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

    /// The slots' tables, in their order.
    pub async fn tables(
        &self,
        slots: &[Arc<Slot>],
        size: TableSize,
        allowance: Allowance,
        session: &Session<'_, impl Host>,
    ) -> Result<Result<Vec<Table>, Shortage>, Stopped> {
        let total: f64 = slots.iter().map(|slot| self.cost(slot).nodes).sum();
        let (mut tables, mut done) = (Vec::new(), 0.0);
        for slot in slots {
            let share = (self.cost(slot).nodes / total) as f32;
            let table = loop {
                if allowance.seconds_left(session.host) <= 0.0 {
                    return Ok(Err(Shortage::Time));
                }
                match self.advance(slot, allowance, session.host).await {
                    Ok(Readiness::Ready(table)) => break table,
                    Ok(Readiness::Unfinished(part)) => {
                        session
                            .report_and_yield([Event::Building { size, done: done + part * share }])
                            .await?;
                    }
                    Err(shortage) => return Ok(Err(shortage)),
                }
            };
            tables.push(table);
            done += share;
        }
        Ok(Ok(tables))
    }

    fn occupancies(&self, key: TableKey) -> Occupancies {
        let make = || Occupancies::new(key.shape, key.members());
        lock(&self.occupancies).entry((key.shape, key.members())).or_insert_with(make).clone()
    }

    /// Does one slice of whatever the table needs next.
    async fn advance(
        &self,
        slot: &Slot,
        allowance: Allowance,
        host: &impl Host,
    ) -> Result<Readiness, Shortage> {
        let cost = self.cost(slot);
        let built = {
            let mut state = lock(&slot.state);
            match std::mem::replace(&mut *state, State::Opening) {
                State::Empty => None,
                State::Opening => return Ok(Readiness::Unfinished(0.0)),
                State::Building(mut builder) => {
                    if let done @ ..1.0 = builder.build() {
                        *state = State::Building(builder);
                        return Ok(Readiness::Unfinished(done));
                    }
                    let table = builder.finish();
                    *state = State::Ready(table.clone());
                    Some(table)
                }
                State::Ready(table) => {
                    *state = State::Ready(table.clone());
                    return Ok(Readiness::Ready(table));
                }
            }
        };
        let Some(table) = built else {
            slot.bytes_held.store(cost.bytes + cost.working_space, Relaxed);
            let opened = self.open(slot, allowance, host).await.inspect_err(|_| slot.clear())?;
            if matches!(opened, State::Ready(_)) {
                slot.bytes_held.store(cost.bytes, Relaxed);
            }
            *lock(&slot.state) = opened;
            return Ok(Readiness::Unfinished(0.0));
        };
        slot.bytes_held.store(cost.bytes, Relaxed);
        if let Some(name) = slot.recipe.saved_name(cost) {
            table.save(&name, host).await;
        }
        Ok(Readiness::Ready(table))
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
