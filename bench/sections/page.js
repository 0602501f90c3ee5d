import { solveInPage } from "../lib/page.js";
import { runPeer } from "../lib/peer.js";
import { atLeast, atMost, bytes, figures, seconds, table, times } from "../lib/report.js";
import { korf100, random100 } from "../lib/sets.js";
import { searchSeconds } from "../lib/statistics.js";

const SPEED_UPS = { small: 6, large: 18 };
const MEMORY_LIMITS = { small: 64e6, large: 450e6 };

/** @type {import("./index.js").Section} */
export default {
  name: "page",
  title: "4×4 in the page, beside slidy as wasm",
  needs: ["page", "wasm-peer"],
  async run() {
    const rows = [];
    const targets = [];
    for (const set of [...korf100(), random100()]) {
      const peer = await runPeer("wasm", set);
      rows.push([set.name, "slidy", "", seconds(peer.seconds)]);
      for (const tables of /** @type {const} */ (["small", "large"])) {
        const { answers, tableSeconds, workerBytes } = await solveInPage(peer.set, tables);
        const search = searchSeconds(answers);
        rows.push([set.name, `${tables} tables`, seconds(tableSeconds), seconds(search)]);
        const work = `${set.name}, ${tables} tables`;
        targets.push(
          atLeast(`${work}: speed over slidy`, peer.seconds / search, SPEED_UPS[tables], times),
          atMost(`${work}: the worker's wasm memory`, workerBytes, MEMORY_LIMITS[tables], bytes),
        );
      }
    }
    table(["Boards", "Solver", "Tables ready after", "Search"], rows);
    figures(targets);
  },
};
