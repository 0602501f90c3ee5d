import { cpSync } from "node:fs";

import { emptyCache, sharedCache, solveNatively } from "../lib/command.js";
import { runPeer } from "../lib/peer.js";
import { atMost, bytes, figure, figures, percent, seconds, times } from "../lib/report.js";
import { firstOf, korf100, random100 } from "../lib/sets.js";
import { searchSeconds } from "../lib/statistics.js";

/** @type {import("./index.js").Section} */
export default {
  name: "large-tables",
  title: "Building and loading the large 4×4 tables",
  needs: ["command", "native-peer"],
  async run() {
    const [boards = random100()] = korf100();
    const peer = await runPeer("native", boards);
    const settings = { flags: ["--tables", "large"], cache: emptyCache() };
    const first = solveNatively(firstOf(peer.set, 1), settings);
    const second = solveNatively(firstOf(peer.set, 1), settings);
    cpSync(settings.cache, sharedCache, { recursive: true });
    const building = first.wallSeconds - searchSeconds(first.answers);
    figures([
      figure("Building and saving them", seconds(building)),
      atMost(`The same, over slidy's time for ${boards.name}`, building / peer.seconds, 1, times),
      atMost("Peak memory while building", first.peakBytes, 450e6, bytes),
      figure("A one-board run that finds them saved", seconds(second.wallSeconds)),
      atMost("The same, as a share of the first run", second.wallSeconds / first.wallSeconds, 0.1, percent),
      figure("Its peak memory", bytes(second.peakBytes)),
    ]);
  },
};
