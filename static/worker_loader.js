// Starts the solver's worker. Trunk's own loader would drop the build's id from the addresses,
// and would not tell the page when the wasm fails to load.

/// <reference path="worker_globals.d.ts" />
/* global wasm_bindgen */

// A rejected promise stays inside the worker; only an error reaches the page.
self.addEventListener("unhandledrejection", (event) => {
  throw event.reason;
});

importScripts(`worker.js${self.location.search}`);
wasm_bindgen({ module_or_path: `worker_bg.wasm${self.location.search}` });
