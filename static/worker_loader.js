// Starts the solver or the picture reader that lies beside it. Each build has a folder of its own,
// so a page gets its own or none. Trunk's loader would also not tell the page when the wasm fails to load.

/// <reference path="worker_globals.d.ts" />
/* global wasm_bindgen */

// A rejected promise stays inside the worker; only an error reaches the page.
self.addEventListener("unhandledrejection", (event) => {
  throw event.reason;
});

const isScanner = self.name === "scanner";
const program = isScanner ? "scanner" : "worker";
const wasm = `${program}_bg.wasm`;
importScripts(`${program}.js`);
wasm_bindgen({ module_or_path: isScanner ? savedOnFirstUse(wasm) : wasm });

/**
 * Most visitors never read a picture, so the service worker leaves the reader out of its copy of the site.
 * Where storage is refused, the reader needs the network.
 * @param {string} address
 */
async function savedOnFirstUse(address) {
  try {
    const cache = await caches.open(`slidestar-scanner ${new URL("..", self.location.href)}`);
    if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(address);
    return (await cache.match(address, { ignoreVary: true })) ?? fetch(address);
  } catch {
    return fetch(address);
  }
}
