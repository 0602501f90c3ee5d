//! Starts a worker of this page's own build, through `static/worker_loader.js`.

use web_sys::{Worker, WorkerOptions};

use super::globals::document;

/// The loader gives the worker named `scanner` the picture reader, and any other the solver.
///
/// The workers lie in a folder that is named like the page's wasm, after the build. That keeps a cached worker of an
/// older build away from this page.
pub(super) fn start_worker(name: &str) -> Option<Worker> {
    let wasm = document().query_selector("link[href$='.wasm']").ok()??.get_attribute("href")?;
    let build = wasm.trim_start_matches("./").trim_end_matches("_bg.wasm");
    let options = WorkerOptions::new();
    options.set_name(name);
    Worker::new_with_options(&format!("{build}/worker_loader.js"), &options).ok()
}
