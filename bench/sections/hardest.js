import { sharedCache, solveNatively } from "../lib/command.js";
import { atLeast, atMost, count, figure, figures, seconds, times } from "../lib/report.js";
import { eightyMoveBoards, firstOf } from "../lib/sets.js";
import { median, searchSeconds, totalNodes } from "../lib/statistics.js";

/**
 * @param {import("../lib/sets.js").BoardSet} set
 * @param {number} threads
 */
const solve = (set, threads) =>
  solveNatively(set, { flags: ["--tables", "large"], cache: sharedCache, threads });

/** @type {import("./index.js").Section} */
export default {
  name: "hardest",
  title: "The 80-move boards, with large tables",
  needs: ["command"],
  async run() {
    for (const set of eightyMoveBoards()) {
      // Saves the tables, so that neither batch pays for building them.
      solve(firstOf(set, 1), 2);
      const [one, two] = [solve(set, 1), solve(set, 2)];
      const each = one.answers.map((answer) => answer.seconds);
      const slowest = Math.max(...each);
      const split = solve({ ...set, cases: [set.cases[each.indexOf(slowest)]] }, 2);
      figures([
        figure("Nodes in all", count(totalNodes(one.answers))),
        figure("The median search", seconds(median(each))),
        atMost("The slowest search", slowest, 1, seconds),
        figure("That board alone, on two threads", seconds(searchSeconds(split.answers))),
        figure("The batch, from start to exit", seconds(one.wallSeconds)),
        atLeast("Its speed on two threads", one.wallSeconds / two.wallSeconds, 1.7, times),
      ]);
    }
  },
};
