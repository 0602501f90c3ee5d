import { GOAL, NEAR, expect, replay, scrambled, test } from "./fixtures.js";

test("an answer with a detour is judged, marked and played back", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await app.check("drudr");
  await expect(app.status).toHaveText("Solves it in 5 moves · the shortest is 3");
  await expect(app.panel("Review")).toContainText(/the gap’s directions: 5 moves.*1 detour; the first is move 3/);
  await app.shows(NEAR);
  await page.getByRole("button", { name: "a detour" }).click();
  await app.shows(replay(NEAR, "dr"));
  await expect(app.panel("Review")).toContainText("Better: slide 8 left");
  await app.button("Play").click();
  await app.shows(GOAL);
  await expect(app.count).toHaveText("Moves 5");
});

test("each notation is recognised, and each way of failing is named", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  for (const [moves, verdict, finding] of [
    ["UL2", "Solves it in 3 moves · shortest possible", /the tiles’ directions: 3 moves.*No detours/],
    ["4 7", "These moves do not solve it", "the tiles’ numbers: 2 moves"],
    ["4 7 3", "Move 3 is illegal", "playback ends before it"],
  ]) {
    await app.check(moves);
    await expect(app.status).toContainText(verdict);
    await expect(app.panel("Review")).toContainText(finding);
  }
  await app.check("drq");
  await expect(page.getByRole("alert")).toContainText("`drq` at character 1 is not a move");
  await page.getByRole("textbox").fill("R999999999");
  await app.button("Check").click();
  await expect(page.getByRole("alert")).toContainText("more than 100000 moves");
  await expect(page.getByRole("textbox")).toHaveValue("R999999999");
});

test("on a board too big to prove, only bounds are claimed", async ({ app }) => {
  const board = scrambled(6);
  await app.open(`board=${board}`);
  const moves = await app.solve();
  await app.check(moves);
  await expect(app.status).toHaveText(new RegExp(`^Solves it in ${moves.length} moves · the shortest is at least \\d+$`));
  await expect(app.panel("Review")).toContainText(/starting at \d+ to \d+/);
});
