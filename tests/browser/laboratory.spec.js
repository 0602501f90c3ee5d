import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { GOAL, HARDEST, JUDGE, expect, replay, scrambled, test } from "./fixtures.js";

/** One of the two 3×3 boards that need 31 moves. */
const FARTHEST = "8,6,7/2,5,4/3,0,1";
/** Board 79 of Korf (1985): 42 moves, and 540,860 nodes with Manhattan distance. */
const KORF_79 = "board=0,1,9,7/11,13,5,3/14,12,4,2/8,6,10,15&goal=blank-first";
const SECTIONS = ["Iterations", "Estimate", "Steps", "Race", "Routes"];

const panelOf = (page) => page.getByRole("region", { name: "How the search found it" });
const cellsOf = (board) => board.split(/[,/]/).map(Number);
const numberIn = (text) => Number(text.replace(/\D/g, ""));

/** The figure that a list of the panel gives for this name. */
const figure = (page, name) => panelOf(page).getByRole("listitem").filter({ hasText: name }).locator("b");

/** For a 3×3 with the usual goal, as are the two searches below. */
function manhattan(board) {
  const apart = (a, b) => Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3));
  return cellsOf(board).reduce((sum, tile, cell) => sum + (tile ? apart(cell, tile - 1) : 0), 0);
}

function children(board) {
  const blank = cellsOf(board).indexOf(0);
  const legal = { u: blank > 2, l: blank % 3 > 0, r: blank % 3 < 2, d: blank < 6 };
  return [..."ulrd"].filter((move) => legal[move]).map((move) => replay(board, move));
}

/** The textbook's IDA*: each iteration's bound, and the nodes below the start that it looks at. */
function textbook(start) {
  const iterations = [];
  for (let bound = manhattan(start); ; bound += 2) {
    const visits = [];
    const search = (board, parent, g) =>
      children(board).some((child) => {
        if (child === parent) return false;
        const h = manhattan(child);
        visits.push({ board: child, g, h });
        return g + h <= bound && (h === 0 || search(child, board, g + 1));
      });
    iterations.push({ bound, visits });
    if (search(start, null, 1)) return iterations;
  }
}

/** By breadth-first search. */
function countShortestRoutes(start) {
  const seen = new Set([start]);
  let level = new Map([[start, 1]]);
  while (!level.has(GOAL)) {
    const next = new Map();
    for (const [board, ways] of level) {
      for (const child of children(board)) if (!seen.has(child)) next.set(child, (next.get(child) ?? 0) + ways);
    }
    for (const board of next.keys()) seen.add(board);
    level = next;
  }
  return level.get(GOAL);
}

async function iterationRows(page) {
  const rows = await panelOf(page).locator("tbody tr").all();
  return Promise.all(rows.map((row) => row.getByRole("cell").allInnerTexts()));
}

test("the panel comes with a route, closed, and opens from the keyboard", async ({ app, page }) => {
  await app.open(KORF_79);
  await expect(panelOf(page)).toHaveCount(0);
  await app.solve();
  const toggle = app.button("How the search found it");
  await expect(toggle).toHaveAttribute("aria-expanded", "false");
  await expect(panelOf(page).getByRole("button")).toHaveCount(1);
  await toggle.press("Enter");
  await expect(app.route).not.toContainText("nodes");
  await expect(panelOf(page)).toContainText(/Found 42 moves after [\d,]+ nodes/);
  await expect(app.board).toBeInViewport({ ratio: 0.99 });
});

test("the iterations are the textbook's, and add up to Korf's count", async ({ app, page }) => {
  await app.open(`board=${FARTHEST}&explore=iterations&estimate=manhattan`);
  await expect(panelOf(page)).toContainText("Found 31 moves");
  const rows = await iterationRows(page);
  // The start counts once, in the first iteration.
  const truth = textbook(FARTHEST).map(({ bound, visits }, index) => [bound, visits.length + (index ? 0 : 1)]);
  expect(rows.map(([bound, nodes]) => [numberIn(bound), numberIn(nodes)])).toEqual(truth);
  expect(rows[3][2]).toBe(`× ${(truth[3][1] / truth[2][1]).toFixed(1)}`);

  await app.open(`${KORF_79}&explore=iterations&estimate=manhattan`);
  await expect(panelOf(page)).toContainText("Found 42 moves after 540,860 nodes");
  expect((await iterationRows(page)).reduce((sum, [, nodes]) => sum + numberIn(nodes), 0)).toBe(540_860);
});

test("the iterations fill in while the search runs", async ({ app, page }) => {
  await app.open(`${KORF_79}&explore=iterations&estimate=misplaced`);
  await expect(panelOf(page).getByRole("cell", { name: "running" })).toBeVisible();
  const rows = () => panelOf(page).getByRole("row").count();
  await expect.poll(rows).toBeGreaterThan(await rows());
  await page.getByRole("combobox", { name: "Estimate" }).selectOption("Pattern tables");
  await expect(panelOf(page)).toContainText("Found 42 moves");
});

test("the estimates follow the route, and none is above the true distance", async ({ app, page }) => {
  await app.open(`board=${JUDGE}&explore=estimate&estimate=manhattan`);
  for (let made = 0; made <= 19; made++) {
    await panelOf(page).getByRole("slider").fill(String(made));
    await expect(figure(page, "True distance")).toHaveText(String(19 - made));
    await expect(figure(page, "Pattern tables")).toHaveText(String(19 - made));
    const board = await app.position();
    const misplaced = cellsOf(board).filter((tile, cell) => tile && tile !== cell + 1).length;
    await expect(figure(page, "Misplaced tiles")).toHaveText(String(misplaced));
    await expect(figure(page, "Sum of the distances")).toHaveText(String(manhattan(board)));
    const withConflicts = Number(await figure(page, "Linear conflicts").innerText());
    expect(withConflicts).toBeGreaterThanOrEqual(manhattan(board));
    expect(withConflicts).toBeLessThanOrEqual(19 - made);
  }
});

test("three tiles in reverse order cost four moves more", async ({ app, page }) => {
  const board = "3,2,1/5,4,6/7,8,0";
  await app.open(`board=${board}&explore=estimate&estimate=linear-conflict`);
  await expect(figure(page, "3, 2, 1 in a row")).toHaveText("4");
  await expect(figure(page, "5, 4 in a row")).toHaveText("2");
  await expect(figure(page, "Estimate")).toHaveText(String(manhattan(board) + 6));
});

test("only the groups of the tiles that are astray have moves to make", async ({ app, page }) => {
  await app.open("board=1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15&explore=estimate");
  await expect(figure(page, "Pattern tables")).toHaveText("1");
  const views = await panelOf(page).locator(".explanation .beside").all();
  expect(views).toHaveLength(2);
  for (const view of views) {
    const [, letter] = (await view.getByRole("img").getAttribute("aria-label")).match(/tile 15: (\w)/);
    const expected = [..."ABC"].map((group) => `Group ${group} ${group === letter ? 1 : 0}`);
    await expect(view.getByRole("listitem").filter({ hasText: "Group" })).toHaveText(expected);
  }
});

test("each step is the textbook's, and the tree grows with it", async ({ app, page }) => {
  await app.open(`board=${JUDGE}&explore=steps&estimate=manhattan`);
  const panel = panelOf(page);
  const iterations = textbook(JUDGE);
  for (const [number, { bound, visits }] of iterations.slice(0, 2).entries()) {
    await expect(panel).toContainText(`Iteration ${number + 1}.`);
    for (const [index, { board, g, h }] of visits.entries()) {
      await app.button("Step").click();
      const verdict = g + h > bound ? "over" : "within";
      await expect(panel).toContainText(`${g} + ${h} = ${g + h} is ${verdict} the bound of ${bound}`);
      await expect(panel.getByRole("img", { name: `Board ${board}` })).toBeVisible();
      await expect(panel.getByRole("listitem").filter({ hasText: /\d\+\d/ })).toHaveCount(g);
      await expect(panel.locator("circle")).toHaveCount(index + 2);
    }
    await app.button("Step").click();
    await expect(panel).toContainText(`The least g + h that was cut, ${bound + 2}, is the next bound`);
    await app.button("Step").click();
  }
  for (const { bound } of iterations.slice(2)) {
    await expect(figure(page, /^Bound/)).toHaveText(String(bound));
    await app.button("Next iteration").click();
  }
  await expect(panel).toContainText("the goal, in 19 moves");
  await app.shows(JUDGE);

  await panel.getByRole("button", { name: "Restart" }).click();
  await app.button("Run").click();
  await expect(panel).toContainText("Iteration 2.");
  await app.button("Stop").click();
  await panel.getByRole("group", { name: "The search tree" }).press("ArrowDown");
  await app.shows(JUDGE);
});

test("every exact method wins the race with the same length, and the table copies", async ({ app, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(`board=${JUDGE}&explore=race`);
  await expect(panelOf(page)).toContainText("The race is over");
  await app.button("Copy as CSV").click();
  await expect(page.getByText("Race copied")).toBeVisible();
  const csv = await page.evaluate(() => navigator.clipboard.readText());
  const [head, ...rows] = csv.trim().split("\n").map((line) => line.split(","));
  expect(head).toEqual(["method", "result", "length", "nodes", "seconds", "positions", "bytes"]);
  const exact = rows.filter(([method]) => !["depth-first", "greedy", "weighted-a-star"].includes(method));
  expect(exact.map(([, result, length]) => `${result} ${length}`)).toEqual(Array(7).fill("solved 19"));
  await expect(panelOf(page).getByText("not proven shortest")).toHaveCount(3);
  const shown = await panelOf(page).locator("td:nth-child(2)").allInnerTexts();
  expect(shown.map(numberIn)).toEqual(rows.map((row) => Number(row[3])));
  const nodes = textbook(JUDGE).reduce((sum, { visits }) => sum + visits.length, 1);
  expect(rows.find(([method]) => method === "ida-manhattan")[3]).toBe(String(nodes));
});

test("a method that runs out of budget says so, and holds nobody up", async ({ app, page }) => {
  await app.open(`${KORF_79}&explore=race`);
  const lane = (name) => panelOf(page).getByRole("rowgroup").filter({ hasText: name });
  await expect(lane("IDA* · Manhattan").getByRole("cell")).toContainText(["42", "540,860"]);
  await expect(lane("Misplaced")).toContainText("running");
  await expect(lane("Misplaced")).toContainText("out of time");
  await expect(lane("Breadth-first")).toContainText(/out of (memory|time)/);
  await expect(panelOf(page)).toContainText("The race is over");
});

test("the shortest routes are counted, and play one after another", async ({ app, page }) => {
  const count = countShortestRoutes(FARTHEST);
  await app.open(`board=${FARTHEST}&explore=routes`);
  await expect(panelOf(page)).toContainText(`There are ${count} shortest routes, each of 31 moves`);
  const routes = new Set();
  while (routes.size < 3) {
    const before = await app.route.getAttribute("data-moves");
    await page.getByRole("button", { name: /^Play route/ }).click();
    await expect(app.route).not.toHaveAttribute("data-moves", before);
    const moves = await app.route.getAttribute("data-moves");
    expect([moves.length, replay(FARTHEST, moves), routes.has(moves)]).toEqual([31, GOAL, false]);
    routes.add(moves);
    await expect(app.button("Pause")).toBeVisible();
  }
  await app.shows(GOAL);
});

test("a large board's panel claims nothing that is unproven", async ({ app, page }) => {
  await app.open(`board=${scrambled(6)}&explore=estimate`);
  await expect(figure(page, "Moves left")).toBeVisible();
  await expect(panelOf(page)).not.toContainText("True distance");
  await page.getByRole("combobox", { name: "Estimate" }).selectOption("Pattern tables");
  await expect(panelOf(page)).toContainText("Choose another estimate");
  await app.button("Routes").click();
  await expect(panelOf(page)).toContainText("once this route is proven");
});

test("a link to an unknown section says which there are", async ({ app }) => {
  await app.open(`board=${HARDEST}&explore=tree`);
  await expect(app.status).toContainText("explore must be iterations, estimate, steps, race or routes");
});

test("every link of the guide opens its example", async ({ app, page }) => {
  const guide = readFileSync(new URL("../../docs/guide.md", import.meta.url), "utf8");
  const fragments = [...guide.matchAll(/http:\/\/127\.0\.0\.1:8080\/#([^\s)]+)/g)].map(([, fragment]) => fragment);
  expect(fragments.length).toBeGreaterThan(5);
  for (const fragment of fragments) {
    const fields = new URLSearchParams(fragment);
    await app.open(fragment);
    await app.shows(fields.get("board"));
    if (fields.has("explore")) {
      const section = panelOf(page).getByRole("button", { pressed: true }).first();
      await expect(section).toHaveText(fields.get("explore"), { ignoreCase: true });
    } else {
      await expect(app.status).toContainText("unsolvable");
    }
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`in ${colorScheme}, each section fits a phone and passes axe`, async ({ app, page }) => {
    test.slow();
    await page.setViewportSize({ width: 360, height: 640 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await app.open("board=5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12&explore=iterations");
    const settled = { Iterations: "Found", Estimate: "Group A", Steps: "Iteration 1", Race: "is over", Routes: "Route 1" };
    for (const section of SECTIONS) {
      await expect(app.button(section)).toBeInViewport();
      await app.button(section).click();
      await expect(panelOf(page)).toContainText(settled[section]);
      if (section === "Steps") await app.button("Step").click();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    }
  });
}
