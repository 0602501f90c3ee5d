// Starts the worker on the first call, and passes calls to it. It lasts, and so keeps its tables.

import { script, wasm } from "./program.js";

/**
 * @typedef {{ id: number, route?: string, answer?: string, message?: string }} Reply
 * @typedef {{ hear: (reply: Reply) => void, fail: (error: unknown) => void }} Call
 * @typedef {{ postMessage: (message: object) => void, terminate: () => unknown, ref?: () => void, unref?: () => void }} Thread
 */

/** @type {Map<number, Call>} */
const calls = new Map();
let lastId = 0;

/** @type {Thread | undefined} */
let thread;

/** The script and the wasm lie in this package's own modules, so that no bundler has a file to find. */
function startThread() {
  const hear = (/** @type {Reply} */ reply) => calls.get(reply.id)?.hear(reply);
  const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (threads) return new threads.Worker(script, { eval: true, execArgv: [] }).on("message", hear).on("error", loseThread);
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.addEventListener("message", ({ data }) => hear(data));
  worker.addEventListener("error", loseThread);
  return worker;
}

/**
 * The next call starts another.
 * @param {unknown} cause
 */
function loseThread(cause) {
  thread?.terminate();
  thread = undefined;
  const error = new Error("the solver could not run; it needs WebAssembly, and a policy that allows blob: workers", { cause });
  for (const call of calls.values()) call.fail(error);
}

/**
 * @param {string} name
 * @param {object} fields
 * @param {{ signal?: AbortSignal, onRoute?: (route: any) => void }} listeners
 * @returns {Promise<any>}
 */
export function call(name, fields, { signal, onRoute }) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    if (!thread) {
      thread = startThread();
      thread.postMessage({ wasm });
    }
    const id = ++lastId;
    const abort = () => fail(signal?.reason);
    function end() {
      calls.delete(id);
      signal?.removeEventListener("abort", abort);
      // An idle worker does not keep a Node program alive.
      if (calls.size === 0) thread?.unref?.();
    }
    function fail(/** @type {unknown} */ error) {
      thread?.postMessage({ id });
      end();
      reject(error);
    }
    function hear(/** @type {Reply} */ { route, answer, message }) {
      try {
        if (route) return onRoute?.(JSON.parse(route));
        if (!answer) throw new Error(message);
        end();
        resolve(JSON.parse(answer));
      } catch (error) {
        fail(error);
      }
    }
    thread.postMessage({ id, name, fields, wantsRoutes: Boolean(onRoute) });
    calls.set(id, { hear, fail });
    signal?.addEventListener("abort", abort);
    thread.ref?.();
  });
}
