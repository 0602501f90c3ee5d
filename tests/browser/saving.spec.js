import { readFileSync } from "node:fs";
import { storeGames } from "../../scripts/lib/stored-games.js";
import { storedRecords } from "./database.js";
import { App, GOAL, JUDGE, NEAR, expect, replay, storedSample, test } from "./fixtures.js";

const VERSION_1 = storedSample(1);

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

const storedGame = async (page, board) => (await storedRecords(page, "game.")).find(([, text]) => text.includes(board)) ?? [];

const isStoredAt = (page, board, made) =>
  expect.poll(async () => (await storedGame(page, board))[1]).toContain(`"made":${made}`);

async function exported(app, name) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.button(name).click()]);
  return readFileSync(await download.path());
}

async function importedElsewhere(app, browser, buffer) {
  const other = new App(await browser.newPage(), app.address);
  await other.open();
  await other.button("Settings").click();
  await other.page.getByLabel("Import").setInputFiles({ name: "saved.json", mimeType: "application/json", buffer });
  return other;
}

async function openTab(app, fragment) {
  const tab = new App(await app.page.context().newPage(), app.address);
  await tab.open(fragment);
  return tab;
}

test("the game, its history, the route and the settings survive a reload and a closed tab", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await app.solve();
  await page.getByLabel("Speed").selectOption("4×");
  await app.tile(4).click();
  await app.tile(8).click();
  await app.button("Undo").click();
  await page.reload();
  await app.shows(replay(NEAR, "d"));
  await page.goto("about:blank");

  const later = await openTab(app);
  await later.shows(replay(NEAR, "d"));
  await expect(later.route).toHaveAttribute("data-moves", "drr");
  await expect(later.page.getByLabel("Speed")).toHaveValue("4×");
  await later.button("Redo").click();
  await later.shows(GOAL);
});

test("a link to the present position resumes; another opens at once and keeps the game", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await app.play("d");
  await app.open(`board=${replay(NEAR, "d")}`);
  await expect(page).toHaveURL(`${app.address}#board=${NEAR}`);
  await expect(app.count).toHaveText("Moves 1");
  for (const board of [JUDGE, "1,2/0,3"]) {
    await app.open(`board=${board}`);
    await app.shows(board);
  }
  await page.reload();
  await app.resume("Your own 3×3, at move 1");
  await app.shows(replay(NEAR, "d"));
  await app.button("Undo").click();
  await app.shows(NEAR);
});

test("damaged and newer data is set aside, unchanged", async ({ app, page }) => {
  const damaged = {
    "slidestar.game": JSON.stringify({ ...VERSION_1["slidestar.game"], version: 2 }),
    "slidestar.player": '{"version":1,"settings":{"spe',
    "slidestar.picture": JSON.stringify({ ...VERSION_1["slidestar.picture"], address: "x)}*{display:none" }),
  };
  await app.store(damaged);
  await app.open(`board=${NEAR}`);
  await expect(page.getByText("It has been set aside")).toBeVisible();
  await app.play("d");
  await app.toggle("Coach");
  await page.reload();
  await app.shows(replay(NEAR, "d"));
  await expect(app.panel("Coach")).toBeVisible();
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(Object.values(damaged)));
});

test("two tabs keep their own games and share the settings", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  const other = await openTab(app, `board=${JUDGE}`);
  await other.play("l");
  await other.toggle("Coach");
  await expect(app.panel("Coach")).toBeVisible();
  await app.play("d");
  for (const tab of [page, other.page]) await tab.reload();
  await app.shows(replay(NEAR, "d"));
  await other.shows(replay(JUDGE, "l"));
  await other.page.close();
  await app.resume("Your own 3×3, at move 1");
  await app.shows(replay(JUDGE, "l"));
});

for (const hasLocks of [true, false]) {
  test(`a game goes to the tab that acts on it, ${hasLocks ? "with" : "without"} Web Locks`, async ({ app, page, context }) => {
    if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
    const loss = (tab) => tab.page.getByText("now open in another tab");
    await app.open(`board=${JUDGE}`);
    await app.play("l");
    await isStoredAt(page, JUDGE, 1);
    const other = await openTab(app);
    await other.shows(replay(JUDGE, "l"));
    await expect(loss(app)).toHaveCount(Number(hasLocks));
    await other.play("lu");
    await app.shows(replay(JUDGE, "llu"));
    await expect(loss(app)).toBeVisible();
    await app.play("r");
    await other.shows(replay(JUDGE, "llur"));
    await expect(loss(other)).toBeVisible();
    await expect(loss(app)).toHaveCount(0);
    await other.page.close();
    await page.reload();
    await app.shows(replay(JUDGE, "llur"));
    await app.choose("My games");
    await expect(app.dialog).toContainText("Games that you leave are kept here");
  });
}

test("a move made as the tab closes is there on the next visit", async ({ app }) => {
  const closing = await openTab(app, `board=${JUDGE}`);
  await closing.play("llu");
  await closing.page.close({ runBeforeUnload: true });
  await app.open();
  await app.shows(replay(JUDGE, "llu"));
});

test("of 1,000 games none is dropped, the list comes a page at a time, and all are exported", async ({ app, page, browser }) => {
  await storeGames(page, app.address, 1000, 200);
  const rows = app.dialog.getByRole("button", { name: /^Your own 4×4/ });
  await app.choose("My games");
  await expect(rows).toHaveCount(20);
  await app.button("Show more").click();
  await expect(rows).toHaveCount(40);
  await page.keyboard.press("Escape");
  await app.button("Settings").click();
  const other = await importedElsewhere(app, browser, await exported(app, "Export"));
  await other.shows(await app.position());
  expect((await storedRecords(other.page, "index.played.")).length).toBe(1000);
  expect((await storedRecords(other.page, "picture.")).length).toBe(200);
  await other.page.close();
});

test("a full device keeps what it has, offers to export or delete, and saves once there is room", async ({ app, page, browser }) => {
  await app.open(`board=${NEAR}`);
  await app.play("d");
  await isStoredAt(page, NEAR, 1);
  // A full disk ends the transaction only after its requests have been taken.
  await page.evaluate(() => {
    const { commit } = IDBTransaction.prototype;
    window.makeRoom = () => (IDBTransaction.prototype.commit = commit);
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  });
  await app.open(`board=${JUDGE}`);
  await app.play("llu");
  await expect(page.getByText("cannot save")).toBeVisible();
  const other = await importedElsewhere(app, browser, await exported(app, "Export everything"));
  await other.shows(replay(JUDGE, "llu"));
  await other.page.close();

  await app.button("Delete earlier games").click();
  await page.evaluate(() => window.makeRoom());
  await app.button("Delete: Your own 3×3, at move 1").click();
  await app.button("Delete?").click();
  await isStoredAt(page, JUDGE, 3);
  await expect(page.getByText("cannot save")).toHaveCount(0);
});

test("Back returns from a link to the game as it was left", async ({ app, page }) => {
  await app.open(`board=${JUDGE}`);
  await app.play("llu");
  await app.open(`board=${NEAR}`);
  await app.play("d");
  await page.goBack();
  await app.shows(replay(JUDGE, "llu"));
  await page.goForward();
  await app.shows(replay(NEAR, "d"));
});

test("an earlier game says how far it has come, and goes only when its deletion is confirmed", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await app.play("d");
  await app.open(`board=${JUDGE}`);
  await app.choose("My games");
  const list = page.getByRole("group", { name: "Earlier games" });
  await expect(list).toContainText("6 of 8 tiles home · Goal: Gap last");
  await app.button("Delete: Your own 3×3, at move 1").click();
  await app.button("Delete?").click();
  await expect(list.getByRole("button")).toHaveCount(0);
  await page.reload();
  await app.shows(JUDGE);
  expect(await storedGame(page, NEAR)).toEqual([]);
});

const REFUSALS = {
  refused: () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  },
  missing: () => Object.defineProperty(window, "indexedDB", { value: undefined }),
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("The quota is exceeded", "QuotaExceededError");
    };
  },
};

for (const [how, refuse] of Object.entries(REFUSALS)) {
  test(`with storage ${how}, the page works and says that it cannot save`, async ({ app, page }) => {
    await page.addInitScript(refuse);
    await app.open(`board=${NEAR}`);
    await expect(page.getByText("cannot save")).toBeVisible();
    await app.play("d");
    expect(await app.solve()).toBe("rr");
  });
}
