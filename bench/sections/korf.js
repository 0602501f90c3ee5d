import { emptyCache, solveNatively } from "../lib/command.js";
import { withPage } from "../lib/page.js";
import { runPeer } from "../lib/peer.js";
import { bytes, count, seconds } from "../lib/report.js";
import { firstOf, korf100, random } from "../lib/sets.js";
import { searchSeconds, totalNodes } from "../lib/statistics.js";

const TIERS = /** @type {const} */ (["small", "large"]);

/** Random boards stand in when Korf's are not at hand. */
const boards = () => korf100()[0] ?? random(4, 100);

/** @type {import("./index.js").Section} */
export const korfNatively = {
  name: "native",
  title: "4×4 on the command line, beside slidy",
  needs: ["command", "native-peer"],
  async run({ program }) {
    const { set, ...peer } = await runPeer("native", boards());
    /** @type {import("./index.js").Figure[]} */
    const figures = [[`${set.name}, slidy: search`, peer.seconds, seconds]];
    for (const tables of TIERS) {
      const settings = { flags: ["--tables", tables], cache: emptyCache() };
      const building = solveNatively(program, firstOf(set, 1), settings);
      const { answers, peakBytes } = solveNatively(program, set, settings);
      figures.push(
        [`With ${tables} tables: nodes`, totalNodes(answers), count],
        ["Search", searchSeconds(answers), seconds],
        ["Peak memory", peakBytes, bytes],
        ["Building and saving the tables", building.wallSeconds - searchSeconds(building.answers), seconds],
        ["Peak memory while building", building.peakBytes, bytes],
      );
    }
    return figures;
  },
};

/** @type {import("./index.js").Section} */
export const korfInPage = {
  name: "page",
  title: "4×4 in the page, beside slidy as wasm",
  needs: ["page", "wasm-peer"],
  async run({ site }) {
    const { set, ...peer } = await runPeer("wasm", boards());
    /** @type {import("./index.js").Figure[]} */
    const figures = [[`${set.name}, slidy: search`, peer.seconds, seconds]];
    for (const tables of TIERS) {
      await withPage(site, set.goal, tables, async (page) => {
        await page.show(set.cases[0]);
        const secondsToTables = await page.appearance(`[data-tables="${tables}"]`);
        const { answers, wallSeconds } = await page.proveInTurn(set.cases);
        figures.push(
          [`With ${tables} tables: search`, searchSeconds(answers), seconds],
          ["From the first link to the last proof", wallSeconds, seconds],
          ["From opening the page to having them", secondsToTables, seconds],
          ["The worker's wasm memory", await page.workerBytes(), bytes],
        );
      });
    }
    return figures;
  },
};
