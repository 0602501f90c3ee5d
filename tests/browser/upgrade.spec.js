// What earlier releases stored opens in this build. offline.spec.js replaces one build by another on the host.

import { fileURLToPath } from "node:url";
import { JUDGE, NEAR, expect, replay, storedSample, test } from "./fixtures.js";

const VERSION_1 = storedSample(1);
const VERSION_2 = storedSample(2);
const SCANNED = storedSample("2-scanned");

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
  await app.choose("My games");
  await expect(app.dialog).toContainText("4 × 4: 1:23.00 · 142 moves");
  await page.keyboard.press("Escape");
  await app.choose("New game");
  await expect(app.button("Medium")).toHaveAttribute("aria-pressed", "true");
});

test("a deleted game of version 1 stays deleted, also if the old record was left in place", async ({ app, page }) => {
  const entry = page.getByRole("button", { name: /^Shuffled 3×3, at move 2/ });
  await app.store(VERSION_1);
  await app.open();
  await app.choose("My games");
  await expect(entry).toHaveCount(1);
  await page.getByRole("button", { name: /^Delete: Shuffled 3×3, at move 2/ }).click();
  await app.button("Delete?").click();
  await expect(entry).toHaveCount(0);

  const old = VERSION_1["slidestar.game"];
  for (const records of [{}, { "slidestar.game": old, "slidestar.game.imported": old }]) {
    await app.store(records);
    await app.open();
    await app.shows(replay(NEAR, "d"));
    await app.choose("My games");
    await expect(app.dialog).toContainText("Games that you leave are kept here");
    await expect(entry).toHaveCount(0);
    const gameKeys = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game")));
    expect(gameKeys).toEqual([]);
  }
});

test("data of version 2 opens whole", async ({ app, page }) => {
  await app.store(VERSION_2.local);
  await app.store(VERSION_2.session, "sessionStorage");
  await app.open();
  await expect(app.instruction).toBeVisible();
  await expect(page.getByText(/set aside|cannot save/)).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["slidestar.changed"]);
  await app.choose("My games");
  await expect(app.dialog.getByRole("button", { name: /^Shuffled 3×3, at move 1/ })).toBeVisible();
});

async function showsScannedSample(app) {
  await app.shows(replay(JUDGE, "l"));
  await app.page.reload();
  await app.shows(replay(JUDGE, "l"));
  const { address } = SCANNED.session["slidestar.tab"].game.cutout[0];
  await expect(app.tile(1).locator(".piece")).toHaveCSS("background-image", `url("${address}")`);
  await app.resume("Your own 3×3, at move 3");
  await app.shows(replay(NEAR, "drr"));
}

test("a scanned game of version 2 keeps its pieces", async ({ app }) => {
  await app.store(SCANNED.local);
  await app.open();
  await showsScannedSample(app);
});

for (const version of [1, 3]) {
  test(`an export of version ${version} imports whole`, async ({ app, page }) => {
    await app.open();
    await app.button("Settings").click();
    await page.getByLabel("Import").setInputFiles(fileURLToPath(new URL(`../stored/export-${version}.json`, import.meta.url)));
    await showsScannedSample(app);
  });
}
