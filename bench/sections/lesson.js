import { runCommand } from "../lib/command.js";
import { count } from "../lib/report.js";
import { random } from "../lib/sets.js";
import { meanLength } from "../lib/statistics.js";
import { verifyRoute } from "../lib/verify.js";

/** @type {import("./index.js").Section} */
export default {
  name: "lesson",
  title: "Solving by hand",
  needs: ["command"],
  async run({ program }) {
    const set = random(4, 1000);
    const { answers } = runCommand(program, set, { flags: ["--method", "by-hand"] });
    answers.forEach(({ moves }, index) => verifyRoute(set.cases[index], set.goal, moves));
    return [[`Moves on a random 4×4: the mean of ${count(answers.length)}`, meanLength(answers), count]];
  },
};
