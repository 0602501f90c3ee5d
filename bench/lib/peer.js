// Times slidy on a set of 4×4 boards, natively or as wasm, without the building of its tables.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { halfTurned } from "./board.js";
import { withTab } from "./browser.js";
import { searchSeconds } from "./statistics.js";

/**
 * @typedef {import("./sets.js").BoardSet} BoardSet
 * @typedef {{ length: number, seconds: number }} PeerAnswer
 */

/** @param {string} path */
const peerFile = (path) => fileURLToPath(new URL(`../peer/${path}`, import.meta.url));

/** @type {(program: string, boards: string[]) => PeerAnswer[]} */
const runNatively = (program, boards) =>
  execFileSync(peerFile(`target/release/${program}`), boards, { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** @type {Record<"native" | "wasm", (boards: string[]) => Promise<PeerAnswer[]>>} */
const RUNNERS = {
  native: async (boards) => runNatively("slidestar-peer", boards),

  wasm(boards) {
    const source = readFileSync(peerFile("worker.js"), "utf8");
    const bytes = [
      ...readFileSync(peerFile("target/wasm/wasm32-unknown-unknown/release/slidestar_peer.wasm")),
    ];
    return withTab((tab) =>
      tab.evaluate(
        ({ source, bytes, boards }) =>
          new Promise((resolve, reject) => {
            const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
            worker.onmessage = ({ data }) => resolve(data);
            worker.onerror = ({ message }) => reject(new Error(message));
            worker.postMessage({ wasm: new Uint8Array(bytes).buffer, boards });
          }),
        { source, bytes, boards },
      ),
    );
  },
};

/**
 * A hexadecimal digit for each cell. slidy knows only the blank-last goal.
 * @param {BoardSet} set its goal is blank-first or blank-last
 */
const peerBoards = ({ goal, cases }) =>
  cases
    .map(({ board }) => (goal.cells[0] === 0 ? halfTurned(board) : board))
    .map(({ cells }) => cells.map((tile) => tile.toString(16)).join(""));

/**
 * @param {BoardSet} set
 * @param {PeerAnswer[]} answers
 * @returns {{ set: BoardSet, seconds: number }} the set with each board's shortest length
 */
function summary(set, answers) {
  const cases = set.cases.map((known, index) => {
    const { length } = answers[index];
    if (length !== (known.shortest ?? length)) {
      throw new Error(`slidy's length for board ${known.id} of ${set.name} is ${length}, not ${known.shortest}.`);
    }
    return { ...known, shortest: length };
  });
  return { set: { ...set, cases }, seconds: searchSeconds(answers) };
}

/**
 * @param {keyof typeof RUNNERS} build
 * @param {BoardSet} set
 */
export const runPeer = async (build, set) => summary(set, await RUNNERS[build](peerBoards(set)));

/**
 * slidy's solver for pushes, natively.
 * @param {BoardSet} set
 */
export function runPushPeer(set) {
  const [built, ...answers] = runNatively("pushes", peerBoards(set));
  return { buildSeconds: built.seconds, ...summary(set, answers) };
}
