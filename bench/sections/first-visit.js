import { weighFirstVisit } from "../../scripts/lib/first-visit.js";
import { goalBoard, square } from "../lib/board.js";
import { withPage } from "../lib/page.js";
import { runPeer } from "../lib/peer.js";
import { bytes, seconds } from "../lib/report.js";
import { random } from "../lib/sets.js";
import { median } from "../lib/statistics.js";

/** The goal's transpose, which is hard for every table. */
const TRANSPOSED = {
  id: "transposed",
  board: { ...square(4), cells: [1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 0] },
  shortest: 72,
};

/**
 * Opens a board in a new browser, and presses Solve at once.
 * @param {string} site
 * @param {import("../lib/sets.js").Case} known
 */
function visit(site, known) {
  return withPage(site, goalBoard(square(4), "blank-last"), "auto", async (page) => {
    await page.show(known);
    const wait = await page.prove();
    await page.answer(known);
    return { wait, workerBytes: await page.workerBytes() };
  });
}

/** @type {import("./index.js").Section} */
export default {
  name: "first-visit",
  title: "A first visit to the page",
  needs: ["page", "native-peer"],
  async run({ site }) {
    const { set } = await runPeer("native", random(4, 9));
    const waits = [];
    for (const known of set.cases) waits.push((await visit(site, known)).wait);
    const hard = await visit(site, TRANSPOSED);
    return [
      ["Fetched to play and solve, gzipped", (await weighFirstVisit(site)).bytes, bytes],
      [`From Solve to the proof of a random 4×4: the median of ${waits.length}`, median(waits), seconds],
      ["The same for the 72-move transposed board", hard.wait, seconds],
      ["The worker's wasm memory after that", hard.workerBytes, bytes],
    ];
  },
};
