//! The worker, storage, the address bar and the clipboard: every call to the browser that is not a view.

pub(crate) mod address;
pub(crate) mod clipboard;
mod database;
mod device;
mod files;
mod messages;
mod packing;
mod saver;
mod solver;
mod storage;
mod table_store;
mod wake_lock;
mod worker;

pub(crate) use files::{read_picture, read_text};
pub(crate) use saver::{load, save_soon, start_saving};
pub(crate) use solver::{Report, Solver};
pub(crate) use table_store::TableStore;
pub(crate) use wake_lock::keep_awake;
pub use worker::run_worker;

use wasm_bindgen::UnwrapThrowExt;

use crate::game::SEED_LIMIT;

pub(crate) fn window() -> web_sys::Window {
    web_sys::window().unwrap_throw()
}

pub(crate) fn document() -> web_sys::Document {
    window().document().unwrap_throw()
}

pub(crate) fn random_seed() -> u64 {
    let half = || (js_sys::Math::random() * 4_294_967_296.0) as u64;
    (half() << 32 | half()) % SEED_LIMIT
}

/// Milliseconds since the page was opened.
pub(crate) fn now() -> f64 {
    window().performance().unwrap_throw().now()
}

/// The local date, as YYYYMMDD.
pub(crate) fn today() -> u64 {
    let date = js_sys::Date::new_0();
    u64::from(date.get_full_year() * 10_000 + (date.get_month() + 1) * 100 + date.get_date())
}

pub(crate) fn has_mouse() -> bool {
    matches!(window().match_media("(pointer: coarse)"), Ok(Some(query)) if !query.matches())
}
