//! The worker that reads pictures.

use std::borrow::Cow;

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::packing::{pack, unpack};
use super::scan_messages::Question;
use crate::scan::{Reading, scan};

/// The entry point of the picture reader's worker. Its first message, `null`, says that it can listen.
pub fn run_scanner() {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(&JsValue::NULL).unwrap_throw();
    EventListener::new(&scope.clone(), "message", move |event| {
        let question = unpack(event.unchecked_ref::<MessageEvent>().data()).unwrap_throw();
        scope.post_message(&pack(&answer(question))).unwrap_throw();
    })
    .forget();
}

fn answer(Question { picture, finished, known, hints }: Question) -> Vec<Reading> {
    scan(picture.into_owned(), finished.map(Cow::into_owned), &known, &hints)
}
