import { GOAL, JUDGE, NEAR, expect, replay, test } from "./fixtures.js";

test("a goal from New game is shown, solved for, and travels in the address", async ({ app, page }) => {
  await app.open(`board=${JUDGE}`);
  await app.choose("New game");
  await page.getByLabel("Goal", { exact: true }).selectOption("Gap first");
  await app.button("Start").click();
  await expect(page).toHaveURL(/#board=[\d,/]+&goal=blank-first$/);
  expect(replay(await app.position(), await app.solve())).toBe("0,1,2/3,4,5/6,7,8");
  await expect(page.getByRole("img", { name: "Goal: 0,1,2/3,4,5/6,7,8" })).toBeVisible();
});

test("a typed goal is solved for, also by the next shuffle, and one of another size is refused", async ({ app, page }) => {
  await app.open();
  await app.type(`${GOAL}\nGoal: 1 2/3 0`);
  await expect(page.getByRole("main")).toContainText("the goal is 2x2");
  await app.textBox.fill(`${GOAL}\nGoal: ${NEAR}`);
  await app.button("Play it on the screen").click();
  expect(await app.solve()).toBe("llu");
  await app.button("Shuffle").click();
  await expect(app.route).toHaveCount(0);
  await expect(page).toHaveURL(new RegExp(`goal=${NEAR}$`));
  expect(replay(await app.position(), await app.solve())).toBe(NEAR);
});

test("a narrow board is solved as shortly as its mirror image", async ({ app }) => {
  const lengths = [];
  for (const [board, goal] of [
    ["7,6,5,4/3,2,0,1", "0,1,2,3/4,5,6,7"],
    ["7,3/6,2/5,0/4,1", "0,4/1,5/2,6/3,7"],
  ]) {
    await app.open(`board=${board}&goal=${goal}`);
    await app.shows(board);
    const moves = await app.solve();
    expect(replay(board, moves)).toBe(goal);
    lengths.push(moves.length);
  }
  expect(lengths[0]).toBe(lengths[1]);
});
