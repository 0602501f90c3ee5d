// Starts the solver of the build that the page names. Each build has a folder of its own, so a page
// gets its own solver or none. Trunk's loader would also not tell the page when the wasm fails to load.

/// <reference path="worker_globals.d.ts" />
/* global wasm_bindgen */

// A rejected promise stays inside the worker; only an error reaches the page.
self.addEventListener("unhandledrejection", (event) => {
  throw event.reason;
});

const query = self.location.search;
const folder = `./${new URLSearchParams(query).get("build")}`;
importScripts(`${folder}/worker.js${query}`);
wasm_bindgen({ module_or_path: `${folder}/worker_bg.wasm${query}` });
