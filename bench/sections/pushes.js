import { runCommand, solveNatively } from "../lib/command.js";
import { runPushPeer } from "../lib/peer.js";
import { bytes, percent, seconds } from "../lib/report.js";
import { random } from "../lib/sets.js";
import { mean, searchSeconds } from "../lib/statistics.js";
import { verifyRoute } from "../lib/verify.js";

/** @param {{ moves: string }} answer */
const pushesOf = ({ moves }) => moves.match(/(.)\1*/g)?.length ?? 0;

/**
 * Solves a set for pushes, and verifies each route and its length.
 * @param {string} program
 * @param {import("../lib/sets.js").BoardSet} set
 * @param {string[]} flags
 */
function solveForPushes(program, set, flags) {
  const run = runCommand(program, set, { flags: ["--metric", "pushes", ...flags] });
  for (const [index, known] of set.cases.entries()) {
    const answer = run.answers[index];
    verifyRoute(known, set.goal, answer.moves);
    if (answer.length !== pushesOf(answer) || answer.length !== (known.shortest ?? answer.length)) {
      throw new Error(`Board ${known.id} of ${set.name} has a wrong length, ${answer.length} pushes.`);
    }
  }
  return run;
}

/** @type {import("./index.js").Section} */
export default {
  name: "pushes",
  title: "The fewest pushes on the command line, beside slidy",
  needs: ["command", "native-peer"],
  async run({ program }) {
    const { set, ...peer } = runPushPeer(random(4, 100));
    const own = solveForPushes(program, set, ["--tables", "large"]);
    const [large, flags] = [random(5, 20), ["--time-limit", "1"]];
    const ordinary = mean(solveNatively(program, large, { flags }).answers.map(pushesOf));
    const tuned = mean(solveForPushes(program, large, flags).answers.map(pushesOf));
    return [
      [`${set.name}, slidy: search`, peer.seconds, seconds],
      ["Building its tables", peer.buildSeconds, seconds],
      ["Slidestar: search", searchSeconds(own.answers), seconds],
      ["Building its tables", own.wallSeconds - searchSeconds(own.answers), seconds],
      ["Peak memory", own.peakBytes, bytes],
      [`${large.name} in 1 s each: pushes saved over the ordinary route`, 1 - tuned / ordinary, percent],
    ];
  },
};
