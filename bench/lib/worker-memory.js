// Asks the debugger for the size of a worker's wasm memory: a page cannot see it, and
// `measureUserAgentSpecificMemory` leaves it out.

/**
 * Wasm memory never shrinks, so its size is also its peak.
 * @param {import("@playwright/test").Page} tab
 * @returns {Promise<number>} bytes
 */
export async function workerMemory(tab) {
  const session = await tab.context().newCDPSession(tab);
  const { targetInfos } = await session.send("Target.getTargets");
  const worker = targetInfos.find(({ type }) => type === "worker");
  if (!worker) throw new Error("The page has no worker to measure.");
  const { sessionId } = await session.send("Target.attachToTarget", { targetId: worker.targetId });

  /** @type {((reply: object) => void) | undefined} */
  let onReply;
  session.on("Target.receivedMessageFromTarget", ({ message }) => {
    const replyOrEvent = JSON.parse(message);
    if ("id" in replyOrEvent) onReply?.(replyOrEvent);
  });

  /**
   * Playwright has no debugger session for a worker, so calls travel inside the page's.
   * @param {string} method
   * @param {object} params
   */
  async function call(method, params) {
    const reply = new Promise((resolve, reject) => {
      onReply = resolve;
      tab.once("crash", () => reject(new Error(`The tab crashed during ${method}.`)));
    });
    await session.send("Target.sendMessageToTarget", {
      sessionId,
      message: JSON.stringify({ id: 1, method, params }),
    });
    const { result, error } = await reply;
    if (error) throw new Error(`${method} failed in the worker: ${error.message}`);
    return result;
  }

  const { result: prototype } = await call("Runtime.evaluate", {
    expression: "WebAssembly.Memory.prototype",
  });
  const { objects } = await call("Runtime.queryObjects", { prototypeObjectId: prototype.objectId });
  const { result: total } = await call("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration:
      "function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0); }",
  });
  await session.detach();
  if (!(total.value > 0)) throw new Error("The page's worker has no wasm memory to measure.");
  return total.value;
}
