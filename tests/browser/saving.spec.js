import { App, GOAL, JUDGE, NEAR, expect, replay, storedSample, test } from "./fixtures.js";

const VERSION_1 = storedSample(1);

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The key and the text of the stored game that starts from `board`. */
const storedGame = async (page, board) =>
  Object.entries(await stored(page)).find(([key, text]) => key.startsWith("slidestar.games.") && text.includes(board)) ?? [];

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

test("a link to the present position resumes; another opens at once and offers the game back", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await expect(app.panel("Earlier game")).toHaveCount(0);
  await app.play("d");
  await app.open(`board=${replay(NEAR, "d")}`);
  await expect(page).toHaveURL(`${app.address}#board=${NEAR}`);
  await expect(app.count).toHaveText("Moves 1");
  for (const board of [JUDGE, "1,2/0,3"]) {
    await app.open(`board=${board}`);
    await app.shows(board);
  }
  await expect(app.panel("Earlier game")).toBeVisible();
  await page.reload();
  await app.resume("Your own 3×3, at move 1");
  await app.shows(replay(NEAR, "d"));
  await app.button("Shuffle").click();
  await app.button("Go back to it").click();
  await app.button("Undo").click();
  await app.shows(NEAR);
});

test("damaged and newer data is set aside, unchanged", async ({ app, page }) => {
  const records = {
    "slidestar.game": JSON.stringify({ ...VERSION_1["slidestar.game"], version: 2 }),
    "slidestar.player": '{"version":1,"settings":{"spe',
    "slidestar.picture": JSON.stringify({ ...VERSION_1["slidestar.picture"], address: "x)}*{display:none" }),
  };
  await app.store(records);
  await app.open(`board=${NEAR}`);
  await expect(page.getByText("It has been set aside")).toBeVisible();
  await app.play("d");
  await app.toggle("Coach");
  await page.reload();
  await app.shows(replay(NEAR, "d"));
  await expect(app.panel("Coach")).toBeVisible();
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(Object.values(records)));

  // As a newer release in another tab would.
  const [key, text] = await storedGame(page, NEAR);
  const newer = JSON.stringify({ ...JSON.parse(text), version: 1000 });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, newer]);
  await app.play("r");
  await expect(page.getByText("cannot save")).toBeVisible();
  expect((await stored(page))[key]).toBe(newer);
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

test("a game in two tabs is one game, and the latest move wins", async ({ app, page }) => {
  await app.open(`board=${JUDGE}`);
  await app.play("l");
  await expect.poll(async () => (await storedGame(page, JUDGE))[1]).toContain('"made":1');
  const other = await openTab(app);
  await other.shows(replay(JUDGE, "l"));
  await other.play("lu");
  await app.shows(replay(JUDGE, "llu"));
  await other.page.close();
  await page.reload();
  await app.shows(replay(JUDGE, "llu"));
  await app.button("Menu").click();
  await expect(page.getByRole("group", { name: "Earlier games" })).toHaveCount(0);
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
  await app.button("Shuffle").click();
  await app.button("Menu").click();
  const list = page.getByRole("group", { name: "Earlier games" });
  await expect(list).toContainText("6 of 8 tiles home · Goal: Gap last");
  await app.button("Delete: Your own 3×3, at move 1").click();
  await app.button("Delete?").click();
  await expect(list).toHaveCount(0);
  await page.reload();
  expect(await storedGame(page, NEAR)).toEqual([]);
});

const REFUSALS = {
  refused: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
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
