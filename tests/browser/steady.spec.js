// A key or a tap goes only to what the player is looking at.

import { storedRecords } from "./database.js";
import { App, GOAL, HARDEST, JUDGE, NEAR, expect, replay, test } from "./fixtures.js";

test("arrow keys slide no tile from a dialog or the laboratory", async ({ app, page }) => {
  await app.open(`board=${JUDGE}`);
  await app.button("Settings").click();
  await app.play("l");
  await page.keyboard.press("Escape");
  await app.solve();
  await app.button("How the search found it").click();
  await app.play("l");
  await page.getByRole("group", { name: "The search tree" }).click();
  await app.play("u");
  await app.place("Play").click();
  await app.shows(JUDGE);
  await app.tile(5).click();
  await app.play("l");
  await app.shows(replay(JUDGE, "ll"));
});

test("after a choice of speed or pace, the keys move and step", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await app.solve();
  await page.getByLabel("Speed").focus();
  await page.getByLabel("Speed").selectOption("2×");
  await app.play("d");
  await app.shows(replay(NEAR, "d"));
  await expect(page.getByLabel("Speed")).toHaveValue("2×");

  await app.button("Follow along on a real puzzle").click();
  await page.getByLabel("Pace").focus();
  await page.getByLabel("Pace").selectOption("Pause 8 s");
  await page.keyboard.press("PageUp");
  await app.shows(NEAR);
  await expect(page.getByLabel("Pace")).toHaveValue("Pause 8 s");
});

test("in Follow along a double click is one step, and Space goes on after a step back", async ({ app, page }) => {
  await app.follow(`board=${NEAR}&metric=pushes`);
  await app.instruction.dblclick();
  await app.shows(replay(NEAR, "d"));
  await app.button("Previous move").click();
  await app.shows(NEAR);
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  await app.shows(GOAL);
});

test("a double click on Solve is one search", async ({ app }) => {
  await app.open(`board=${HARDEST}&tables=small`);
  await app.button("Solve").dblclick();
  // Had the second click met Cancel, no route would come, or the search would be resting.
  await expect(app.route).toBeVisible();
  await app.button("Cancel").click();
  await expect(app.button("Keep going")).toBeVisible();
});

test("Enter starts a new game", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await app.choose("New game");
  await page.getByLabel("Seed").fill("7");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Random · seed 7")).toBeVisible();
  await expect(app.dialog).toBeHidden();
});

test("a screen reader's imitation of a finger moves the tile once", async ({ app }) => {
  await app.open(`board=${NEAR}`);
  const pointer = { pointerType: "touch", width: 0.33, height: 0.33, ...(await app.centreOf(4)) };
  Object.assign(pointer, { clientX: pointer.x, clientY: pointer.y });
  for (const detail of [0, 1]) {
    for (const type of ["pointerdown", "pointerup"]) await app.tile(4).dispatchEvent(type, pointer);
    await app.tile(4).dispatchEvent("click", { detail });
    await app.shows(detail === 0 ? replay(NEAR, "d") : NEAR);
  }
});

test("a frozen tab wakes to the moves that were made elsewhere", async ({ app, page, context }) => {
  await app.open(`board=${JUDGE}`);
  await app.play("l");
  await expect.poll(async () => String(await storedRecords(page, "game."))).toContain('"made":1');
  const session = await context.newCDPSession(page);
  await session.send("Page.setWebLifecycleState", { state: "frozen" });
  const other = new App(await context.newPage(), app.address);
  await other.open();
  await other.play("lu");
  await other.page.goto("about:blank");
  await session.send("Page.setWebLifecycleState", { state: "active" });
  await app.shows(replay(JUDGE, "llu"));
});
