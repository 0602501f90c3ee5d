import { shapeName, square } from "../lib/board.js";
import { withPage } from "../lib/page.js";
import { atMost, figure, figures, note, seconds } from "../lib/report.js";
import { random } from "../lib/sets.js";
import { median } from "../lib/statistics.js";

const TAPS = 9;
const SLOWDOWN = 4;

/** Long enough for the page to have drawn a new board, and for a search to be under way. */
const SETTLING_MS = 400;

/** A finger rests on the glass about this long. Playwright's own tap lifts it in the same instant. */
const PRESS_MS = 80;

// A 4×4 is solved too soon to be tapped during its search.
const TRIALS = [
  { shape: square(4), searching: false },
  { shape: square(10), searching: false },
  { shape: square(5), searching: true },
  { shape: square(10), searching: true },
];

/**
 * Taps a tile beside the blank.
 * @param {import("@playwright/test").Page} tab
 * @param {import("@playwright/test").CDPSession} session
 * @param {import("../lib/board.js").Board} board
 * @returns {Promise<number>} the seconds from lifting the finger to the end of the frame with the move
 */
async function tap(tab, session, { columns, cells }) {
  const blank = cells.indexOf(0);
  const tile = tab.getByRole("button", {
    name: new RegExp(`^Tile ${cells[blank + (blank % columns ? -1 : 1)]}\\b`),
  });
  const watch = await tab.locator("[data-board]").evaluateHandle((board) => ({
    wait: new Promise((resolve, reject) => {
      let lifted = NaN;
      addEventListener("pointerup", (event) => (lifted = event.timeStamp), { capture: true, once: true });
      setTimeout(() => reject(new Error("The tap moved no tile.")), 30_000);
      new MutationObserver((_, observer) => {
        observer.disconnect();
        // A message posted as a frame begins arrives when the page has finished it.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve((performance.now() - lifted) / 1000);
        requestAnimationFrame(() => port2.postMessage(null));
      }).observe(board, { attributeFilter: ["data-board"] });
    }),
  }));
  const box = await tile.boundingBox();
  if (!box) throw new Error("The tile to tap is not shown.");
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await tab.waitForTimeout(PRESS_MS);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return watch.evaluate(({ wait }) => wait);
}

/** @type {import("./index.js").Section} */
export default {
  name: "taps",
  title: `From a tap to the tile moving, with the processor slowed ${SLOWDOWN}×`,
  needs: ["page"],
  async run() {
    note("On a 360×640 screen, from lifting the finger to the end of the first frame that has the move.");
    const rows = [];
    for (const { shape, searching } of TRIALS) {
      const { goal, cases } = random(shape, TAPS);
      const waits = await withPage(goal, "auto", async (page) => {
        const { tab } = page;
        await tab.setViewportSize({ width: 360, height: 640 });
        await tab.emulateMedia({ reducedMotion: "no-preference" });
        await page.show(cases[0]);
        const session = await tab.context().newCDPSession(tab);
        await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
        const waits = [];
        for (const known of cases) {
          await page.show(known);
          if (searching) await page.solve();
          await tab.waitForTimeout(SETTLING_MS);
          if (searching && !(await page.button("Cancel").isVisible()))
            throw new Error("The search ended before the tap.");
          waits.push(await tap(tab, session, known.board));
        }
        return waits;
      });
      const work = `${shapeName(shape)}${searching ? ", during a search" : ""}`;
      rows.push(
        atMost(`${work}: the median of ${waits.length}`, median(waits), 0.05, seconds),
        figure("The longest wait", seconds(Math.max(...waits))),
      );
    }
    figures(rows);
  },
};
