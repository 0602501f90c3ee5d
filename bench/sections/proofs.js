import { solveNatively } from "../lib/command.js";
import { bytes, count, seconds } from "../lib/report.js";
import { published } from "../lib/sets.js";
import { searchSeconds, totalNodes } from "../lib/statistics.js";

/** Most of the fifty would take hours. */
const IDS = ["25", "32", "38", "40", "44"];

/** @type {import("./index.js").Section} */
export default {
  name: "proofs",
  title: "5×5 proofs on the command line",
  needs: ["command"],
  async run({ program }) {
    const [set] = published({ name: "Korf and Felner's", file: "korf_felner50.tsv", goal: "blank-first", ids: IDS });
    if (!set) return [];
    const flags = ["--optimal", "--tables", "large"];
    const { answers, wallSeconds, peakBytes } = solveNatively(program, set, { flags });
    if (!answers.every((answer) => answer.optimal)) throw new Error("A search ended without a proof.");
    return [
      [`${set.name} boards ${set.cases.map(({ id }) => id).join(", ")}: nodes`, totalNodes(answers), count],
      ["Search", searchSeconds(answers), seconds],
      ["Building and saving the tables", wallSeconds - searchSeconds(answers), seconds],
      ["Peak memory", peakBytes, bytes],
    ];
  },
};
