//! The worker that reads pictures, and watches streams.

use std::borrow::Cow;
use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, ImageBitmap, MessageEvent};

use super::frames::Canvas;
use super::packing::{pack, unpack};
use super::scan_messages::{Question, Report};
use crate::scan::watch::{Frame, Stillness, Tracker};
use crate::scan::{MOST_SIDE, scan};

/// The worker keeps the time, since a browser slows the timers of a hidden page but not those of its workers.
const FRAME_MILLISECONDS: f64 = 100.0;

#[derive(Default)]
struct Watching {
    wants_glimpse: bool,
    stillness: Stillness,
    tracker: Option<Tracker>,
    /// When the frame that is on its way was due.
    asked_at: Option<f64>,
    canvas: Canvas,
}

/// The entry point of the picture reader's worker.
pub fn run_scanner() {
    console_error_panic_hook::set_once();
    post(&JsValue::NULL);
    let watching = RefCell::new(Watching::default());
    EventListener::new(&scope(), "message", move |event| {
        watching.borrow_mut().hear(event.unchecked_ref::<MessageEvent>().data())
    })
    .forget();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    scope().post_message(message).unwrap_throw();
}

impl Watching {
    fn hear(&mut self, message: JsValue) {
        let mut due = Date::now();
        match unpack(message.clone()) {
            Some(Question::Read { picture, finished, known, hints }) => {
                post(&pack(&scan(picture.into_owned(), finished.map(Cow::into_owned), &known, &hints)));
            }
            Some(Question::Rest) => (self.wants_glimpse, self.tracker) = (false, None),
            Some(Question::Glimpse) => (self.wants_glimpse, self.tracker) = (true, None),
            Some(Question::Follow(confirmed)) => {
                (self.wants_glimpse, self.tracker) = (false, Tracker::new(confirmed))
            }
            None => {
                if let Ok(bitmap) = message.dyn_into::<ImageBitmap>() {
                    self.see(&bitmap).inspect(|report| post(&pack(report)));
                    bitmap.close();
                }
                due = (self.asked_at.take().unwrap_or_default() + FRAME_MILLISECONDS)
                    .clamp(Date::now(), Date::now() + FRAME_MILLISECONDS);
            }
        }
        if self.asked_at.is_none() && (self.wants_glimpse || self.tracker.is_some()) {
            self.asked_at = Some(due);
            Timeout::new((due - Date::now()) as u32, || post(&JsValue::TRUE)).forget();
        }
    }

    fn see(&mut self, bitmap: &ImageBitmap) -> Option<Report> {
        let frame = self.canvas.frame(bitmap);
        if self.wants_glimpse && self.stillness.is_clear(&frame) {
            self.wants_glimpse = false;
            return Some(Report::ClearFrame(frame.whole(MOST_SIDE)));
        }
        self.tracker.as_mut()?.see(&frame).map(Report::Sight)
    }
}
