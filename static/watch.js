// Opens a stream of the screen or the camera, and hands its frames to the worker that looks at them. The page loads
// this when it first watches. No frame goes anywhere else.

/** The floating window stays this long after the last move, to say that the puzzle is solved. */
const FAREWELL_MILLISECONDS = 5000;

const FLOATING_SIZE = { width: 300, height: 430 };

/** This tab shows a board too, so it is left out of the browser's offer. */
const SCREEN = { video: { frameRate: { max: 15 } }, audio: false, selfBrowserSurface: "exclude", surfaceSwitching: "include" };
const CAMERA = { video: { facingMode: "environment", width: { ideal: 1280 }, frameRate: { ideal: 15 } }, audio: false };

/**
 * Watches until the page raises `stop` on the worker, or the stream ends.
 * @param {boolean} isScreen
 * @param {Worker} worker
 * @returns {Promise<"ended" | "refused" | "unavailable">}
 */
export async function watch(isScreen, worker) {
  if ("isStopped" in worker) return "ended";
  const ending = new AbortController();
  const { signal } = ending;
  const ended = new Promise((resolve) => signal.addEventListener("abort", resolve));
  worker.addEventListener("stop", () => ending.abort());

  // A video that is not in the document must be muted to play, and a phone would otherwise play it full screen.
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  worker.addEventListener("message", ({ data }) => data === true && sendFrame(video, worker), { signal });
  let stream;
  try {
    stream = await (isScreen ? navigator.mediaDevices.getDisplayMedia(SCREEN) : navigator.mediaDevices.getUserMedia(CAMERA));
  } catch (error) {
    ending.abort();
    return error instanceof DOMException && error.name === "NotAllowedError" ? "refused" : "unavailable";
  }
  for (const track of stream.getTracks()) track.addEventListener("ended", () => ending.abort());
  video.srcObject = stream;
  void video.play().catch(() => undefined);

  const changes = new MutationObserver(isScreen ? floater(signal) : () => showViewfinder(video));
  changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  if (!isScreen) showViewfinder(video);
  await ended;
  for (const track of stream.getTracks()) track.stop();
  video.srcObject = null;
  video.remove();
  setTimeout(() => changes.disconnect(), isScreen ? FAREWELL_MILLISECONDS : 0);
  return "ended";
}

/**
 * @param {HTMLVideoElement} video
 * @param {Worker} worker
 */
async function sendFrame(video, worker) {
  // It fails until the stream has a frame.
  const frame = await createImageBitmap(video).catch(() => undefined);
  worker.postMessage(frame ?? false, frame ? [frame] : []);
}

/**
 * Shows where the camera points, on whichever screen has a place for that. A video pauses when it leaves the document.
 * @param {HTMLVideoElement} video
 */
function showViewfinder(video) {
  const place = document.querySelector(".viewfinder");
  if (video.srcObject && place && video.parentElement !== place) place.append(video);
  if (video.srcObject) void video.play().catch(() => undefined);
}

/**
 * Keeps a copy of the instructions in a window that floats over the game. A browser opens one only soon after a click.
 * @param {AbortSignal} signal
 * @returns {() => void} to be called when the page has changed
 */
function floater(signal) {
  /** @type {{ documentPictureInPicture?: { requestWindow(size: object): Promise<Window> } }} */
  const { documentPictureInPicture: windows } = /** @type {object} */ (window);
  /** @type {Window | undefined} */
  let floating;
  let hasOffered = false;

  const original = () => document.querySelector("main[data-screen=follow]");
  async function open() {
    hasOffered = true;
    floating = (await windows?.requestWindow(FLOATING_SIZE).catch(() => undefined)) ?? floating;
    if (!floating) return;
    floating.document.documentElement.lang = document.documentElement.lang;
    floating.document.documentElement.classList.add("floating");
    Object.assign(floating.document.documentElement.dataset, document.documentElement.dataset);
    floating.document.onclick = ({ target }) => {
      const pressed = /** @type {Element} */ (target).closest("button");
      const index = [...(floating?.document.querySelectorAll("button") ?? [])].findIndex((button) => button === pressed);
      original()?.querySelectorAll("button")[index]?.click();
    };
    copy();
  }
  function copy() {
    const screen = original();
    if (screen && !hasOffered && !signal.aborted) void open();
    if (!screen || !floating || floating.closed) return;
    const styles = [...document.querySelectorAll("style")];
    const { head, body } = floating.document;
    if (head.childElementCount !== styles.length) head.replaceChildren(...styles.map((style) => style.cloneNode(true)));
    body.replaceChildren(screen.cloneNode(true));
  }

  const isAsked = (/** @type {Event} */ { target }) => target instanceof Element && target.closest("[data-float]");
  document.addEventListener("click", (click) => isAsked(click) && void open(), { signal });
  signal.addEventListener("abort", () => {
    queueMicrotask(() => setTimeout(() => floating?.close(), document.querySelector(".instruction.done") ? FAREWELL_MILLISECONDS : 0));
  });
  return copy;
}
