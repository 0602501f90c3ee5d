//! The engine's surroundings on the command line.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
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
    pub fn new() -> Self {
        Self {
            engine: Engine::new(Limits { beam: BEAM_BYTES, ..Limits::AMPLE }),
            cache: Cache::locate(),
            began: Instant::now(),
            has_warned: AtomicBool::new(false),
            progress: Progress::new(),
        }
    }

    /// Tells `hear` of each result as it comes, until `hear` has had enough.
    pub fn listen(
        &self,
        request: Request,
        crew: &Crew,
        mut hear: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Status {
        let (hear, status) = (RefCell::new(&mut hear as _), RefCell::default());
        let host = Call { terminal: self, crew, hear, status, has_had_enough: Cell::new(false) };
        pollster::block_on(self.engine.run(request, &host));
        host.status.into_inner()
    }

    /// Returns the request's answer, or the best that it had when it was stopped.
    pub fn ask(&self, request: Request, crew: &Crew) -> Option<(Event, Status)> {
        let mut last = None;
        let status = self.listen(request, crew, |event| match last.insert(event) {
            Event::OutOfTime(_) => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        });
        Some((last?, status))
    }
}

struct Call<'a> {
    terminal: &'a Terminal,
    crew: &'a Crew,
    hear: RefCell<&'a mut dyn FnMut(Event) -> ControlFlow<()>>,
    status: RefCell<Status>,
    has_had_enough: Cell<bool>,
}

impl Host for Call<'_> {
    fn now(&self) -> f64 {
        self.terminal.began.elapsed().as_secs_f64()
    }

    fn emit(&self, event: Event) {
        self.terminal.progress.show(&event, &mut self.status.borrow_mut());
        if event.is_result() && self.hear.borrow_mut()(event).is_break() {
            self.has_had_enough.set(true);
        }
    }

    async fn breathe(&self) -> Flow {
        if self.has_had_enough.get() || interrupt::has_come() || self.crew.is_abandoned() {
            Flow::Stop
        } else {
            Flow::Continue
        }
    }

    fn threads(&self) -> usize {
        self.crew.threads_for_one_job()
    }

    fn requests(&self) -> usize {
        self.crew.jobs_running()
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
