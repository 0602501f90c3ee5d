//! The solver's pattern databases, as far as the page shows them: which are ready, and which are being built.

use super::job::{Job, Purpose, Reply};
use crate::engine::{Event, Request, TablePolicy, TableSize};
use crate::puzzle::Puzzle;

/// All of it holds for one goal with its rules, and one policy, and is made anew when either changes.
#[derive(Clone, Debug)]
pub(crate) struct Tables {
    /// Any puzzle with that goal.
    puzzle: Puzzle,
    policy: TablePolicy,
    is_prepared: bool,
    ready: Option<TableSize>,
    offered_bytes: Option<usize>,
    /// The job that is building large tables, and the percentage built.
    building: Option<(Purpose, u8)>,
}

impl Tables {
    pub(super) fn new(puzzle: Puzzle, policy: TablePolicy) -> Self {
        Self { puzzle, policy, is_prepared: false, ready: None, offered_bytes: None, building: None }
    }

    pub fn policy(&self) -> TablePolicy {
        self.policy
    }

    /// The largest tables that are ready.
    pub fn ready(&self) -> Option<TableSize> {
        self.ready
    }

    /// The size of the tables that Keep going would build first.
    pub fn bytes_to_build(&self) -> Option<usize> {
        self.offered_bytes.filter(|_| self.ready != Some(TableSize::Large))
    }

    /// The percentage built, while large tables are being made for anything but Solve, which shows its own.
    pub fn percent_built(&self) -> Option<u8> {
        self.building.map(|(_, percent)| percent)
    }

    pub(super) fn aim_at(&mut self, puzzle: &Puzzle, policy: TablePolicy) {
        if (self.puzzle.goal(), self.puzzle.rules()) != (puzzle.goal(), puzzle.rules())
            || self.policy != policy
        {
            *self = Self::new(puzzle.clone(), policy);
        }
    }

    /// Building stops with the job that wanted the tables.
    pub(super) fn follow(&mut self, jobs: &[Job]) {
        self.building.take_if(|(builder, _)| jobs.iter().all(|job| job.purpose != *builder));
    }

    /// The worker has died with its tables. They are not asked for again until a search needs them.
    pub(super) fn lose(&mut self) {
        self.ready = None;
        self.is_prepared = true;
    }

    pub(super) fn job(&self) -> Option<Job> {
        let request = || Request::Prepare { puzzle: self.puzzle.clone(), tables: self.policy };
        (!self.is_prepared).then(|| Job::new(Purpose::Tables, request()))
    }

    /// Any job may bring news of the tables.
    pub(super) fn hear(&mut self, purpose: Purpose, reply: &Reply) {
        match (purpose, reply) {
            (Purpose::Tables, Reply::Done(_)) => self.is_prepared = true,
            // A shuffle may be for another size than the one in play.
            (Purpose::Shuffle, Reply::Progress(Event::Tables(_))) => self.building = None,
            (_, &Reply::Progress(Event::Tables(size))) => {
                self.building = None;
                self.ready = self.ready.max(Some(size));
            }
            (Purpose::Tables | Purpose::Route(_), &Reply::Progress(Event::TablesOffered { bytes })) => {
                self.offered_bytes = Some(bytes);
            }
            (Purpose::Route(_), _) => {}
            (_, &Reply::Progress(Event::Building { size: TableSize::Large, done })) => {
                self.building = Some((purpose, (done * 100.0) as u8));
            }
            _ => {}
        }
    }
}
