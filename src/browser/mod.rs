//! The worker, storage, the address bar and the clipboard: every call to the browser that is not a view.

pub(crate) mod address;
pub(crate) mod clipboard;
mod database;
mod device;
mod messages;
mod solver;
mod table_store;
mod worker;

pub(crate) use solver::{Report, Solver};
pub(crate) use table_store::TableStore;
pub use worker::run_worker;

use wasm_bindgen::UnwrapThrowExt;

pub(crate) fn window() -> web_sys::Window {
    web_sys::window().unwrap_throw()
}

pub(crate) fn document() -> web_sys::Document {
    window().document().unwrap_throw()
}

pub(crate) fn random_seed() -> u64 {
    let half = || (js_sys::Math::random() * 4_294_967_296.0) as u64;
    half() << 32 | half()
}
