//! The page's side of the picture reader's worker.
//!
//! Each picture gets a worker of its own. Ending the worker cancels the reading and frees its memory.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{MessageEvent, Worker};

use super::canvas::Canvas;
use super::loader::start_worker;
use crate::game::scan::{Check, ScanAction, ScanJob};
use crate::game::{Action, Refusal};
use crate::scan::Pixels;
use crate::workers::packing::{pack, unpack};
use crate::workers::scan_messages::{Found, Question};

pub(super) struct Scanner {
    report: Rc<dyn Fn(Action)>,
    running: RefCell<Option<Running>>,
}

struct Running {
    job: ScanJob,
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Scanner {
    pub fn new(report: impl Fn(Action) + 'static) -> Self {
        Self { report: Rc::new(report), running: RefCell::default() }
    }

    pub fn work_on(&self, job: Option<ScanJob>) {
        if self.running.borrow().as_ref().map(|running| &running.job) != job.as_ref() {
            self.running.take();
            let running = job.and_then(|job| self.start(job));
            self.running.replace(running);
        }
    }

    fn start(&self, job: ScanJob) -> Option<Running> {
        let report = {
            let (report, job) = (self.report.clone(), job.clone());
            move |outcome| report(ScanAction::Heard(job.clone(), Box::new(outcome)).into())
        };
        let Some(worker) = start_worker("scanner") else {
            report(Err(Refusal::ScannerFailed));
            return None;
        };
        let on_message = {
            let (report, job, worker) = (report.clone(), job.clone(), worker.clone());
            move |event: &web_sys::Event| match event.unchecked_ref::<MessageEvent>().data() {
                data if data.is_null() => worker.post_message(&pack(&question(&job))).unwrap_throw(),
                data => report(unpack(data).and_then(check).ok_or(Refusal::ScannerFailed)),
            }
        };
        let on_error = move |_: &web_sys::Event| report(Err(Refusal::ScannerFailed));
        let listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new(&worker, "error", on_error),
        ];
        Some(Running { job, worker, _listeners: listeners })
    }
}

fn question(job: &ScanJob) -> Question<'_> {
    let finished = job.finished.as_ref().map(|shot| Cow::Borrowed(&shot.pixels));
    Question { picture: Cow::Borrowed(&job.picture.pixels), finished, hints: job.hints }
}

/// The outer `None` is a failure, and the inner one a picture without a board.
fn check(found: Option<Found>) -> Option<Option<Check>> {
    let Some(Found { reading, board, finished }) = found else { return Some(None) };
    let photo = |pixels: &Pixels| Canvas::of_pixels(pixels).ok()?.photo().map(Rc::new);
    Some(Some(Check {
        reading,
        board_photo: photo(&board)?,
        finished_photo: finished.as_ref().and_then(photo),
        picked: None,
        is_pairing: false,
        alike: Vec::new(),
    }))
}
