// Labels, free cells, a parked tile and pushes.

import { GOAL, NEAR, RATE, RATE_GOAL, expect, replay, test } from "./fixtures.js";

const pushesOf = (moves) => moves.match(/(.)\1*/g).length;

test("letters are solved by exchanging two that are equal, and outlive a reload", async ({ app, page }) => {
  await app.open(`board=${RATE}&goal=${RATE_GOAL}`);
  await app.shows(RATE);
  const route = await app.solve();
  expect([route.length, replay(RATE, route)]).toEqual([26, RATE_GOAL]);
  await app.play(route.slice(0, 3));
  await page.reload();
  await app.shows(replay(RATE, route.slice(0, 3)));
  await app.play(route.slice(3));
  await expect(app.status).toContainText("Solved");
});

test("a repeated tile is a mistake, until one tap declares it", async ({ app }) => {
  await app.open();
  await app.type("1 1 2/2 3 3/1 2 0");
  await expect(app.status).toContainText("appears");
  await app.button("My puzzle really has these tiles").click();
  await app.button("Play it on the screen").click();
  await app.shows("1,1,2/2,3,3/1,2,0");
  expect(await app.solve()).toHaveLength(14);
});

test("a goal may ask for the top row alone", async ({ app }) => {
  await app.open("board=4,1,3/7,2,5/0,8,6&goal=1,2,3/?,?,?/?,?,?");
  await app.play(await app.solve());
  await expect(app.status).toContainText("Solved in 4 moves");
});

test("the holder of a toy with a parking slot is told which tile is out", async ({ app, page }) => {
  await app.open("board=4,2,3/7,5,6/8,1,9&parked=1");
  await app.shows("4,2,3/7,5,6/8,0,9");
  expect(await app.solve()).toBe("luu");
  await expect(page.getByText("Tile 1 is out of the frame")).toBeVisible();
});

test("the setting makes Solve find the fewest pushes, and the address keeps it", async ({ app, page }) => {
  const board = "2,3,4/1,5,0/7,6,8";
  await app.open(`board=${board}`);
  await app.toggle("Count pushes");
  await expect(page).toHaveURL(/metric=pushes/);
  await app.open("board=1,4,7/2,0,8/3,6,5&metric=pushes");
  await app.shows("1,4,7/2,0,8/3,6,5");
  expect(pushesOf(await app.solve())).toBe(24);
  await expect(page.getByText("24 pushes").first()).toBeVisible();
});

test("a label stays text", async ({ app, page }) => {
  const [start, goal] = ["<b>,&amp/0,é%", "<b>,&amp/é%,0"].map(encodeURIComponent);
  await app.open(`board=${start}&goal=${goal}`);
  await expect(app.board).toContainText("<b>");
  await page.reload();
  await expect(app.board).toContainText("é%");
  await expect(app.board.locator("b")).toHaveCount(0);
  expect(await app.solve()).toBe("r");
});

test("where pushes count, playback steps by the push", async ({ app }) => {
  await app.open(`board=${NEAR}&metric=pushes`);
  await app.solve();
  await app.button("Next move").click();
  await expect(app.route).toContainText("Push 2 of 2");
  await app.button("Next move").click();
  await app.shows(GOAL);
  await app.button("Previous move").click();
  await app.shows(replay(NEAR, "d"));
});
