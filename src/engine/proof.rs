//! The exact search of one board, moving up to larger tables when it has run long enough to repay them.

use super::ladder::{Equipment, Ladders};
use super::session::{Session, Stopped};
use super::{Event, Host, TablePolicy};
use crate::puzzle::Move;
use crate::search::{ExactSearch, Task};

/// A few milliseconds of search.
const SLICE_NODES: u64 = 250_000;

/// Shorter searches are over before other threads could join them.
const SOLO_NODES: u64 = 50_000;

pub(super) struct Proof<'a> {
    ladders: &'a Ladders,
    task: &'a Task,
    policy: TablePolicy,
    equipment: Equipment,
    search: Box<dyn ExactSearch>,
    /// The nodes of the searches that were given up for one with larger tables.
    earlier_nodes: u64,
}

impl<'a> Proof<'a> {
    pub async fn begin(
        ladders: &'a Ladders,
        task: &'a Task,
        policy: TablePolicy,
        session: &Session<'_, impl Host>,
    ) -> Result<Self, Stopped> {
        let equipment = ladders.equip(task.arena, policy, session).await?;
        let search = session.timed(|| equipment.kit.search(task, 0));
        Ok(Self { ladders, task, policy, equipment, search, earlier_nodes: 0 })
    }

    pub fn nodes(&self) -> u64 {
        self.earlier_nodes + self.search.nodes()
    }

    pub fn bound(&self) -> usize {
        self.search.bound()
    }

    pub async fn finish(&mut self, session: &Session<'_, impl Host>) -> Result<Vec<Move>, Stopped> {
        loop {
            if self.policy == TablePolicy::Auto
                && let Some(better) =
                    self.ladders.climb(&self.equipment, self.search.nodes(), session).await?
            {
                self.switch_to(better, session);
            }
            if let Some(route) = self.step(session) {
                return Ok(route);
            }
            session.breathe(Event::Searching { bound: self.bound(), nodes: self.nodes() }).await?;
        }
    }

    /// Searches for one slice.
    pub fn step(&mut self, session: &Session<'_, impl Host>) -> Option<Vec<Move>> {
        let before = self.search.nodes();
        let (budget, threads) =
            if before == 0 { (SOLO_NODES, 1) } else { (SLICE_NODES, session.host.threads()) };
        let route = session.timed(|| self.search.step(budget, threads));
        self.equipment.charge(self.search.nodes() - before);
        route
    }

    /// Begins the present iteration again with a better estimate.
    fn switch_to(&mut self, better: Equipment, session: &Session<'_, impl Host>) {
        self.earlier_nodes = self.nodes();
        self.search = session.timed(|| better.kit.search(self.task, self.bound()));
        self.equipment = better;
    }
}
