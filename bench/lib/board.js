// The puzzle's rules, written apart from the product so that they can judge it.

import { createHash } from "node:crypto";

/**
 * @typedef {{ columns: number, rows: number }} Shape
 * @typedef {Shape & { cells: number[] }} Board Row by row, with 0 for the blank.
 * @typedef {"blank-first" | "blank-last"} GoalName
 */

/** @type {Record<string, [number, number]>} */
const BLANK_STEPS = { u: [0, -1], d: [0, 1], l: [-1, 0], r: [1, 0] };

/** Up to this many cells, the product always proves its route. */
export const ALWAYS_PROVEN_CELLS = 16;

/** @param {number} side */
export const square = (side) => ({ columns: side, rows: side });

/** @param {Shape} shape */
export const cellCount = ({ columns, rows }) => columns * rows;

/** @param {Board} board */
export function boardText({ columns, rows, cells }) {
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns)).join("/");
}

/**
 * @param {Shape} shape
 * @param {GoalName} name
 * @returns {Board}
 */
export function goalBoard(shape, name) {
  const length = cellCount(shape);
  const first = name === "blank-first" ? 0 : 1;
  return { ...shape, cells: Array.from({ length }, (_, cell) => (cell + first) % length) };
}

/**
 * @param {Board} board
 * @param {Iterable<string>} moves the blank's
 * @returns {Board | undefined} nothing if a move cannot be made
 */
export function afterMoves({ columns, rows, cells: start }, moves) {
  const cells = [...start];
  let blank = cells.indexOf(0);
  for (const move of moves) {
    const step = BLANK_STEPS[move];
    if (!step) return undefined;
    const column = (blank % columns) + step[0];
    const row = Math.floor(blank / columns) + step[1];
    if (column < 0 || column >= columns || row < 0 || row >= rows) return undefined;
    const next = row * columns + column;
    cells[blank] = cells[next];
    cells[next] = 0;
    blank = next;
  }
  return { columns, rows, cells };
}

/**
 * A board as far from the blank-last goal as this one is from the blank-first: the tray is turned
 * half round and the tiles are renumbered.
 * @param {Board} board
 * @returns {Board}
 */
export function halfTurned(board) {
  return { ...board, cells: board.cells.toReversed().map((tile) => tile && board.cells.length - tile) };
}

/** @param {Board} board */
function reachesBlankLast({ columns, rows, cells }) {
  const order = cells.map((tile) => tile || cells.length);
  const inversions = order.flatMap((tile, cell) => order.slice(cell).filter((later) => later < tile)).length;
  const blank = cells.indexOf(0);
  const blankDistance = columns - 1 - (blank % columns) + (rows - 1 - Math.floor(blank / columns));
  return inversions % 2 === blankDistance % 2;
}

/**
 * Uniform over the boards that can reach the blank-last goal.
 * @param {Shape} shape
 * @param {string} seed
 * @returns {Board}
 */
export function randomBoard(shape, seed) {
  const cells = goalBoard(shape, "blank-first")
    .cells.map((tile) => ({ tile, key: createHash("sha256").update(`${seed}/${tile}`).digest() }))
    .sort((a, b) => a.key.compare(b.key))
    .map(({ tile }) => tile);
  const board = { ...shape, cells };
  return reachesBlankLast(board) ? board : withFirstTilesSwapped(board);
}

/**
 * Makes a solvable board unsolvable, and the other way round.
 * @param {Board} board
 * @returns {Board}
 */
function withFirstTilesSwapped(board) {
  return { ...board, cells: board.cells.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile)) };
}
