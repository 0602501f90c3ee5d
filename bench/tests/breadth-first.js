// True distances on boards small enough to visit whole.

import { afterMoves, boardText } from "../lib/board.js";

/**
 * @param {import("../lib/board.js").Board} goal
 * @returns {Map<string, number>} by board text; a board that is absent is unsolvable
 */
export function distancesTo(goal) {
  const distances = new Map([[boardText(goal), 0]]);
  const queue = [{ board: goal, distance: 0 }];
  for (const { board, distance } of queue) {
    for (const move of "udlr") {
      const next = afterMoves(board, move);
      if (!next || distances.has(boardText(next))) continue;
      distances.set(boardText(next), distance + 1);
      queue.push({ board: next, distance: distance + 1 });
    }
  }
  return distances;
}
