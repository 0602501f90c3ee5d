import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { GOAL, HARDEST, JUDGE, NEAR, expect, replay, scrambled, test } from "./fixtures.js";

/** One of the two 3×3 boards that need 31 moves. */
const FARTHEST = "8,6,7/2,5,4/3,0,1";
/** Board 79 of Korf (1985): 42 moves, and 540,860 nodes with Manhattan distance. */
const KORF_79 = "board=0,1,9,7/11,13,5,3/14,12,4,2/8,6,10,15&goal=blank-first";
const SECTIONS = ["Steps", "Iterations", "Estimate", "Race", "Routes"];

const panelOf = (page) => page.getByRole("region", { name: "Search laboratory" });
const cellsOf = (board) => board.split(/[,/]/).map(Number);
const numberIn = (text) => Number(text.replace(/\D/g, ""));

/** The figure that a list of the laboratory gives for this name. */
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

test("it loads on first use, opens from a route by the keyboard, and leaves the game as it was", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.open(KORF_79);
  await app.solve();
  await app.button("Next move").click();
  const position = await app.position();
  expect(fetched.filter((address) => /\/lab/.test(address))).toEqual([]);
  await app.button("How the search found it").press("Enter");
  await expect(panelOf(page)).toContainText("Iteration 1");
  await app.shows(new URLSearchParams(KORF_79).get("board"));
  await app.button("Iterations").click();
  await expect(panelOf(page)).toContainText(/Found 42 moves after [\d,]+ nodes/);
  await page.goBack();
  await expect(app.button("Next move")).toBeVisible();
  await app.shows(position);
});

test("a laboratory that cannot be fetched says so, and comes with a reload", async ({ app, page, site }) => {
  site.missing = /lab_bg/;
  await page.goto(`${app.address}#board=${JUDGE}&explore=race`);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  site.missing = null;
  await app.button("Reload the page").click();
  await expect(panelOf(page)).toContainText("The race is over");
  await app.shows(JUDGE);
});

test("A* takes the head of a sorted frontier, on the large board, and a reload keeps the step", async ({ app, page }) => {
  await app.open();
  await app.choose("Search laboratory");
  const rows = page.getByRole("group", { name: "The frontier" }).getByRole("button");
  await expect(rows).toHaveCount(1);
  const frontier = async () => (await rows.allInnerTexts()).map((row) => row.match(/(\d+) \+ (\d+) = (\d+)\s+(\S+)/).slice(1));
  for (let step = 1; step <= 10; step++) {
    const before = await frontier();
    expect(before.map(([, h]) => Number(h))).toEqual(before.map(([, , , board]) => manhattan(board)));
    const totals = before.map(([, , f]) => Number(f));
    expect(totals).toEqual(totals.toSorted((a, b) => a - b));
    await app.button("Step").click();
    await expect(figure(page, "Expanded")).toHaveText(String(step));
    await app.shows(before[0][3]);
  }
  const before = await frontier();
  await rows.last().click();
  await app.shows(before.at(-1)[3]);
  await page.reload();
  await expect(figure(page, "Expanded")).toHaveText("10");
  expect(await frontier()).toEqual(before);

  const nodes = [];
  for (const choose of [() => {}, () => page.getByRole("combobox").selectOption("Misplaced tiles"), () => app.button("Breadth-first").click()]) {
    await choose();
    await expect(rows.first()).toBeVisible();
    await app.button("To the end").click();
    await app.shows(GOAL);
    nodes.push(Number(await figure(page, "Nodes generated").innerText()));
  }
  const guide = readFileSync(new URL("../../docs/guide.md", import.meta.url), "utf8");
  expect(guide).toContain(`generate ${nodes[1]} and ${nodes[0]} nodes, where\nbreadth-first search generates ${nodes[2]}.`);

  const tree = page.getByRole("group", { name: "The search tree" });
  const [left, box] = [await tree.evaluate((tree) => tree.scrollLeft), await tree.boundingBox()];
  await page.mouse.move(box.x + 20, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(box.x + 120, box.y + 10, { steps: 4 });
  await page.mouse.up();
  expect(await tree.evaluate((tree) => tree.scrollLeft)).toBeLessThan(left);
});

test("it takes a finished game, or a typed board with its goal, and names a bad one", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await app.play("drr");
  await app.button("How the search found it").click();
  await expect(panelOf(page)).toContainText("Iteration 1");
  await app.shows(NEAR);
  await page.getByText("Another board").click();
  const typed = page.getByRole("textbox", { name: "Board to study" });
  await typed.fill("1 2 3/4 5 5/7 8 0");
  await app.button("Use this board").click();
  await expect(panelOf(page)).toContainText("5 appears twice");
  await typed.fill("2 8 3\n1 6 4\n7 0 5\nGoal: 1 2 3/8 0 4/7 6 5");
  await app.button("Use this board").click();
  await expect(app.provenRoute).toHaveAttribute("data-moves", /^.{5}$/);
  await page.getByRole("link", { name: "Play this board" }).click();
  await expect(app.tile(8)).toBeVisible();
  await app.shows("2,8,3/1,6,4/7,0,5");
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
      await app.shows(board);
      await expect(panel.getByRole("group", { name: "The present branch" }).getByRole("listitem")).toHaveCount(g + 1);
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
  await app.shows(GOAL);

  await panel.getByRole("button", { name: "Restart" }).click();
  await app.button("Run").click();
  await expect(panel).toContainText("Iteration 2.");
  await app.button("Stop").click();
  await expect(app.button("Run")).toBeVisible();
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
  expect(exact.map(([, result, length]) => `${result} ${length}`)).toEqual(Array(9).fill("solved 19"));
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
  await expect(lane("IDA* · Misplaced")).toContainText("running");
  await expect(lane("IDA* · Misplaced")).toContainText("out of time");
  await expect(lane("Breadth-first")).toContainText(/out of (memory|time)/);
  await expect(panelOf(page)).toContainText("The race is over", { timeout: 30_000 });
  await expect(lane("Iterative deepening")).toContainText(/out of time.*≥ \d+/s);
  await expect(lane("Depth-first").getByRole("cell").first()).toHaveText("–");
});

test("the race stops, takes any search with any heuristic, and keeps its results", async ({ app, page }) => {
  await app.open(`${KORF_79}&explore=race`);
  const lane = (name) => panelOf(page).getByRole("rowgroup").filter({ hasText: name });
  await expect(lane("IDA* · Manhattan").getByRole("cell")).toContainText(["42", "540,860"]);
  await app.button("Stop").click();
  await expect(lane("IDA* · Misplaced")).toContainText("stopped");
  const table = await page.getByRole("table").innerText();
  await page.reload();
  await expect(panelOf(page)).toContainText("The race is stopped");
  expect(await page.getByRole("table").innerText()).toBe(table);
  await page.getByText("Methods:").click();
  await page.getByRole("group", { name: "A*", exact: true }).getByRole("checkbox", { name: "Pattern tables" }).check();
  await app.button("Run the rest").click();
  await expect(lane("A* · Pattern tables").first().getByRole("cell").first()).toHaveText("42", { timeout: 30_000 });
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
  }
  await app.shows(GOAL);
});

test("on a large board it claims nothing that is unproven", async ({ app, page }) => {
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

test("the guide is a page of the site, and each of its links leads somewhere", async ({ app, page }) => {
  await app.open("place=play");
  await app.place("Learn").click();
  await page.getByRole("link", { name: "Read the guide" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("IDA*");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const links = await page.locator("main a").evaluateAll((links) => links.map((link) => link.href));
  const examples = links.filter((link) => link.startsWith(`${app.address}#board=`));
  for (const link of links.filter((link) => !examples.includes(link))) {
    const { hash } = new URL(link);
    expect(hash ? await page.locator(hash).count() : Number((await page.request.get(link)).ok()), link).toBe(1);
  }
  expect(examples.length).toBeGreaterThan(5);
  for (const link of examples) {
    const fields = new URLSearchParams(new URL(link).hash.slice(1));
    await page.goto(link);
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
      await page.evaluate(() => scrollTo(0, 0));
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    }
  });
}
