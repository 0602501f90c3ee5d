// Reads the clock inside the page when a change has been painted.

/**
 * @typedef {{ changed: number, painted: number }} Moments By the page's clock, in milliseconds.
 * @typedef {Window & typeof globalThis & { whenPainted: (selector: string) => Promise<Moments> }} WatchedWindow
 */

const FRAME_MS = 1000 / 60;

/**
 * A wait that always began at one point of a frame would come out in whole frames, and hide any
 * smaller gain. These pauses spread the beginnings evenly over a frame.
 * @param {number} index of a trial
 * @param {number} count of the trials
 */
export const pauseWithinFrame = (index, count) => Math.round((FRAME_MS * index) / count);

/**
 * Gives each page that the tab opens from now on a function `whenPainted`. It waits until an element
 * matches a selector, and then for the end of the first frame that shows it.
 * @param {import("@playwright/test").Page} tab
 */
export function watchFrames(tab) {
  return tab.addInitScript(() => {
    const PATIENCE_MS = 30_000;

    /** @param {string} selector */
    const whenChanged = (selector) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(`The page never showed ${selector}.`)), PATIENCE_MS);
        new MutationObserver((_, observer) => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          clearTimeout(timer);
          resolve(performance.now());
        }).observe(document, { subtree: true, childList: true, attributes: true });
      });

    // A new ResizeObserver is called between the next layout and its paint, even if that frame has
    // begun already. A message posted from there arrives once the page has finished the frame.
    const whenFrameEnds = () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        new ResizeObserver((_, observer) => {
          observer.disconnect();
          port2.postMessage(null);
        }).observe(document.documentElement);
      });

    /** @type {WatchedWindow} */ (window).whenPainted = async (selector) => {
      const changed = await whenChanged(selector);
      return { changed, painted: await whenFrameEnds() };
    };
  });
}
