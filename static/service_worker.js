// Keeps a copy of each release, so that the site works without a network.
//
// A new service worker is left to wait until every page of the old one has closed, and only then
// deletes older copies: an open page may start its solver at any time. Nobody waits with it, since
// the old one asks the network for the page and serves files from every copy.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Filled in by scripts/lib/stamp-build.sh.
const BUILD = "{build}";
const ADDRESSES = "{addresses}".split(" ");

const HOME = service.registration.scope;

/** Caches belong to the whole origin, which may hold other copies of the site. */
const CACHE_PREFIX = `slidestar ${HOME} `;

/** worker_loader.js puts the picture reader here on its first use. */
const SCANNER_CACHE = `slidestar-scanner ${HOME}`;
const SCANNER = `${HOME}${BUILD}/scanner_bg.wasm`;

/** A picture that another app has shared waits here for start.js. */
const SHARED_CACHE = `slidestar-shared ${HOME}`;

const SHARE_TARGET = {
  action: `${HOME}share`,
  method: "POST",
  enctype: "multipart/form-data",
  params: { files: [{ name: "picture", accept: ["image/*"] }] },
};

/** A file with a checksum in its address never changes. */
const CHECKSUMMED = /^[^/]*-[0-9a-f]{8}/;

/** On a connection that neither answers nor fails, the saved copy is used after this long. */
const PATIENCE_MILLISECONDS = 4000;

service.addEventListener("install", (event) => event.waitUntil(saveRelease().then(renewScanner)));

service.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([deleteOlderReleases(), deleteOlderScanners(), service.clients.claim()]));
});

service.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === SHARE_TARGET.action) event.respondWith(receiveShared(request));
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const [path] = request.url.slice(HOME.length).split("#");
  if (/^(index\.html)?(\?|$)/.test(path)) {
    event.respondWith(freshOrSaved(request, HOME));
    // Other sites of the origin can delete this one's caches.
    event.waitUntil(saved(HOME).then((page) => (page ? undefined : saveRelease())));
  } else if (CHECKSUMMED.test(path)) {
    event.respondWith(saved(request.url).then((file) => file ?? fetch(request)));
  } else if (path === "manifest.json") {
    event.respondWith(freshOrSaved(request, request.url).then(withShareTarget));
  } else if (ADDRESSES.includes(path)) {
    event.respondWith(freshOrSaved(request, request.url));
  }
});

/** The page goes in last, so that a copy which has it is whole. */
async function saveRelease() {
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The host's page is of another release.");
  // The time makes a release that is published again the newest.
  const name = `${CACHE_PREFIX}${BUILD} ${Date.now()}`;
  const cache = await caches.open(name);
  try {
    await cache.addAll(
      ADDRESSES.map((path) => new Request(path, { cache: CHECKSUMMED.test(path) ? "default" : "no-cache" })),
    );
    await cache.put(HOME, page);
  } catch (error) {
    await caches.delete(name);
    throw error;
  }
}

/** Whoever has used the picture reader keeps it for offline use through an upgrade. */
async function renewScanner() {
  if (await caches.has(SCANNER_CACHE)) await (await caches.open(SCANNER_CACHE)).add(SCANNER).catch(console.warn);
}

async function deleteOlderScanners() {
  if (!(await caches.has(SCANNER_CACHE))) return;
  const cache = await caches.open(SCANNER_CACHE);
  await Promise.all((await cache.keys()).filter(({ url }) => url !== SCANNER).map((older) => cache.delete(older)));
}

/**
 * The host's manifest names no share target, since without a service worker a shared picture would be posted to the host.
 * @param {Response} manifest
 */
async function withShareTarget(manifest) {
  if (!manifest.ok) return manifest;
  const text = JSON.stringify({ ...(await manifest.json()), share_target: SHARE_TARGET });
  return new Response(text, { headers: { "Content-Type": "application/manifest+json" } });
}

/**
 * The request is answered here, so the picture never leaves the device.
 * @param {Request} request
 */
async function receiveShared(request) {
  const picture = (await request.formData()).get("picture");
  if (picture) await (await caches.open(SHARED_CACHE)).put(HOME, new Response(picture));
  return Response.redirect(HOME, 303);
}

/** The names of this site's caches, the oldest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

async function deleteOlderReleases() {
  const names = await releases();
  const own = names.findLastIndex((name) => name.startsWith(CACHE_PREFIX + BUILD));
  await Promise.all(names.filter((_, index) => index < own).map((name) => caches.delete(name)));
}

/**
 * The newest copy of a file. Storage that fails counts as empty.
 * @param {string} address
 */
async function saved(address) {
  try {
    for (const cacheName of (await releases()).reverse()) {
      const file = await caches.match(address, { cacheName, ignoreVary: true });
      if (file) return file;
    }
  } catch (error) {
    console.warn(error);
  }
  return undefined;
}

/**
 * @param {Request} request
 * @param {string} address under which its answer is saved
 */
async function freshOrSaved(request, address) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const response = await Promise.race([fresh.catch(() => undefined), tooLate]);
  if (response && response.status < 500) return response;
  return (await saved(address)) ?? fresh;
}
