//! One request's dealings with its host: the clock, the pace of progress events, and stopping.

use std::cell::Cell;

use super::host::{Flow, Host, Stopped};
use super::protocol::Event;
use super::solution::Solution;

/// Progress is for people to read, and ten times a second is plenty.
const SECONDS_BETWEEN_REPORTS: f64 = 0.1;

pub(super) struct Session<'a, H> {
    pub host: &'a H,
    last_report: Cell<f64>,
    search_seconds: Cell<f64>,
    keeps_going: Cell<bool>,
    is_subsearch: bool,
}

impl<'a, H: Host> Session<'a, H> {
    pub fn new(host: &'a H) -> Self {
        Self {
            host,
            last_report: Cell::new(host.now()),
            search_seconds: Cell::new(0.0),
            keeps_going: Cell::new(false),
            is_subsearch: false,
        }
    }

    /// A session for one of the many searches that a review or a shuffle makes. Its routes and node
    /// counts would mean nothing to the host, which hears only of its tables.
    pub fn subsearch(&self) -> Self {
        Self { is_subsearch: true, ..Self::new(self.host) }
    }

    /// Tells the host that the time limit has come, and returns whether the host lifts it.
    pub async fn offer_to_keep_going(&self, best: Solution) -> Result<bool, Stopped> {
        if self.is_subsearch {
            return Ok(false);
        }
        self.emit(Event::OutOfTime(best));
        self.yield_now().await?;
        Ok(self.keeps_going())
    }

    pub fn shows_unproven_routes(&self) -> bool {
        !self.is_subsearch && self.host.shows_unproven_routes()
    }

    pub fn emit(&self, event: Event) {
        if !self.is_subsearch || matches!(event, Event::Building { .. } | Event::Tables(_)) {
            self.host.emit(event);
        }
    }

    /// Ends a slice of work: reports `progress` if a report is due, and yields to the host.
    pub async fn report_and_yield(&self, progress: impl IntoIterator<Item = Event>) -> Result<(), Stopped> {
        let now = self.host.now();
        if now - self.last_report.get() >= SECONDS_BETWEEN_REPORTS {
            self.last_report.set(now);
            progress.into_iter().for_each(|event| self.emit(event));
        }
        self.yield_now().await
    }

    pub async fn yield_now(&self) -> Result<(), Stopped> {
        match self.host.yield_now().await {
            Flow::Continue => {}
            Flow::KeepGoing => self.keeps_going.set(true),
            Flow::Stop => return Err(Stopped),
        }
        Ok(())
    }

    /// Whether the host has lifted the time limit.
    pub fn keeps_going(&self) -> bool {
        self.keeps_going.get()
    }

    /// Runs `search` on the request's clock, which stands still during everything else.
    pub fn timed<T>(&self, search: impl FnOnce() -> T) -> T {
        let began = self.host.now();
        let result = search();
        self.search_seconds.set(self.search_seconds.get() + self.host.now() - began);
        result
    }

    pub fn search_seconds(&self) -> f64 {
        self.search_seconds.get()
    }
}
