// What earlier releases stored opens in this build. offline.spec.js replaces one build by another on the host.

import { NEAR, expect, replay, storedSample, test } from "./fixtures.js";

const VERSION_1 = storedSample(1);
const VERSION_2 = storedSample(2);

test("data of version 1 opens whole", async ({ app, page }) => {
  await app.store(VERSION_1);
  await app.open();
  await app.shows(replay(NEAR, "d"));
  await expect(app.status).toHaveText("3 moves · shortest possible");
  await expect(page.getByLabel("Speed")).toHaveValue("2×");
  await expect(app.button("Show the whole picture")).toBeVisible();
  await app.resume("Shuffled 3×3, at move 2");
  await app.shows("1,3,0/8,2,4/7,6,5");
  await expect(page.getByText(/^1:\d\d$/)).toBeVisible();
  await app.choose("My results");
  await expect(app.dialog).toContainText("4 × 4: 1:23 · 142 moves");
  await page.keyboard.press("Escape");
  await app.choose("New game");
  await expect(app.button("Medium")).toHaveAttribute("aria-pressed", "true");
});

test("a deleted game of version 1 stays deleted, also if the old record was left in place", async ({ app, page }) => {
  const entry = page.getByRole("button", { name: /^Shuffled 3×3, at move 2/ });
  await app.store(VERSION_1);
  await app.open();
  await app.button("Menu").click();
  await expect(entry).toHaveCount(1);
  await page.getByRole("button", { name: /^Delete: Shuffled 3×3, at move 2/ }).click();
  await app.button("Delete?").click();
  await expect(entry).toHaveCount(0);

  const old = VERSION_1["slidestar.game"];
  for (const records of [{}, { "slidestar.game": old, "slidestar.game.imported": old }]) {
    await app.store(records);
    await app.open();
    await app.shows(replay(NEAR, "d"));
    await app.button("Menu").click();
    await expect(app.button("My results")).toBeVisible();
    await expect(entry).toHaveCount(0);
    const gameKeys = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game")));
    expect(gameKeys).toEqual([expect.stringMatching(/^slidestar\.games\.\d+$/)]);
  }
});

test("data of version 2 opens whole", async ({ app, page }) => {
  await app.store(VERSION_2.local);
  await app.store(VERSION_2.session, "sessionStorage");
  await app.open();
  await app.shows("3,1/0,2");
  await expect(page.getByText(/set aside|cannot save/)).toHaveCount(0);
  await page.reload();
  await app.shows("3,1/0,2");
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.toSorted()).toEqual(Object.keys(VERSION_2.local).toSorted());
});
