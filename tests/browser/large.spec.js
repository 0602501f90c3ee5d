import { workerMemory } from "../../bench/lib/worker-memory.js";
import { PHONE, expect, goalOf, replay, scrambled, test } from "./fixtures.js";

/** Records the length of every route that the page shows, however briefly. */
function recordLengths() {
  window.lengths = [];
  new MutationObserver(() => {
    const length = document.querySelector("[data-moves]")?.dataset.moves.length;
    if (length && length !== window.lengths.at(-1)) window.lengths.push(length);
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

test("a 7×7 gets a route that improves, is kept by Cancel, and is not called shortest", async ({ app, page }) => {
  const board = scrambled(7);
  await page.addInitScript(recordLengths);
  await app.open(`board=${board}`);
  await app.button("Solve").click();
  await page.waitForFunction(() => window.lengths.length > 1);
  await app.button("Cancel").click();
  await expect(app.button("Keep going")).toBeVisible();
  const lengths = await page.evaluate(() => window.lengths);
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));

  const { moves, optimal, lowerBound } = await app.route.evaluate((route) => ({ ...route.dataset }));
  expect([replay(board, moves), optimal]).toEqual([goalOf(7), "false"]);
  expect(Number(lowerBound)).toBeLessThan(moves.length);
  await expect(app.status).toHaveText(/^\d+ moves · the shortest is at least \d+$/);
});

test("the search rests at its time limit, and Keep going takes it up", async ({ app, page }) => {
  await app.open(`board=${scrambled(6)}`);
  await app.button("Solve").click();
  await expect(app.button("Keep going")).toBeVisible();
  const seconds = async () => Number(await app.route.getAttribute("data-seconds"));
  const [length, spent] = [await app.length(), await seconds()];
  await app.button("Keep going").click();
  await expect(page.getByRole("group", { name: "Search" })).toContainText("Looking for a shorter way");
  await app.button("Cancel").click();
  expect(await app.length()).toBeLessThanOrEqual(length);
  expect(await seconds()).toBeGreaterThanOrEqual(spent);
});

test("on a 5×5, Keep going first says what its tables cost, then shows their progress", async ({ app, page }) => {
  await app.open(`board=${scrambled(5)}`);
  await app.solve();
  const search = page.getByRole("group", { name: "Search" });
  await app.button("Cancel").click();
  await expect(search).toContainText(/takes up to \d+ MB of memory/);
  await page.reload();
  await expect(search).toContainText(/takes up to \d+ MB of memory/);
  await app.button("Keep going").click();
  await expect(search).toContainText("Getting ready");
  await expect(search.getByRole("progressbar")).toHaveAttribute("value", /\d/);
});

test("a route that is being followed stays, and a shorter one is offered", async ({ app, page }) => {
  const board = scrambled(7);
  await app.open(`board=${board}`);
  // Steps onto the very first route, before the worker can send a second.
  const first = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          const route = document.querySelector("[data-moves]");
          if (!route) return;
          observer.disconnect();
          route.querySelector('[aria-label="Next move"]').click();
          resolve(route.dataset.moves);
        });
        observer.observe(document, { subtree: true, childList: true });
        document.querySelector(".lead").click();
      }),
  );
  await expect(app.button("Take it")).toBeVisible();
  await expect(app.route).toHaveAttribute("data-moves", first);
  const reached = replay(board, first[0]);
  await app.shows(reached);

  await app.button("Take it").click();
  const taken = await app.route.getAttribute("data-moves");
  expect(taken.length).toBeLessThan(first.length - 1);
  expect(replay(reached, taken)).toBe(goalOf(7));
  await app.shows(reached);
});

test("a lightly shuffled 7×7 is proven", async ({ app }) => {
  await app.open(`board=${replay(goalOf(7), "uuulllddrruull")}`);
  await app.solve();
  await expect(app.status).toHaveText("14 moves · shortest possible");
  await expect(app.button("Keep going")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a 10×10 is readable and playable", async ({ app, page }) => {
    await app.open(`board=${goalOf(10)}`);
    await expect(app.board).toBeInViewport({ ratio: 0.99 });
    const faces = await page.locator(".tile .face").evaluateAll((faces) =>
      faces.map((face) => {
        const number = document.createRange();
        number.selectNode(face.firstChild);
        const spare = face.getBoundingClientRect().width - number.getBoundingClientRect().width;
        return { size: parseFloat(getComputedStyle(face).fontSize), spare };
      }),
    );
    expect(faces).toHaveLength(99);
    expect(faces.filter(({ size, spare }) => size < 13 || spare < 4)).toEqual([]);
    await app.tile(95).tap();
    await app.shows(replay(goalOf(10), "lllll"));
  });
});

test.describe("on a phone", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14) Mobile" });

  test("the tables for a 5×5 proof leave the worker under 250 MB", async ({ app, page }) => {
    test.setTimeout(300_000);
    await app.open("board=16,5,1,12,6/24,17,9,2,22/4,10,13,18,19/20,0,23,7,21/15,11,8,3,14&goal=blank-first");
    await app.button("Solve").click();
    await app.button("Keep going").click();
    await page.locator('[data-tables="large"]').waitFor({ timeout: 240_000 });
    await app.button("Cancel").click();
    // The debugger must find the worker at rest.
    await page.waitForTimeout(2000);
    expect(await workerMemory(page)).toBeLessThan(250e6);
  });
});
