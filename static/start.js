// Starts the page, then has the site saved for use without a network.

/** @param {string} id of a link that Trunk.toml adds to the page */
const addressOf = (id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

/** The catalogues are inside the wasm, so the reasons why it does not run are worded here. */
const FAILURES = {
  tooOld: {
    en: "Slidestar needs a newer browser: Safari 16.4, Chrome 120, Firefox 121 or later.",
    zh: "Slidestar 需要较新的浏览器：Safari 16.4、Chrome 120、Firefox 121 或更高版本。",
  },
  noWasm: {
    en: "Slidestar needs WebAssembly with SIMD. This browser has it turned off, or the processor is too old for it.",
    zh: "Slidestar 需要支持 SIMD 的 WebAssembly。此浏览器已将其关闭，或处理器过旧。",
  },
  other: {
    en: "Slidestar could not start. Check the connection and reload the page.",
    zh: "Slidestar 无法启动。请检查网络连接并重新加载页面。",
  },
};

/** A wasm module that only declares the type of a function which takes a vector. */
const SIMD_PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);

try {
  const [{ default: start }, wasm] = await Promise.all([import(addressOf("app-bindings")), fetch(addressOf("app-wasm"))]);
  await start({ module_or_path: wasm });
} catch (error) {
  document.body.textContent = failure()[navigator.language.startsWith("zh") ? "zh" : "en"];
  throw error;
}

// Plain HTTP and some private windows have no service workers. The page then needs the network.
navigator.serviceWorker?.addEventListener("controllerchange", reloadManifest);
navigator.serviceWorker?.register("service_worker.js").catch(console.warn);

if (navigator.serviceWorker?.controller) await pasteShared();

function failure() {
  if (!CSS.supports("selector(:has(a)) and (height: 1lh)")) return FAILURES.tooOld;
  return "WebAssembly" in window && WebAssembly.validate(SIMD_PROBE) ? FAILURES.other : FAILURES.noWasm;
}

/** Only the service worker's manifest lets other apps share pictures. A browser reads a new link afresh. */
function reloadManifest() {
  const link = document.querySelector("link[rel=manifest]");
  link?.replaceWith(link.cloneNode());
}

/** Hands the page the picture that service_worker.js has received from another app. It is kept until a page takes it. */
async function pasteShared() {
  const home = new URL(".", location.href).href;
  const cacheName = `slidestar-shared ${home}`;
  const picture = await (await caches.match(home, { cacheName }))?.blob();
  if (!picture) return;
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([await picture.arrayBuffer()], "shared", { type: picture.type }));
  // The page listens from when it is first drawn, which may have to wait for its stored games.
  while (!document.querySelector(".page")) await new Promise(requestAnimationFrame);
  const paste = new ClipboardEvent("paste", { clipboardData, cancelable: true });
  document.dispatchEvent(paste);
  if (paste.defaultPrevented) await caches.delete(cacheName);
}
