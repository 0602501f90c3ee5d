//! How much memory and how many cores the device can spare.

use js_sys::Reflect;
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use crate::engine::Limits;

const AMPLE_GIGABYTES: f64 = 8.0;

const HANDHELD: &str = "handheld";
const ASSISTANT: &str = "assistant";

/// More views of one board add little.
const MOST_ASSISTANTS: usize = 3;

/// What a phone's budget leaves for an assistant.
const MODEST_ASSISTANT_BYTES: usize = 40_000_000;

/// Only the page can ask this, since a worker has no window.
pub(crate) fn has_mouse() -> bool {
    let window = web_sys::window().unwrap_throw();
    matches!(window.match_media("(pointer: coarse)"), Ok(Some(query)) if !query.matches())
}

/// An Android tablet calls itself a desktop, and only the page can see its touch screen. It tells the
/// worker through the worker's name.
pub(crate) fn worker_name() -> String {
    if has_mouse() { "desktop" } else { HANDHELD }.to_owned()
}

pub(crate) fn assistant_name() -> String {
    format!("{} {ASSISTANT}", worker_name())
}

pub(crate) fn limits(worker_name: &str) -> Limits {
    match has_ample_memory(worker_name) {
        true => Limits::AMPLE,
        false if worker_name.ends_with(ASSISTANT) => {
            Limits { beam: MODEST_ASSISTANT_BYTES, ..Limits::MODEST }
        }
        false => Limits::MODEST,
    }
}

/// How many workers may search beside the first. Above two cores, one is left for the screen.
pub(crate) fn assistants() -> usize {
    let cores = navigator_field("hardwareConcurrency").as_f64().unwrap_or(1.0) as usize;
    let workers = if cores > 2 { cores - 1 } else { cores };
    workers.saturating_sub(1).min(if has_ample_memory(&worker_name()) { MOST_ASSISTANTS } else { 1 })
}

/// Only some browsers tell the memory. A phone or tablet ends a large page however much it has.
fn has_ample_memory(worker_name: &str) -> bool {
    let agent = navigator_field("userAgent").as_string().unwrap_or_default();
    let is_handheld =
        worker_name.starts_with(HANDHELD) || agent.contains("Mobi") || agent.contains("Android");
    !is_handheld
        && navigator_field("deviceMemory").as_f64().is_some_and(|gigabytes| gigabytes >= AMPLE_GIGABYTES)
}

/// A page and a worker each have a navigator, of different types.
fn navigator_field(name: &str) -> JsValue {
    let navigator = Reflect::get(&js_sys::global(), &"navigator".into()).unwrap_or_default();
    Reflect::get(&navigator, &name.into()).unwrap_or_default()
}
