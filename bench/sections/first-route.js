import { shapeName, square } from "../lib/board.js";
import { withPage } from "../lib/page.js";
import { atMost, figures, seconds } from "../lib/report.js";
import { random } from "../lib/sets.js";

const SHAPES = [...[5, 6, 7, 8, 9, 10].map(square), { columns: 6, rows: 3 }, { columns: 2, rows: 10 }];
const VISITS = 3;

/** @type {import("./index.js").Section} */
export default {
  name: "first-route",
  title: "The first route for a big board, on a newly opened page",
  needs: ["page"],
  async run() {
    const rows = [];
    for (const shape of SHAPES) {
      const { goal, cases } = random(shape, VISITS);
      const waits = [];
      for (const known of cases) {
        waits.push(
          await withPage(goal, "auto", async (page) => {
            await page.show(known);
            const { secondsSincePress } = await page.solve();
            await page.answer(known);
            return secondsSincePress;
          }),
        );
      }
      rows.push(
        atMost(`${shapeName(shape)}: the longest wait of ${waits.length}`, Math.max(...waits), 1, seconds),
      );
    }
    figures(rows);
  },
};
