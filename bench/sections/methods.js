import { boardText, goalBoard, square } from "../lib/board.js";
import { distancesTo } from "../lib/breadth-first.js";
import { runCommand, solveNatively } from "../lib/command.js";
import { options } from "../lib/options.js";
import { atLeast, atMost, bytes, count, figure, figures, note, seconds, table } from "../lib/report.js";
import { korf100, random } from "../lib/sets.js";
import { searchSeconds, sum, totalNodes } from "../lib/statistics.js";

/** The four boards whose published counts are disputed are all far dearer than these. */
const CHEAPEST = 25;

const WHOLE_SPACE_METHODS = ["breadth-first", "deepening"];
const METHODS = [
  ...WHOLE_SPACE_METHODS,
  "a-star",
  "ida-misplaced",
  "ida-manhattan",
  "ida-linear-conflict",
  "ida-tables",
];

const RANDOM_BOARDS = 100;

/** Reinefeld, 1993: the shortest routes of every solvable 3×3 board but the goal. */
const SHORTEST_ROUTES = 500_880;

const GOAL = goalBoard(square(3), "blank-last");

/** One of the two 3×3 boards that are furthest from the goal. */
const FURTHEST = { id: "1", board: { ...GOAL, cells: [8, 6, 7, 2, 5, 4, 3, 0, 1] }, shortest: 31 };

/** @type {import("./index.js").Section} */
export const manhattan = {
  name: "manhattan",
  title: "IDA* with Manhattan distance, against Korf's node counts",
  needs: ["command"],
  async run() {
    for (const set of korf100({ whole: true })) {
      const cases = set.cases
        .toSorted((a, b) => Number(a.nodes) - Number(b.nodes))
        .slice(0, Math.min(options.boards ?? CHEAPEST, CHEAPEST));
      const { answers } = solveNatively({ ...set, cases }, { flags: ["--method", "ida-manhattan"] });
      cases.forEach(({ id, nodes }, index) => {
        if (answers[index].nodes !== nodes) {
          throw new Error(`Korf's board ${id} took ${answers[index].nodes} nodes, not ${nodes}.`);
        }
      });
      const [nodes, search] = [totalNodes(answers), searchSeconds(answers)];
      figures([
        figure("His cheapest boards, each with exactly his count", count(cases.length)),
        figure("Nodes in all", count(nodes)),
        figure("Search", seconds(search)),
        atLeast("Nodes a second", nodes / search, 20e6, count),
      ]);
    }
  },
};

/** @type {import("./index.js").Section} */
export const methods = {
  name: "methods",
  title: "Every method on the 8-puzzle",
  needs: ["command"],
  async run() {
    const distances = distancesTo(GOAL);
    const drawn = random(GOAL, RANDOM_BOARDS);
    const cases = drawn.cases.map((known) => ({ ...known, shortest: distances.get(boardText(known.board)) }));
    const runs = METHODS.map((method) => {
      const settings = { flags: ["--method", method] };
      solveNatively({ ...drawn, cases }, settings);
      return { method, ...solveNatively({ ...drawn, cases: [FURTHEST] }, settings) };
    });
    note(
      `Each method gave the length of breadth-first search on ${cases.length} random boards. ` +
        `The figures are for \`${boardText(FURTHEST.board)}\`, which needs ${FURTHEST.shortest} moves.`,
    );
    table(
      ["Method", "Nodes", "Search", "Most positions held", "Their memory", "Whole run", "Peak memory"],
      runs.map(({ method, answers: [answer], wallSeconds, peakBytes }) => [
        `\`${method}\``,
        count(answer.nodes),
        seconds(answer.seconds),
        count(answer.held.positions),
        bytes(answer.held.bytes),
        seconds(wallSeconds),
        bytes(peakBytes),
      ]),
    );
    figures(
      runs
        .filter(({ method }) => WHOLE_SPACE_METHODS.includes(method))
        .flatMap(({ method, wallSeconds, peakBytes }) => [
          atMost(`\`${method}\`, from start to exit`, wallSeconds, 0.5, seconds),
          atMost("Its peak memory", peakBytes, 10e6, bytes),
        ]),
    );
  },
};

/** @type {import("./index.js").Section} */
export const routeCounts = {
  name: "route-counts",
  title: "Counting the shortest routes of the 8-puzzle",
  needs: ["command"],
  async run() {
    const boards = [...distancesTo(GOAL).keys()].filter((board) => board !== boardText(GOAL));
    const { lines, wallSeconds } = runCommand(boards, { flags: ["--count-optimal", "--json"] });
    const routes = sum(lines.map((line) => JSON.parse(line).optimal_routes));
    if (routes !== SHORTEST_ROUTES)
      throw new Error(`The routes add up to ${routes}, not ${SHORTEST_ROUTES}.`);
    figures([
      figure("Solvable boards, without the goal", count(boards.length)),
      figure("Their shortest routes, as Reinefeld counted", count(routes)),
      figure("One run, from start to exit", seconds(wallSeconds)),
    ]);
  },
};
