import { shapeName } from "../lib/board.js";
import { solveNatively } from "../lib/command.js";
import { withPage } from "../lib/page.js";
import { atMost, bytes, figures, percent, seconds, table } from "../lib/report.js";
import { published } from "../lib/sets.js";
import { mean, meanLength } from "../lib/statistics.js";

/**
 * @typedef {import("../lib/sets.js").BoardSet} BoardSet
 * @typedef {import("../lib/verify.js").Answer} Answer
 */

const BOARDS_A_FILE = { native: 20, page: 10 };

const TRIALS = [
  {
    file: "deepcubea24.tsv",
    name: "DeepCubeA's 5×5 boards",
    yardstick: "the optimum",
    limit: 5,
    allowed: 0.01,
  },
  {
    file: "deepcubea35.tsv",
    name: "DeepCubeA's 6×6 boards",
    yardstick: "DeepCubeA",
    limit: 5,
    allowed: 0.03,
  },
  {
    file: "deepcubea48.tsv",
    name: "DeepCubeA's 7×7 boards",
    yardstick: "DeepCubeA",
    limit: 10,
    allowed: 0.04,
  },
];

/**
 * Prints the table of route lengths.
 * @param {number} count how many boards to take of each file
 * @param {(set: BoardSet, limit: number) => Promise<{ answers: Answer[], peakBytes: number }>} solve
 */
async function measure(count, solve) {
  const results = [];
  for (const trial of TRIALS) {
    for (const set of published({ ...trial, goal: "blank-last", count })) {
      const { answers, peakBytes } = await solve(set, trial.limit);
      const reference = mean(set.cases.map((known) => known.shortest ?? known.bestKnown ?? NaN));
      results.push({
        ...trial,
        set,
        answers,
        peakBytes,
        reference,
        excess: meanLength(answers) / reference - 1,
      });
    }
  }
  table(
    ["Size", "Boards", "Time a board", "Mean moves", "Published", "Excess", "Mean floor", "Peak memory"],
    results.map(({ set, limit, answers, reference, excess, peakBytes }) => [
      shapeName(set.goal),
      answers.length,
      seconds(limit),
      meanLength(answers).toFixed(1),
      reference.toFixed(1),
      percent(excess),
      mean(answers.map((answer) => answer.lowerBound)).toFixed(1),
      bytes(peakBytes),
    ]),
  );
  return results;
}

/** @type {import("./index.js").Section} */
export const nativeRoutes = {
  name: "routes",
  title: "Route lengths on big boards, on the command line",
  needs: ["command"],
  async run() {
    const results = await measure(BOARDS_A_FILE.native, async (set, limit) =>
      solveNatively(set, { flags: ["--time-limit", String(limit)] }),
    );
    figures(
      results.map(({ name, yardstick, excess, allowed }) =>
        atMost(`${name}, over ${yardstick}`, excess, allowed, percent),
      ),
    );
  },
};

/** @type {import("./index.js").Section} */
export const pageRoutes = {
  name: "page-routes",
  title: "Route lengths on big boards, in the page",
  needs: ["page"],
  async run() {
    await measure(BOARDS_A_FILE.page, ({ goal, cases }, limit) =>
      withPage(goal, "auto", async (page) => {
        const answers = [];
        for (const known of cases) {
          await page.show(known);
          const { secondsSincePress } = await page.solve();
          await page.tab.waitForTimeout((limit - secondsSincePress) * 1000);
          answers.push(await page.answer(known));
        }
        return { answers, peakBytes: await page.workerBytes() };
      }),
    );
  },
};
