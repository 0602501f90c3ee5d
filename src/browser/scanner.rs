//! The page's side of the picture reader's worker.
//!
//! Each picture gets a worker of its own. Ending the worker cancels the reading and frees its memory.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker, css};

use super::canvas::Canvas;
use super::files::pixels_of;
use super::loader::start_worker;
use crate::game::draft::DraftAction;
use crate::game::scan::{ScanAction, ScanJob, Shot, Sighting};
use crate::game::{Action, Refusal};
use crate::scan::{Known, MOST_SIDE, Pixels, Reading, Source};
use crate::workers::packing::{pack, unpack};
use crate::workers::scan_messages::Question;

/// A worker that the browser kills raises no event, and one that is reading can answer no ping. So it gets this long
/// to load, and as long again to read. Ticks are counted rather than time, because a sleeping device makes none.
const TICK_MILLISECONDS: u32 = 1000;
const MOST_SILENT_TICKS: u32 = 60;

/// A known picture is compared by a few samples of each piece, so a small copy will do.
const KNOWN_SIDE: u32 = 240;

pub(super) struct Scanner {
    report: Rc<dyn Fn(Action)>,
    running: RefCell<Option<Running>>,
}

struct Running {
    job: ScanJob,
    worker: Worker,
    _listeners: [EventListener; 2],
    _watchdog: Interval,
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
            move |outcome| report(DraftAction::Scan(ScanAction::Heard(job.clone(), Box::new(outcome))).into())
        };
        if !has_sound_simd() {
            report(Err(Refusal::ScannerNeedsNewerBrowser));
            return None;
        }
        let Some(worker) = start_worker("scanner") else {
            report(Err(Refusal::ScannerFailed));
            return None;
        };
        let (has_loaded, silent_ticks) = (Rc::new(Cell::new(false)), Rc::new(Cell::new(0)));
        let give_up = {
            let (report, has_loaded) = (report.clone(), has_loaded.clone());
            move || {
                report(Err(if has_loaded.get() { Refusal::ScannerStopped } else { Refusal::ScannerFailed }))
            }
        };
        let watchdog = Interval::new(TICK_MILLISECONDS, {
            let (give_up, silent_ticks) = (give_up.clone(), silent_ticks.clone());
            move || {
                if silent_ticks.replace(silent_ticks.get() + 1) == MOST_SILENT_TICKS {
                    give_up();
                }
            }
        });
        let on_message = {
            let (report, job, worker) = (report.clone(), job.clone(), worker.clone());
            move |event: &web_sys::Event| match event.unchecked_ref::<MessageEvent>().data() {
                data if data.is_null() => {
                    has_loaded.set(true);
                    silent_ticks.set(0);
                    let (report, job, worker) = (report.clone(), job.clone(), worker.clone());
                    spawn_local(async move {
                        match question(&job).await {
                            Ok(question) => worker.post_message(&pack(&question)).unwrap_throw(),
                            Err(refusal) => report(Err(refusal)),
                        }
                    });
                }
                data => {
                    let sightings = |readings: Vec<Reading>| {
                        readings.into_iter().map(|reading| sighting(reading, &job)).collect()
                    };
                    report(unpack(data).and_then(sightings).ok_or(Refusal::ScannerFailed));
                }
            }
        };
        let listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new(&worker, "error", move |_| give_up()),
        ];
        Some(Running { job, worker, _listeners: listeners, _watchdog: watchdog })
    }
}

/// The reader's networks compute with vectors, which Safari's optimising compiler got wrong until late in 2023
/// (<https://bugs.webkit.org/show_bug.cgi?id=258302>). A short test would never reach that compiler, so this asks for
/// a unit of length that came with Safari 17.2, and that the other supported browsers have.
pub(super) fn has_sound_simd() -> bool {
    css::supports("(height: 1cap)") == Ok(true)
}

async fn question(job: &ScanJob) -> Result<Question<'_>, Refusal> {
    let finished = match &job.finished {
        Some(shot) => Some(pixels(shot).await?),
        None => None,
    };
    let mut known = Vec::new();
    for cutout in job.known.iter().filter_map(|play| play.cutout.as_ref()) {
        let pieces = pixels_of(&cutout.photo, KNOWN_SIDE).await?;
        known.push(Known { pieces, shape: cutout.layout.shape(), absent: cutout.layout.blank() });
    }
    Ok(Question::Read { picture: pixels(&job.picture).await?, finished, known, hints: job.hints })
}

async fn pixels(shot: &Shot) -> Result<Cow<'_, Pixels>, Refusal> {
    match &shot.pixels {
        Some(pixels) => Ok(Cow::Borrowed(pixels)),
        None => pixels_of(&shot.photo, MOST_SIDE).await.map(Cow::Owned),
    }
}

fn sighting(mut reading: Reading, job: &ScanJob) -> Option<Sighting> {
    let pieces = match reading.pieces.take() {
        Some(pixels) => Some(Rc::new(Canvas::of_pixels(&pixels).ok()?.photo()?)),
        None => None,
    };
    let known = if let Source::Known(index) = reading.source { job.known.get(index).cloned() } else { None };
    Some(Sighting { reading, pieces, known })
}
