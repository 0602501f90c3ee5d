// Runs the product's command line and measures it.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { boardText } from "./board.js";
import { verify } from "./verify.js";

const PROGRAM = fileURLToPath(new URL("../../target/release/slidestar", import.meta.url));

/** A folder for saved tables, inside the temporary folder that `scripts/bench` removes. */
export const emptyCache = () => mkdtempSync(join(tmpdir(), "cache-"));

/** Spares a run that is timed by its search alone the building of tables that an earlier one built. */
export const sharedCache = emptyCache();

/**
 * @typedef {object} Settings
 * @property {string[]} [flags]
 * @property {number} [threads] one by default
 * @property {string} [cache] an empty one by default
 */

/**
 * @param {string[]} boards as board text
 * @param {Settings} settings
 * @returns {{ lines: string[], wallSeconds: number, peakBytes: number }} a line a board
 */
export function runCommand(boards, { flags = [], threads = 1, cache = emptyCache() }) {
  const memoryFile = join(tmpdir(), "peak-memory");
  const command = [PROGRAM, "--threads", String(threads), ...flags];
  const input = `${boards.join("\n")}\n`;
  const start = performance.now();
  const { error, status, stdout, stderr } = spawnSync(
    process.env.GNU_TIME ?? "time",
    ["--format=%M", `--output=${memoryFile}`, ...command],
    { input, encoding: "utf8", maxBuffer: Infinity, env: { ...process.env, SLIDESTAR_CACHE: cache } },
  );
  const wallSeconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(" ")} failed with status ${status}: ${stderr || error}`);
  const lines = stdout.split("\n").slice(0, -1);
  if (lines.length !== boards.length) throw new Error(`${boards.length} boards got ${lines.length} answers.`);
  return { lines, wallSeconds, peakBytes: Number(readFileSync(memoryFile, "utf8")) * 1024 };
}

/**
 * Solves a set in one run and verifies each answer.
 * @param {import("./sets.js").BoardSet} set
 * @param {Settings} [settings]
 */
export function solveNatively({ goal, cases }, settings = {}) {
  const { lines, ...costs } = runCommand(
    cases.map(({ board }) => boardText(board)),
    { ...settings, flags: ["--json", "--goal", boardText(goal), ...(settings.flags ?? [])] },
  );
  const answers = lines.map((line, index) => {
    const { moves = "", optimal, lower_bound, nodes, seconds } = JSON.parse(line);
    /** @type {import("./verify.js").Answer & { nodes: number }} */
    const answer = { moves, optimal, lowerBound: lower_bound, nodes, seconds };
    verify(cases[index], goal, answer);
    return answer;
  });
  return { answers, ...costs };
}
