//! The engine's surroundings on the command line.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use super::batch::Crew;
use super::cache::Cache;
use super::progress::{Progress, Status};
use super::{interrupt, note};
use crate::engine::{Engine, Event, Flow, Host, Limits, Request};

/// For all the beams of a batch together.
const BEAM_BYTES: usize = 360_000_000;

/// What all the requests of one run share.
pub(super) struct Terminal {
    engine: Engine,
    cache: Option<Cache>,
    began: Instant,
    has_warned: AtomicBool,
    pub progress: Progress,
}

impl Terminal {
    /// `jobs` is how many requests may run at once.
    pub fn new(jobs: usize) -> Self {
        Self {
            engine: Engine::new(Limits { beam: BEAM_BYTES / jobs, ..Limits::AMPLE }),
            cache: Cache::locate(),
            began: Instant::now(),
            has_warned: AtomicBool::new(false),
            progress: Progress::new(),
        }
    }

    /// Returns the request's answer, or the best that it had when it was stopped.
    pub fn ask(&self, request: Request, crew: &Crew) -> Option<Event> {
        let host = Call { terminal: self, crew, last: RefCell::new(None), status: RefCell::default() };
        pollster::block_on(self.engine.run(request, &host));
        host.last.into_inner()
    }
}

struct Call<'a> {
    terminal: &'a Terminal,
    crew: &'a Crew,
    last: RefCell<Option<Event>>,
    status: RefCell<Status>,
}

impl Host for Call<'_> {
    fn now(&self) -> f64 {
        self.terminal.began.elapsed().as_secs_f64()
    }

    fn emit(&self, event: Event) {
        self.terminal.progress.show(&event, &mut self.status.borrow_mut());
        if matches!(event, Event::Improved(_) | Event::OutOfTime(_) | Event::Solved(_) | Event::Unsolvable) {
            self.last.replace(Some(event));
        }
    }

    async fn breathe(&self) -> Flow {
        let is_out_of_time = matches!(*self.last.borrow(), Some(Event::OutOfTime(_)));
        if is_out_of_time || interrupt::has_come() || self.crew.is_abandoned() {
            Flow::Stop
        } else {
            Flow::Continue
        }
    }

    fn threads(&self) -> usize {
        self.crew.threads_for_one_job()
    }

    async fn has_table(&self, name: &str) -> bool {
        self.terminal.cache.as_ref().is_some_and(|cache| cache.has(name))
    }

    async fn load_table(&self, name: &str, bytes: &mut [u8]) -> Option<u64> {
        self.terminal.cache.as_ref()?.load(name, bytes).ok()
    }

    async fn save_table(&self, name: &str, bytes: &[u8], checksum: u64) {
        let Terminal { cache, has_warned, progress, .. } = self.terminal;
        if let Some(Err(error)) = cache.as_ref().map(|cache| cache.save(name, bytes, checksum))
            && !has_warned.swap(true, Relaxed)
        {
            progress.while_hidden(|| {
                note(format_args!("tables cannot be saved, so the next run builds them again: {error}"))
            });
        }
    }
}
