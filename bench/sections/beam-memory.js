import { shapeName, square } from "../lib/board.js";
import { solveNatively } from "../lib/command.js";
import { withPage } from "../lib/page.js";
import { atMost, bytes, figures } from "../lib/report.js";
import { random } from "../lib/sets.js";

// Not 5×5, whose proof tables would be counted with the beam.
const SHAPES = [square(6), square(10)];
const SECONDS = 60;

/** @type {import("./index.js").Section} */
export default {
  name: "beam-memory",
  title: `Peak memory after ${SECONDS} s on one big board`,
  needs: ["command", "page"],
  async run() {
    const rows = [];
    for (const shape of SHAPES) {
      const set = random(shape, 1);
      const { peakBytes, workerBytes } = await withPage(set.goal, "auto", async (page) => {
        await page.show(set.cases[0]);
        await page.solve();
        await page.liftTimeLimit();
        // No time is measured, so the command runs while the page searches.
        const { peakBytes } = solveNatively(set, { flags: ["--time-limit", String(SECONDS)] });
        await page.answer(set.cases[0]);
        return { peakBytes, workerBytes: await page.workerBytes() };
      });
      rows.push(
        atMost(`${shapeName(shape)}, the command line`, peakBytes, 500e6, bytes),
        atMost(`${shapeName(shape)}, the page's worker`, workerBytes, 150e6, bytes),
      );
    }
    figures(rows);
  },
};
