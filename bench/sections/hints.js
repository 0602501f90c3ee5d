import { square } from "../lib/board.js";
import { withPage } from "../lib/page.js";
import { runPeer } from "../lib/peer.js";
import { atMost, figure, figures, note, seconds } from "../lib/report.js";
import { random } from "../lib/sets.js";
import { median } from "../lib/statistics.js";

const BOARDS = 20;
const HINT = "[data-hint]";

/** @type {import("./index.js").Section} */
export default {
  name: "hints",
  title: "Hints on a 4×4",
  needs: ["page", "native-peer"],
  async run() {
    note("The small tables are ready. Hint is pressed once a board is shown, and again after its move.");
    const { set } = await runPeer("native", random(square(4), BOARDS));
    /** @type {Record<"first" | "next", number[]>} */
    const waits = { first: [], next: [] };
    await withPage(set.goal, "small", async (page) => {
      for (const known of set.cases) {
        await page.show(known);
        await page.appearance("[data-tables]");
        for (const list of Object.values(waits)) {
          list.push((await page.press("Hint", HINT)).secondsSincePress);
          await page.follow(HINT);
        }
        const left = await page.movesLeft();
        if (left + 2 !== known.shortest) {
          throw new Error(`Two hints took board ${known.id} from ${known.shortest} moves to ${left}.`);
        }
      }
    });
    figures([
      atMost(`A board's first hint: the median of ${waits.first.length}`, median(waits.first), 0.1, seconds),
      figure("The longest wait", seconds(Math.max(...waits.first))),
      atMost("Its second hint: the median", median(waits.next), 0.1, seconds),
      figure("The longest wait", seconds(Math.max(...waits.next))),
    ]);
  },
};
