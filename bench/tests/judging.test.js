// The benchmark vouches for the product's answers, so its own rules are tested too.

import assert from "node:assert/strict";
import { test } from "node:test";

import { boardText, goalBoard, halfTurned, randomBoard, square } from "../lib/board.js";
import { verify } from "../lib/verify.js";
import { distancesTo } from "./breadth-first.js";

const SHAPE = { columns: 3, rows: 2 };

test("breadth-first search finds the 360 positions of 3×2, up to 21 moves away", () => {
  const distances = distancesTo(goalBoard(SHAPE, "blank-last"));
  assert.equal(distances.size, 360);
  assert.equal(Math.max(...distances.values()), 21);
});

test("random boards are exactly the solvable ones", () => {
  for (const shape of [square(2), SHAPE, { columns: 2, rows: 3 }]) {
    const drawn = Array.from({ length: 4000 }, (_, seed) => boardText(randomBoard(shape, String(seed))));
    assert.deepEqual(new Set(drawn), new Set(distancesTo(goalBoard(shape, "blank-last")).keys()));
  }
});

test("a half turn exchanges the two goals and keeps every distance", () => {
  const toLast = distancesTo(goalBoard(SHAPE, "blank-last"));
  for (const [text, distance] of distancesTo(goalBoard(SHAPE, "blank-first"))) {
    const board = { ...SHAPE, cells: text.split(/\D/).map(Number) };
    assert.equal(toLast.get(boardText(halfTurned(board))), distance);
  }
});

test("each kind of wrong answer is refused", () => {
  const goal = goalBoard(SHAPE, "blank-last");
  const known = { id: "1", board: { ...SHAPE, cells: [1, 2, 3, 4, 0, 5] }, shortest: 1 };
  const right = { moves: "r", optimal: true, lowerBound: 1 };
  verify(known, goal, right);
  for (const [change, fault] of [
    [{ moves: "l" }, /does not reach/],
    [{ moves: "dur" }, /does not reach/],
    [{ moves: "unsolvable" }, /does not reach/],
    [{ moves: "lrr", lowerBound: 3 }, /floor is 3/],
    [{ lowerBound: NaN }, /floor is NaN/],
    [{ moves: "lrr" }, /disagree/],
    [{ moves: "lrr", optimal: false }, /not proven/],
  ]) {
    assert.throws(() => verify(known, goal, { ...right, ...change }), fault);
  }
  assert.throws(() => verify({ ...known, shortest: 3 }, goal, right), /beat the known shortest/);
});
