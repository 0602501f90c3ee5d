import { boardText, goalBoard, square } from "../lib/board.js";
import { distancesTo } from "../lib/breadth-first.js";
import { runCommand } from "../lib/command.js";
import { atMost, bytes, count, figure, figures, seconds } from "../lib/report.js";
import { verify } from "../lib/verify.js";

/**
 * @param {number[]} tiles
 * @returns {number[][]}
 */
function arrangements(tiles) {
  if (tiles.length === 0) return [[]];
  return tiles.flatMap((tile, index) =>
    arrangements(tiles.toSpliced(index, 1)).map((rest) => [tile, ...rest]),
  );
}

/** @type {import("./index.js").Section} */
export default {
  name: "eight-puzzle",
  title: "Every arrangement of the 8-puzzle",
  needs: ["command"],
  async run() {
    const goal = goalBoard(square(3), "blank-last");
    const boards = arrangements(goal.cells).map((cells) => ({ ...goal, cells }));
    const { lines, wallSeconds, peakBytes } = runCommand(boards.map(boardText), {});
    const distances = distancesTo(goal);
    boards.forEach((board, index) => {
      const [moves, shortest] = [lines[index], distances.get(boardText(board))];
      if (shortest !== undefined) {
        verify({ id: String(index + 1), board, shortest }, goal, {
          moves,
          optimal: true,
          lowerBound: moves.length,
        });
      } else if (moves !== "unsolvable") {
        throw new Error(`${boardText(board)} is unsolvable, but got the answer '${moves}'.`);
      }
    });
    figures([
      figure("Answers that agree with breadth-first search", count(lines.length)),
      atMost("One run, from start to exit", wallSeconds, 1, seconds),
      figure("Peak memory", bytes(peakBytes)),
    ]);
  },
};
