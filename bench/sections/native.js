import { sharedCache, solveNatively } from "../lib/command.js";
import { runPeer } from "../lib/peer.js";
import { atLeast, atMost, bytes, count, figure, figures, seconds, table, times } from "../lib/report.js";
import { firstOf, korf100, random100 } from "../lib/sets.js";
import { searchSeconds, totalNodes } from "../lib/statistics.js";

const KORF_NODE_LIMITS = { small: 20e6, large: 1.8e6 };
const LARGE_SPEED_UP = 40;

/** @type {import("./index.js").Section} */
export default {
  name: "native",
  title: "4×4 on the command line, beside slidy",
  needs: ["command", "native-peer"],
  async run() {
    const rows = [];
    const targets = [];
    const korf = korf100();
    for (const set of [...korf, random100()]) {
      const peer = await runPeer("native", set);
      rows.push([set.name, "slidy", "", seconds(peer.seconds), "", ""]);
      for (const tables of /** @type {const} */ (["small", "large"])) {
        const settings = { flags: ["--tables", tables], cache: sharedCache };
        // Saves the tables, so that each row's memory is that of a run that finds them.
        solveNatively(firstOf(peer.set, 1), settings);
        const { answers, peakBytes } = solveNatively(peer.set, settings);
        const [nodes, search] = [totalNodes(answers), searchSeconds(answers)];
        const speedUp = peer.seconds / search;
        rows.push([
          set.name,
          `${tables} tables`,
          count(nodes),
          seconds(search),
          times(speedUp),
          bytes(peakBytes),
        ]);
        const work = `${set.name}, ${tables} tables`;
        if (korf.includes(set)) {
          targets.push(
            figure(`${work}: lengths that agree with Korf's`, count(answers.length)),
            atMost(`${work}: nodes`, nodes, KORF_NODE_LIMITS[tables], count),
          );
        }
        if (tables === "large")
          targets.push(atLeast(`${work}: speed over slidy`, speedUp, LARGE_SPEED_UP, times));
      }
    }
    table(["Boards", "Solver", "Nodes", "Search", "Speed over slidy", "Peak memory, tables saved"], rows);
    figures(targets);
  },
};
