//! The engine's surroundings in a Rust program: the clock, threads, saved tables and the watcher.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use web_time::Instant;

#[cfg(not(target_family = "wasm"))]
use super::cache::Cache;
use crate::engine::study::{Effort, Finding};
use crate::engine::{Event, Flow, Forecast, Host};

/// How far one piece of work has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// While tables are being built, the share that is done, from 0 to 1.
    pub tables_built: Option<f32>,
    /// The length of the best route so far.
    pub length: Option<usize>,
    /// No route is shorter than this.
    pub lower_bound: usize,
    /// The positions that the exact search has generated.
    pub nodes: u64,
    /// About how long a proof of the best route would still take, in seconds.
    pub proof_seconds: Option<f64>,
    /// About how much of that proof is done, from 0 to 1.
    pub proof_done: Option<f32>,
}

pub(super) type Watcher = Box<dyn Fn(&Progress) -> ControlFlow<()> + Send + Sync>;

/// What all the calls of one solver share.
#[derive(Default)]
pub(super) struct Surroundings {
    /// With 0, as with 1, each search has only its caller's.
    pub threads: usize,
    #[cfg(not(target_family = "wasm"))]
    pub cache: Option<Cache>,
    pub cache_error: OnceLock<String>,
    pub watcher: Option<Watcher>,
    calls: AtomicUsize,
}

impl Surroundings {
    pub fn host(&self) -> CallHost<'_> {
        self.calls.fetch_add(1, Relaxed);
        CallHost { shared: self, began: Instant::now(), progress: Cell::default() }
    }
}

/// The host of one call.
pub(super) struct CallHost<'a> {
    shared: &'a Surroundings,
    began: Instant,
    pub progress: Cell<Progress>,
}

impl Drop for CallHost<'_> {
    fn drop(&mut self) {
        self.shared.calls.fetch_sub(1, Relaxed);
    }
}

impl Host for CallHost<'_> {
    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }

    fn emit(&self, event: Event) {
        self.progress.update(|before| match event {
            Event::Building { done, .. } => Progress { tables_built: Some(done), ..before },
            Event::Tables(_) => Progress { tables_built: None, ..before },
            Event::Improved(best) => {
                Progress { length: Some(best.length()), lower_bound: best.lower_bound, ..before }
            }
            Event::Forecast(Forecast { seconds, done }) => {
                Progress { proof_seconds: Some(seconds), proof_done: Some(done), ..before }
            }
            Event::Searching { bound, nodes }
            | Event::Studying(Finding::Effort(Effort { bound, nodes, .. })) => {
                Progress { tables_built: None, lower_bound: bound, nodes, ..before }
            }
            _ => before,
        });
    }

    async fn yield_now(&self) -> Flow {
        let is_stopped =
            self.shared.watcher.as_ref().is_some_and(|watch| watch(&self.progress.get()).is_break());
        if is_stopped { Flow::Stop } else { Flow::Continue }
    }

    fn threads(&self) -> usize {
        (self.shared.threads / self.requests()).max(1)
    }

    fn requests(&self) -> usize {
        self.shared.calls.load(Relaxed)
    }

    #[cfg(not(target_family = "wasm"))]
    async fn has_table(&self, name: &str) -> bool {
        self.shared.cache.as_ref().is_some_and(|cache| cache.has(name))
    }

    #[cfg(not(target_family = "wasm"))]
    async fn load_table(&self, name: &str, bytes: &mut [u8]) -> Option<u64> {
        self.shared.cache.as_ref()?.load(name, bytes).ok()
    }

    #[cfg(not(target_family = "wasm"))]
    async fn save_table(&self, name: &str, bytes: &[u8], checksum: u64) {
        if let Some(Err(error)) = self.shared.cache.as_ref().map(|cache| cache.save(name, bytes, checksum)) {
            self.shared.cache_error.get_or_init(|| error.to_string());
        }
    }
}
