import { ALWAYS_PROVEN_CELLS, boardText, cellCount, shapeName, SHAPES } from "../lib/board.js";
import { distancesTo } from "../lib/breadth-first.js";
import { sharedCache, solveNatively } from "../lib/command.js";
import { runPeer } from "../lib/peer.js";
import { bytes, count, note, seconds, table } from "../lib/report.js";
import { random } from "../lib/sets.js";
import { meanLength, searchSeconds, totalNodes } from "../lib/statistics.js";

/** @typedef {import("../lib/sets.js").BoardSet} BoardSet */

const BOARDS_A_SHAPE = 20;
const BREADTH_FIRST_CELLS = 9;

/**
 * The set with each board's shortest length, from the best witness that its shape has.
 * @param {BoardSet} set
 * @returns {Promise<{ witness: string, set: BoardSet }>}
 */
async function withLengths(set) {
  const { goal } = set;
  if (shapeName(goal) === "4×4") return { witness: "slidy", set: (await runPeer("native", set)).set };
  if (cellCount(goal) <= BREADTH_FIRST_CELLS) {
    const distances = distancesTo(goal);
    const cases = set.cases.map((known) => ({ ...known, shortest: distances.get(boardText(known.board)) }));
    return { witness: "breadth-first search", set: { ...set, cases } };
  }
  return { witness: "the way back", set: { ...set, cases: solvedBackwards(set) } };
}

/**
 * The way from the goal to a board is as long, and is another search on other tables. Renumbering
 * the tiles lets all boards with their blank on one cell share a goal, and so a run.
 * @param {BoardSet} set
 */
function solvedBackwards({ name, goal, cases }) {
  const lengths = new Map();
  for (const blank of new Set(cases.map(({ board }) => board.cells.indexOf(0)))) {
    const group = cases.filter(({ board }) => board.cells[blank] === 0);
    const common = group[0].board;
    const backwards = group.map(({ id, board }) => ({
      id,
      board: { ...goal, cells: goal.cells.map((tile) => common.cells[board.cells.indexOf(tile)]) },
    }));
    const { answers } = solveNatively({ name, goal: common, cases: backwards }, { cache: sharedCache });
    group.forEach(({ id }, index) => lengths.set(id, answers[index].moves.length));
  }
  return cases.map((known) => ({ ...known, shortest: lengths.get(known.id) }));
}

/** @type {import("./index.js").Section} */
export default {
  name: "shapes",
  title: "Every shape up to 16 cells",
  needs: ["command", "native-peer"],
  async run() {
    note(`Up to ${BOARDS_A_SHAPE} random boards in one run, with automatic tables and none saved.`);
    const rows = [];
    for (const shape of SHAPES.filter((shape) => cellCount(shape) <= ALWAYS_PROVEN_CELLS)) {
      const { witness, set } = await withLengths(random(shape, BOARDS_A_SHAPE));
      const { answers, wallSeconds, peakBytes } = solveNatively(set);
      rows.push([
        shapeName(shape),
        meanLength(answers).toFixed(1),
        count(totalNodes(answers)),
        seconds(searchSeconds(answers)),
        seconds(wallSeconds),
        bytes(peakBytes),
        witness,
      ]);
    }
    table(
      ["Columns × rows", "Mean moves", "Nodes", "Search", "Whole run", "Peak memory", "Lengths checked by"],
      rows,
    );
  },
};
