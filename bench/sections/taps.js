import { setTimeout as sleep } from "node:timers/promises";

import { afterMoves, boardText } from "../lib/board.js";
import { pauseWithinFrame, watchFrames } from "../lib/frames.js";
import { withPage } from "../lib/page.js";
import { seconds } from "../lib/report.js";
import { random } from "../lib/sets.js";
import { median } from "../lib/statistics.js";

/** @typedef {import("../lib/board.js").Board} Board */

const TAPS = 20;
const SLOWDOWN = 4;

/** Long enough for the page to have drawn a new board, and for a search to be under way. */
const SETTLING_MS = 400;

/** A finger rests on the glass about this long. Playwright's own tap lifts it in the same instant. */
const PRESS_MS = 80;

// A 4×4 is solved too soon to be tapped during its search.
const SITUATIONS = [
  { side: 4, searching: false },
  { side: 5, searching: true },
  { side: 10, searching: true },
];

/**
 * Taps a tile beside the blank.
 * @param {import("@playwright/test").Page} tab
 * @param {import("@playwright/test").CDPSession} session
 * @param {Board} board
 * @param {number} pressMs
 * @returns {Promise<number>} the seconds from lifting the finger until the move is painted
 */
async function tap(tab, session, board, pressMs) {
  const blank = board.cells.indexOf(0);
  const moved = /** @type {Board} */ (afterMoves(board, blank % board.columns === 0 ? "r" : "l"));
  const tile = tab.getByRole("button", { name: new RegExp(`^Tile ${moved.cells[blank]}\\b`) });
  const box = await tile.boundingBox();
  if (!box) throw new Error("The tile to tap is not shown.");
  const watch = await tab.evaluateHandle(
    (selector) => ({
      shown: /** @type {import("../lib/frames.js").WatchedWindow} */ (window).whenPainted(selector),
      // The event's stamp is from before it queued for the page, so a busy page pays for the queue.
      lifted: new Promise((resolve) => {
        addEventListener("pointerup", (event) => resolve(event.timeStamp), { capture: true, once: true });
      }),
    }),
    `[data-board="${boardText(moved)}"]`,
  );
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  // Asking for the result is work for the page too, so that is done before the finger lifts.
  const [[{ changed, painted }, lifted]] = await Promise.all([
    watch.evaluate(({ shown, lifted }) => Promise.all([shown, lifted])),
    sleep(pressMs).then(() => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })),
  ]);
  if (changed < lifted) throw new Error("The tile moved before the finger lifted.");
  return (painted - lifted) / 1000;
}

/**
 * @param {string} site
 * @param {(typeof SITUATIONS)[number]} situation
 */
function tapEachBoard(site, { side, searching }) {
  const { goal, cases } = random(side, TAPS);
  return withPage(site, goal, "auto", async (page) => {
    const { tab } = page;
    await watchFrames(tab);
    await tab.setViewportSize({ width: 360, height: 640 });
    await tab.emulateMedia({ reducedMotion: "no-preference" });
    await page.show(cases[0]);
    // Until it has its tables, the worker is not at rest.
    if (!searching) await page.appearance('[data-tables="small"], [data-tables="large"]');
    const session = await tab.context().newCDPSession(tab);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const waits = [];
    for (const [index, known] of cases.entries()) {
      await page.show(known);
      if (searching) await page.solve();
      await sleep(SETTLING_MS);
      if (searching && !(await page.button("Cancel").isVisible())) throw new Error("The search ended before the tap.");
      waits.push(await tap(tab, session, known.board, PRESS_MS + pauseWithinFrame(index, cases.length)));
    }
    return waits;
  });
}

/** @type {import("./index.js").Section} */
export default {
  name: "taps",
  title: `From a tap to the tile moving, with the processor slowed ${SLOWDOWN}×`,
  needs: ["page"],
  async run({ site }) {
    /** @type {import("./index.js").Figure[]} */
    const figures = [];
    for (const situation of SITUATIONS) {
      const { side, searching } = situation;
      const waits = await tapEachBoard(site, situation);
      const work = `${side}×${side} ${searching ? "during a search" : "at rest"}: the median of ${waits.length}`;
      figures.push([work, median(waits), seconds]);
    }
    return figures;
  },
};
