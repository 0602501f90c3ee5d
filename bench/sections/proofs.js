import { solveNatively } from "../lib/command.js";
import { withPage } from "../lib/page.js";
import { atMost, bytes, count, figure, figures, seconds, times } from "../lib/report.js";
import { published } from "../lib/sets.js";
import { searchSeconds } from "../lib/statistics.js";

const boards = () =>
  published({ name: "Korf–Felner", file: "korf_felner50.tsv", goal: "blank-first", ids: ["38", "40"] });

/** @param {{ optimal: boolean }} answer */
function requireProof({ optimal }) {
  if (!optimal) throw new Error("The search ended without a proof.");
}

/** @type {import("./index.js").Section} */
export const nativeProofs = {
  name: "proofs",
  title: "5×5 proofs on the command line",
  needs: ["command"],
  async run() {
    for (const set of boards()) {
      const { answers, wallSeconds, peakBytes } = solveNatively(set, {
        flags: ["--optimal", "--tables", "large"],
      });
      answers.forEach(requireProof);
      figures([
        figure("Building and saving the tables", seconds(wallSeconds - searchSeconds(answers))),
        figure("Peak memory", bytes(peakBytes)),
        ...set.cases.flatMap(({ id, nodes = NaN }, index) => [
          figure(
            `${set.name} ${id}`,
            `${count(answers[index].nodes)} nodes in ${seconds(answers[index].seconds)}`,
          ),
          atMost("Its nodes over the paper's", answers[index].nodes / nodes, 0.6, times),
        ]),
      ]);
    }
  },
};

/** @type {import("./index.js").Section} */
export const pageProofs = {
  name: "page-proofs",
  title: "5×5 proofs in the page",
  needs: ["page"],
  async run() {
    for (const { name, goal, cases } of boards()) {
      await withPage(goal, "large", async (page) => {
        const rows = [];
        for (const known of cases) {
          await page.show(known);
          await page.solve();
          await page.proof();
          const answer = await page.answer(known);
          rows.push(figure(`${name} ${known.id}`, seconds(answer.seconds)));
        }
        figures([...rows, figure("The worker's wasm memory", bytes(await page.workerBytes()))]);
      });
    }
  },
};
