// Slidestar's solver for JavaScript. index.d.ts describes the functions.

import { call } from "./connection.js";

/** As in the command: few enough digits to type into the page. */
const SEED_LIMIT = 1e12;

/**
 * The solver reads an array as it reads JSON in a file.
 * @param {unknown} value
 */
function asText(value) {
  if (value === undefined || value === null) return undefined;
  if (ArrayBuffer.isView(value)) return JSON.stringify(Array.from(/** @type {Uint8Array} */ (value)));
  // JSON would write NaN as null, which is read as the blank.
  const keepingFaults = (/** @type {string} */ _, /** @type {unknown} */ tile) => {
    if (typeof tile === "number" && !Number.isInteger(tile)) throw new Error(`${tile} is not a tile`);
    return tile;
  };
  return typeof value === "object" ? JSON.stringify(value, keepingFaults) : String(value);
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} given the arguments
 * @param {string[]} known the options that it takes, besides the rules and `signal`
 * @param {Record<string, any>} options
 */
async function ask(name, given, known, { signal, onRoute, timeLimit, ...options }) {
  const allowed = ["goal", "metric", "parked", "size", ...known];
  const unknown = Object.keys(options).find((option) => !allowed.includes(option));
  if (unknown) throw new Error(`${name} has no option ${unknown}`);
  const missing = Object.keys(given).find((field) => given[field] === undefined);
  if (missing) throw new Error(`${name} needs its ${missing}`);
  const texts = Object.entries({ ...options, ...given }).map(([field, value]) => [field, asText(value)]);
  return call(name, { ...Object.fromEntries(texts), timeLimit: timeLimit ?? undefined }, { signal, onRoute });
}

/** @type {typeof import("./index.d.ts").solve} */
export const solve = async (board, options) => ask("solve", { board }, ["notation", "tables"], options ?? {});

/** @type {typeof import("./index.d.ts").check} */
export const check = async (board, moves, options) =>
  ask("check", { board, moves: Array.isArray(moves) ? moves.join(" ") : moves }, ["notation", "tables"], options ?? {});

/** @type {typeof import("./index.d.ts").shuffle} */
export async function shuffle(options) {
  const seed = options?.seed ?? Math.floor(Math.random() * SEED_LIMIT);
  if (!Number.isSafeInteger(seed)) throw new Error("a seed is a whole number below 2 ** 53");
  return ask("shuffle", { seed }, ["seed", "distance", "difficulty"], options ?? {});
}
