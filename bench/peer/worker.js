// The peer in a Web Worker: the counterpart of src/main.rs.

/** @typedef {{ prepare(): void, shortest(board: bigint): number }} Peer */

self.onmessage = async (/** @type {MessageEvent<{ wasm: ArrayBuffer, boards: string[] }>} */ { data }) => {
  const { instance } = await WebAssembly.instantiate(data.wasm);
  const peer = /** @type {Peer} */ (instance.exports);
  peer.prepare();
  self.postMessage(
    data.boards.map((digits) => {
      const start = performance.now();
      const length = peer.shortest(BigInt(`0x${digits}`));
      return { length, seconds: (performance.now() - start) / 1000 };
    }),
  );
};

// A rejection would otherwise never reach the worker's owner.
self.onunhandledrejection = ({ reason }) => reportError(reason);
