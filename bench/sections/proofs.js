import { emptyCache, solveNatively } from "../lib/command.js";
import { bytes, count, seconds } from "../lib/report.js";
import { published } from "../lib/sets.js";
import { searchSeconds, totalNodes } from "../lib/statistics.js";

/** The boards are taken by their length alone: the shortest that have at least this many moves. */
const LEAST_LENGTH = 74;
const COUNT = 20;

/** Korf and Felner's board whose proof is timed from an empty cache, and on two threads. */
const LONG_PROOF = "31";

/**
 * @param {string} program
 * @param {import("../lib/sets.js").BoardSet} set
 * @param {import("../lib/command.js").Settings} settings
 */
function prove(program, set, { flags = [], ...settings }) {
  const run = solveNatively(program, set, { flags: ["--optimal", ...flags], ...settings });
  if (!run.answers.every((answer) => answer.optimal)) throw new Error("A search ended without a proof.");
  return run;
}

/** @type {import("./index.js").Section} */
export const proofs = {
  name: "proofs",
  title: "5×5 proofs on the command line",
  needs: ["command"],
  async run({ program }) {
    const [all] = published({ name: "DeepCubeA's", file: "deepcubea24.tsv", goal: "blank-last" });
    if (!all) return [];
    const length = (/** @type {import("../lib/sets.js").Case} */ known) => known.shortest ?? 0;
    const cases = all.cases.filter((known) => length(known) >= LEAST_LENGTH).sort((a, b) => length(a) - length(b));
    const set = { ...all, cases: cases.slice(0, COUNT) };
    const { answers, wallSeconds, peakBytes } = prove(program, set, { flags: ["--tables", "large"] });
    return [
      [`${set.cases.length} of ${set.name} boards, from ${LEAST_LENGTH} moves up: nodes`, totalNodes(answers), count],
      ["Search", searchSeconds(answers), seconds],
      ["Building and saving the tables", wallSeconds - searchSeconds(answers), seconds],
      ["Peak memory", peakBytes, bytes],
    ];
  },
};

/** @type {import("./index.js").Section} */
export const longProof = {
  name: "long-proof",
  title: "One long 5×5 proof on the command line",
  needs: ["command"],
  async run({ program }) {
    const file = "korf_felner50.tsv";
    const [set] = published({ name: "Korf and Felner's", file, goal: "blank-first", ids: [LONG_PROOF] });
    if (!set) return [];
    const cache = emptyCache();
    const [one, two] = [1, 2].map((threads) => prove(program, set, { cache, threads }));
    return [
      [`${set.name} board ${LONG_PROOF}, from no saved tables: whole run`, one.wallSeconds, seconds],
      ["Search", searchSeconds(one.answers), seconds],
      ["Peak memory", one.peakBytes, bytes],
      ["Search on two threads", searchSeconds(two.answers), seconds],
    ];
  },
};
