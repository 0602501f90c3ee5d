import { solveNatively } from "../lib/command.js";
import { bytes, percent } from "../lib/report.js";
import { published } from "../lib/sets.js";
import { mean, meanLength } from "../lib/statistics.js";

const TRIALS = [
  { side: 5, limit: 2 },
  { side: 6, limit: 10 },
  { side: 7, limit: 10 },
];

/** @type {import("./index.js").Section} */
export default {
  name: "routes",
  title: "Route lengths on big boards, on the command line with two threads",
  needs: ["command"],
  async run({ program }) {
    /** @type {import("./index.js").Figure[]} */
    const figures = [];
    for (const { side, limit } of TRIALS) {
      const [name, file] = [`DeepCubeA's ${side}×${side} boards`, `deepcubea${side * side - 1}.tsv`];
      for (const set of published({ name, file, goal: "blank-last", count: 10 })) {
        const settings = { flags: ["--time-limit", String(limit)], threads: 2 };
        // One board at a time, so that each has both threads.
        const runs = set.cases.map((known) => solveNatively(program, { ...set, cases: [known] }, settings));
        const reference = mean(set.cases.map((known) => known.shortest ?? known.bestKnown ?? NaN));
        const excess = meanLength(runs.flatMap((run) => run.answers)) / reference - 1;
        figures.push(
          [`${name} in ${limit} s each: moves over the published routes`, excess, percent],
          ["Peak memory", Math.max(...runs.map((run) => run.peakBytes)), bytes],
        );
      }
    }
    return figures;
  },
};
