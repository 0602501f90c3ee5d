// The package's worker, in a browser or in Node. scripts/pack puts wasm-bindgen's script before it.

/* global wasm_bindgen */

/**
 * @typedef {object} Program
 * @property {(source: { module_or_path: ArrayBuffer }) => Promise<unknown>} start
 * @property {(id: number, isWanted: boolean) => void} want
 * @property {(id: number, name: string, fields: object, onRoute?: (route: string) => void) => Promise<string>} answer
 */

// @ts-expect-error -- It is declared by the script before this one.
const bindings = wasm_bindgen;
/** @type {Program} */
const program = { start: bindings, want: bindings.want, answer: bindings.answer };

const parent = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort;
const port = /** @type {MessagePort} */ (/** @type {unknown} */ (parent ?? globalThis));

// A rejected promise stays inside a browser's worker; only an error reaches its caller.
port.addEventListener("unhandledrejection", (event) => {
  throw /** @type {PromiseRejectionEvent} */ (event).reason;
});

/** @param {string} packed the wasm, gzipped and in base 64 */
async function start(packed) {
  const gzipped = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  const wasm = await new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  await program.start({ module_or_path: wasm });
}

/** @type {Promise<void> | undefined} */
let started;

port.addEventListener("message", async ({ data: { wasm, id, name, fields, wantsRoutes } }) => {
  await (started ??= start(wasm));
  if (wasm) return;
  // A message without a name cancels its call.
  program.want(id, Boolean(name));
  if (!name) return;
  const onRoute = (/** @type {string} */ route) => port.postMessage({ id, route });
  try {
    port.postMessage({ id, answer: await program.answer(id, name, fields, wantsRoutes ? onRoute : undefined) });
  } catch (message) {
    if (typeof message !== "string") throw message;
    port.postMessage({ id, message });
  }
});
