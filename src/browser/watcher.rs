//! The page's side of watching: the stream, which `static/watch.js` opens, and the worker that looks at it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, MessageEvent, Worker};

use super::canvas::Canvas;
use super::globals::window;
use super::loader::{call_script, start_worker};
use super::scanner::has_sound_simd;
use crate::game::Action;
use crate::game::draft::DraftAction;
use crate::game::scan::{ScanAction, Shot};
use crate::game::watch::{Eye, Remark, Task, WatchAction};
use crate::scan::Confirmed;
use crate::workers::packing::{pack, unpack};
use crate::workers::scan_messages::{Question, Report};

/// Whether the browser has that way of watching. Neither exists on plain HTTP, and phones share no screen.
pub(crate) fn can_watch(eye: Eye) -> bool {
    let devices = Reflect::get(&window().navigator(), &"mediaDevices".into()).unwrap_or_default();
    let method = if eye == Eye::Screen { "getDisplayMedia" } else { "getUserMedia" };
    Reflect::get(&devices, &method.into()).is_ok_and(|method| method.is_function()) && has_sound_simd()
}

pub(crate) fn can_float() -> bool {
    Reflect::has(&window(), &"documentPictureInPicture".into()) == Ok(true)
}

pub(super) struct Watcher {
    report: Rc<dyn Fn(Action)>,
    running: RefCell<Option<(Rc<Stream>, [EventListener; 2])>>,
}

struct Stream {
    eye: Eye,
    worker: Worker,
    task: RefCell<Task>,
    has_loaded: Cell<bool>,
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.worker.terminate();
        // A script that is still loading has no listener yet, so the worker is marked too.
        _ = Reflect::set(&self.worker, &"isStopped".into(), &true.into());
        _ = Event::new("stop").map(|stop| self.worker.dispatch_event(&stop));
    }
}

impl Watcher {
    pub fn new(report: impl Fn(Action) + 'static) -> Self {
        Self { report: Rc::new(report), running: RefCell::default() }
    }

    pub fn work_on(&self, job: Option<(Eye, Task)>) {
        let mut running = self.running.borrow_mut();
        running.take_if(|(stream, _)| job.as_ref().is_none_or(|(eye, _)| *eye != stream.eye));
        let Some((eye, task)) = job else { return };
        let (stream, _) = running.get_or_insert_with(|| self.start(eye));
        if stream.task.replace(task.clone()) != task {
            stream.ask();
        }
    }

    fn start(&self, eye: Eye) -> (Rc<Stream>, [EventListener; 2]) {
        let worker = start_worker("scanner").unwrap_throw();
        let stream = Rc::new(Stream {
            eye,
            worker: worker.clone(),
            task: RefCell::new(Task::Rest),
            has_loaded: Cell::new(false),
        });
        let (weak, report) = (Rc::downgrade(&stream), self.report.clone());
        let end =
            move |remark| _ = weak.upgrade().map(drop).map(|()| report(WatchAction::Ended(remark).into()));
        let (weak, report) = (Rc::downgrade(&stream), self.report.clone());
        let on_message = move |event: &Event| {
            let action =
                weak.upgrade().and_then(|stream| stream.hear(event.unchecked_ref::<MessageEvent>().data()));
            action.map(&*report);
        };
        let on_error = end.clone();
        let listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new(&worker, "error", move |_| on_error(Remark::Unavailable)),
        ];
        spawn_local(async move {
            let ending = call_script("watch", Array::of2(&(eye == Eye::Screen).into(), &worker)).await;
            end(match ending.and_then(|ending| ending.as_string()).as_deref() {
                Some("ended") => Remark::Ended,
                Some("refused") => Remark::Refused,
                _ => Remark::Unavailable,
            });
        });
        (stream, listeners)
    }
}

impl Stream {
    fn ask(&self) {
        let question = match &*self.task.borrow() {
            _ if !self.has_loaded.get() => return,
            Task::Rest => Question::Rest,
            Task::Glimpse { .. } => Question::Glimpse,
            Task::Follow(model) => {
                let Some(frame) = model.shot.pixels.clone() else { return };
                Question::Follow(Confirmed {
                    frame,
                    corners: model.corners,
                    board: model.board.clone(),
                    has_pieces: model.has_pieces,
                })
            }
        };
        self.worker.post_message(&pack(&question)).unwrap_throw();
    }

    fn hear(&self, message: JsValue) -> Option<Action> {
        if message.is_null() {
            self.has_loaded.set(true);
            self.ask();
        }
        match (unpack(message)?, &*self.task.borrow()) {
            (Report::Sight(sight), _) => Some(WatchAction::Seen(sight).into()),
            (Report::ClearFrame(pixels), &Task::Glimpse { is_same_puzzle }) => {
                let photo = Canvas::of_pixels(&pixels).ok()?.photo()?.into();
                let action =
                    ScanAction::UsePicture(Ok(Rc::new(Shot { photo, pixels: Some(pixels), is_frame: true })));
                Some(
                    if is_same_puzzle { DraftAction::Rescan(action) } else { DraftAction::Give(action) }
                        .into(),
                )
            }
            _ => None,
        }
    }
}
