// No figure is reported for a wrong answer.

import { afterMoves, ALWAYS_PROVEN_CELLS, boardText, cellCount } from "./board.js";

/**
 * What the command line and the page both say of a board.
 * @typedef {{ moves: string, optimal: boolean, lowerBound: number, seconds: number }} Answer
 */

/**
 * Throws unless the route reaches the goal and all that is claimed of it agrees with what is known.
 * @param {import("./sets.js").Case} known
 * @param {import("./board.js").Board} goal
 * @param {Omit<Answer, "seconds">} answer
 */
export function verify({ id, board, shortest, bestKnown }, goal, { moves, optimal, lowerBound }) {
  /** @param {string} fault */
  const wrong = (fault) => new Error(`Wrong answer for board ${id}, ${boardText(board)}: ${fault}.`);
  const end = afterMoves(board, moves);
  const ceiling = Math.min(moves.length, shortest ?? Infinity, bestKnown ?? Infinity);
  if (!end || boardText(end) !== boardText(goal)) throw wrong("the route does not reach the goal");
  if (!(lowerBound <= ceiling)) throw wrong(`the floor is ${lowerBound}, but ${ceiling} moves are enough`);
  if (moves.length < (shortest ?? 0))
    throw wrong(`${moves.length} moves beat the known shortest, ${shortest}`);
  if (optimal !== (lowerBound === moves.length)) throw wrong("the floor and the claim of a proof disagree");
  if (!optimal && cellCount(board) <= ALWAYS_PROVEN_CELLS) throw wrong("the route is not proven");
}
