// Runs the product's command line and measures it.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { boardText } from "./board.js";
import { verify } from "./verify.js";

/** A folder for saved tables, inside the temporary folder that `scripts/bench` removes. */
export const emptyCache = () => mkdtempSync(join(tmpdir(), "cache-"));

/**
 * @typedef {object} Settings
 * @property {string[]} [flags]
 * @property {number} [threads] one by default
 * @property {string} [cache] an empty one by default
 */

/** @typedef {import("./verify.js").Answer & { length: number, nodes: number }} NativeAnswer */

/**
 * One run, however it ends.
 * @param {string} program
 * @param {string[]} flags
 */
export function measureCommand(program, flags, input = "", cache = emptyCache()) {
  const memoryFile = join(tmpdir(), "peak-memory");
  const start = performance.now();
  const { error, status, stdout, stderr } = spawnSync(
    process.env.GNU_TIME ?? "time",
    ["--quiet", "--format=%M", `--output=${memoryFile}`, program, ...flags],
    { input, encoding: "utf8", maxBuffer: Infinity, env: { ...process.env, SLIDESTAR_CACHE: cache } },
  );
  const wallSeconds = (performance.now() - start) / 1000;
  if (status === null) throw error ?? new Error(`slidestar ${flags.join(" ")} was interrupted.`);
  return { status, stdout, stderr, wallSeconds, peakBytes: Number(readFileSync(memoryFile, "utf8")) * 1024 };
}

/**
 * Answers a set in one run. The caller must verify the answers.
 * @param {string} program
 * @param {import("./sets.js").BoardSet} set
 * @param {Settings} settings
 */
export function runCommand(program, { goal, cases }, { flags = [], threads = 1, cache }) {
  const allFlags = ["--json", "--goal", boardText(goal), "--threads", String(threads), ...flags];
  const input = cases.map(({ board }) => `${boardText(board)}\n`).join("");
  const { status, stdout, stderr, ...costs } = measureCommand(program, allFlags, input, cache);
  if (status !== 0) throw new Error(`slidestar ${allFlags.join(" ")} failed with status ${status}: ${stderr}`);
  const lines = stdout.split("\n").slice(0, -1);
  if (lines.length !== cases.length) throw new Error(`${cases.length} boards got ${lines.length} answers.`);
  /** @type {NativeAnswer[]} */
  const answers = lines.map((line) => {
    const { moves = "", length, optimal, lower_bound, nodes, seconds } = JSON.parse(line);
    return { moves, length, optimal, lowerBound: lower_bound, nodes, seconds };
  });
  return { answers, ...costs };
}

/**
 * Solves a set in one run and verifies each answer.
 * @param {string} program
 * @param {import("./sets.js").BoardSet} set
 * @param {Settings} settings
 */
export function solveNatively(program, set, settings) {
  const run = runCommand(program, set, settings);
  run.answers.forEach((answer, index) => verify(set.cases[index], set.goal, answer));
  return run;
}
