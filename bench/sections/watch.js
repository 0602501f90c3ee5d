import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

import { options } from "../lib/options.js";
import { count, percent } from "../lib/report.js";

const FRAMES_A_SECOND = 10;
const PROMPT_FRAMES = 3;

/** The tests and the tuning use lower seeds. */
const FIRST_SEED = 2000;

/** @typedef {{ false_positions: number, taps: number, delays: number[], frames: number, seconds: number }} Game */

/**
 * @param {string} program
 * @param {"screen" | "camera"} eye
 * @returns {import("./index.js").Figure[]}
 */
function rehearsed(program, eye) {
  const wanted = options.boards ?? 100;
  const printed = existsSync(program) ? execFileSync(program, [eye, String(FIRST_SEED), String(wanted)], { encoding: "utf8" }) : "";
  /** @type {Game[]} */
  const games = printed.split("\n").filter(Boolean).map((line) => JSON.parse(line));
  const sum = (/** @type {(game: Game) => number} */ part) => games.reduce((total, game) => total + part(game), 0);
  const delays = games.flatMap((game) => game.delays);
  return [
    [`On the ${eye}: games followed to the end without a tap, of ${wanted}`, sum((game) => Number(game.taps === 0)), count],
    ["False positions", sum((game) => game.false_positions), count],
    [`Moves followed within ${PROMPT_FRAMES} frames`, delays.filter((delay) => delay <= PROMPT_FRAMES).length / delays.length, percent],
    ["Share of one core", (FRAMES_A_SECOND * sum((game) => game.seconds)) / sum((game) => game.frames), percent],
  ];
}

/** @type {import("./index.js").Section} */
export default {
  name: "watch",
  title: "Watching simulated play",
  needs: ["rehearsal"],
  async run({ program }) {
    const rehearse = join(dirname(program), "rehearse");
    return [...rehearsed(rehearse, "screen"), ...rehearsed(rehearse, "camera")];
  },
};
