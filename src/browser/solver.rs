//! The page's side of the worker: keeps it working on the jobs that the game wants.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{MessageEvent, Worker};

use super::loader::start_worker;
use crate::game::Action;
use crate::game::job::{Job, Pace, Reply};
use crate::workers::messages::{FromWorker, JobId, ToWorker};
use crate::workers::packing::{pack, unpack};

/// A worker that the browser kills raises no event, so silence is the only sign of it.
/// Pings are counted rather than time, because a sleeping device answers none and sends none.
const PING_MILLISECONDS: u32 = 1000;
const MOST_UNANSWERED_PINGS: u32 = 6;
const MOST_PINGS_WHILE_LOADING: u32 = 60;

pub(super) struct Solver(Rc<Shared>);

struct Shared {
    worker_name: String,
    report: Box<dyn Fn(Action)>,
    connection: RefCell<Option<Connection>>,
}

impl Solver {
    pub fn new(worker_name: String, report: impl Fn(Action) + 'static) -> Self {
        Self(Rc::new(Shared { worker_name, report: Box::new(report), connection: RefCell::new(None) }))
    }

    /// Ends the worker, which is the only way to have its memory back.
    pub fn close(&self) {
        self.0.connection.take();
    }

    /// Starts the jobs that are new, passes on each change of pace, and cancels those no longer listed.
    pub fn work_on(&self, jobs: &[Job]) {
        let mut slot = self.0.connection.borrow_mut();
        if slot.is_none() && !jobs.is_empty() {
            *slot = Connection::open(&self.0.worker_name, &Rc::downgrade(&self.0));
        }
        match slot.as_mut() {
            Some(connection) => connection.work_on(jobs),
            None if jobs.is_empty() => {}
            None => {
                drop(slot);
                self.0.fail();
            }
        }
    }
}

impl Shared {
    fn receive(&self, message: &MessageEvent) {
        let Some(message) = unpack(message.data()) else { return self.fail() };
        if let Some(connection) = self.connection.borrow_mut().as_mut() {
            connection.heard();
        }
        let (id, reply) = match message {
            FromWorker::Alive => return,
            FromWorker::Event(id, event) => (id, Reply::Progress(event)),
            FromWorker::Done(id, response) => (id, Reply::Done(response)),
        };
        // The replies of a cancelled job may still be on their way.
        let job = self.connection.borrow().as_ref().and_then(|connection| connection.job(id).cloned());
        if let Some(job) = job {
            (self.report)(Action::Reply(Box::new(job), reply));
        }
    }

    fn check_pulse(&self) {
        let lost = self.connection.borrow_mut().as_mut().is_some_and(|connection| !connection.ping());
        if lost {
            self.fail();
        }
    }

    /// The worker is gone, with all its jobs. The next job starts a new one.
    fn fail(&self) {
        let had_loaded = self.connection.take().is_some_and(|connection| connection.loaded);
        (self.report)(Action::SolverFailed { had_loaded });
    }
}

/// One worker, from its start to its end.
struct Connection {
    worker: Worker,
    /// Until its wasm has loaded, a worker loses what it is sent.
    loaded: bool,
    jobs: Vec<(JobId, Job)>,
    last_id: JobId,
    unanswered_pings: u32,
    _listeners: [EventListener; 2],
    _pulse: Interval,
}

impl Connection {
    fn open(name: &str, shared: &Weak<Shared>) -> Option<Self> {
        let worker = start_worker(name)?;
        let listen = |kind: &'static str, handle: fn(&Shared, &web_sys::Event)| {
            let shared = shared.clone();
            EventListener::new(&worker, kind, move |event| {
                if let Some(shared) = shared.upgrade() {
                    handle(&shared, event);
                }
            })
        };
        let listeners = [
            listen("message", |shared, event| shared.receive(event.unchecked_ref())),
            listen("error", |shared, _| shared.fail()),
        ];
        let shared = shared.clone();
        let pulse = Interval::new(PING_MILLISECONDS, move || {
            if let Some(shared) = shared.upgrade() {
                shared.check_pulse();
            }
        });
        Some(Self {
            worker,
            loaded: false,
            jobs: Vec::new(),
            last_id: 0,
            unanswered_pings: 0,
            _listeners: listeners,
            _pulse: pulse,
        })
    }

    fn job(&self, id: JobId) -> Option<&Job> {
        self.jobs.iter().find(|(known, _)| *known == id).map(|(_, job)| job)
    }

    fn work_on(&mut self, wanted: &[Job]) {
        let before = std::mem::take(&mut self.jobs);
        for &(id, _) in before.iter().filter(|(_, old)| !wanted.iter().any(|job| job.is_same_work(old))) {
            self.send(&ToWorker::Cancel(id));
        }
        for job in wanted {
            let (id, pace) = match before.iter().find(|(_, old)| job.is_same_work(old)) {
                Some((id, old)) => (*id, old.pace),
                None => {
                    self.last_id += 1;
                    self.send(&ToWorker::Start(self.last_id, job.request.clone()));
                    (self.last_id, Pace::Timed)
                }
            };
            if job.pace != pace {
                self.send(&match job.pace {
                    Pace::Timed => ToWorker::Resume(id),
                    Pace::Paused => ToWorker::Pause(id),
                    Pace::Unlimited => ToWorker::KeepGoing(id),
                });
            }
            self.jobs.push((id, job.clone()));
        }
    }

    fn heard(&mut self) {
        self.unanswered_pings = 0;
        if !self.loaded {
            self.loaded = true;
            let waiting: Vec<_> = std::mem::take(&mut self.jobs).into_iter().map(|(_, job)| job).collect();
            self.work_on(&waiting);
        }
    }

    /// Whether the worker can still be taken for alive. An idle one is left in peace.
    fn ping(&mut self) -> bool {
        if !self.jobs.is_empty() {
            self.unanswered_pings += 1;
            self.send(&ToWorker::Ping);
        }
        self.unanswered_pings <= if self.loaded { MOST_UNANSWERED_PINGS } else { MOST_PINGS_WHILE_LOADING }
    }

    fn send(&self, message: &ToWorker) {
        if self.loaded {
            self.worker.post_message(&pack(message)).unwrap_throw();
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
