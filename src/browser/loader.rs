//! The files of this page's own build that it fetches later: its workers, its scripts and its other languages.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Worker, WorkerOptions};

use super::globals::document;

#[wasm_bindgen]
extern "C" {
    fn import(address: &str) -> Promise;
}

/// Calls the function that a script of `static/` exports under its own name, and waits for the answer.
pub(super) async fn call_script(name: &str, arguments: Array) -> Option<JsValue> {
    let module = JsFuture::from(import(&format!("./{}.js", file_of_build(name)?))).await.ok()?;
    let function: Function = Reflect::get(&module, &name.into()).ok()?.unchecked_into();
    JsFuture::from(Promise::resolve(&function.apply(&module, &arguments).ok()?)).await.ok()
}

/// They lie in a folder that is named like the page's wasm, after the build. That keeps a cached file of an older
/// build away from this page.
pub(super) fn file_of_build(name: &str) -> Option<String> {
    let wasm = document().query_selector("link[href$='.wasm']").ok()??.get_attribute("href")?;
    Some(format!("{}/{name}", wasm.trim_start_matches("./").trim_end_matches("_bg.wasm")))
}

/// `static/worker_loader.js` gives the worker named `scanner` the picture reader, and any other the solver.
pub(super) fn start_worker(name: &str) -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_name(name);
    Worker::new_with_options(&file_of_build("worker_loader.js")?, &options).ok()
}
