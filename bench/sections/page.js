import { solveInPage } from "../lib/page.js";
import { runPeer } from "../lib/peer.js";
import { atLeast, atMost, bytes, figure, figures, seconds, table, times } from "../lib/report.js";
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
    const peers = [];
    for (const set of [...korf100(), random100()]) peers.push(await runPeer("wasm", set));
    const rows = peers.map((peer) => [peer.set.name, "slidy", seconds(peer.seconds)]);
    const targets = [];
    for (const tables of /** @type {const} */ (["small", "large"])) {
      const { answersBySet, tableSeconds, workerBytes } = await solveInPage(
        peers.map((peer) => peer.set),
        tables,
      );
      for (const [index, peer] of peers.entries()) {
        const search = searchSeconds(answersBySet[index]);
        rows.push([peer.set.name, `${tables} tables`, seconds(search)]);
        const work = `${peer.set.name}, ${tables} tables: speed over slidy`;
        targets.push(atLeast(work, peer.seconds / search, SPEED_UPS[tables], times));
      }
      targets.push(
        figure(`From opening the page to having the ${tables} tables`, seconds(tableSeconds)),
        atMost("The worker's wasm memory with them", workerBytes, MEMORY_LIMITS[tables], bytes),
      );
    }
    table(["Boards", "Solver", "Search"], rows);
    figures(targets);
  },
};
