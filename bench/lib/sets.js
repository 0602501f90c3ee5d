// The sets of boards that are measured: published ones, and seeded random ones.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { goalBoard, randomBoard, square } from "./board.js";
import { options } from "./options.js";
import { note } from "./report.js";

/**
 * @typedef {import("./board.js").Board} Board
 *
 * @typedef {object} Case
 * @property {string} id
 * @property {Board} board
 * @property {number} [shortest] its true distance from the goal
 * @property {number} [bestKnown] the length of a published route, which may not be shortest
 *
 * @typedef {{ name: string, goal: Board, cases: Case[] }} BoardSet
 */

/**
 * @param {object} set
 * @param {string} set.name
 * @param {string} set.file
 * @param {import("./board.js").GoalName} set.goal
 * @param {number} [set.count] how many to take from the top, when not all
 * @param {string[]} [set.ids] which to take, when not all
 * @returns {BoardSet[]} the set, or none if its file is not at hand
 */
export function published({ name, file, goal, count, ids }) {
  const folder = process.env.SLIDESTAR_BOARDS;
  if (!folder || !existsSync(join(folder, file))) {
    note(`Skipped ${name}: SLIDESTAR_BOARDS does not name a folder that holds \`${file}\`.`);
    return [];
  }
  const [header, ...lines] = readFileSync(join(folder, file), "utf8").trim().split("\n");
  const columns = header.split("\t");
  const cases = lines
    .map((line) =>
      readCase(Object.fromEntries(line.split("\t").map((value, index) => [columns[index], value]))),
    )
    .filter(({ id }) => ids?.includes(id) ?? true)
    .slice(0, options.boards ?? count);
  return [{ name, goal: goalBoard(cases[0].board, goal), cases }];
}

/**
 * @param {Record<string, string>} fields
 * @returns {Case}
 */
function readCase({ id, tiles, optimal, best_known }) {
  const cells = tiles.split(" ").map(Number);
  const number = (/** @type {string | undefined} */ text) => (text ? Number(text) : undefined);
  return {
    id,
    board: { ...square(Math.sqrt(cells.length)), cells },
    shortest: number(optimal),
    bestKnown: number(best_known),
  };
}

/**
 * @param {number} side
 * @param {number} count
 * @returns {BoardSet}
 */
export function random(side, count) {
  const shape = square(side);
  const cases = Array.from({ length: Math.min(options.boards ?? count, count) }, (_, index) => ({
    id: String(index + 1),
    board: randomBoard(shape, `${options.seed}/${index}`),
  }));
  return { name: `Random ${side}×${side} boards`, goal: goalBoard(shape, "blank-last"), cases };
}

/**
 * @param {BoardSet} set
 * @param {number} count
 * @returns {BoardSet}
 */
export const firstOf = (set, count) => ({ ...set, cases: set.cases.slice(0, count) });

export const korf100 = () => published({ name: "Korf's 100", file: "korf100.tsv", goal: "blank-first" });
