import { PHONE, RATE, RATE_GOAL, expect, goalOf, replay, scrambled, test } from "./fixtures.js";
import { expectInSight } from "./looks.js";

/** Every stage of it needs moves. */
const FAR = "8,6,7/2,5,4/3,0,1";
/** The 4 is stuck where the 3 belongs. */
const STUCK = "1,2,4,3/9,14,0,12/15,5,10,7/6,13,8,11";

/** What a learner sees: the sentence, and which cell each tile and each mark is drawn on. */
function look(page) {
  return page.evaluate(() => {
    const grid = document.querySelector(".board .grid").getBoundingClientRect();
    const cellOf = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const line = (offset) => Math.floor((4 * offset) / grid.width);
      return 4 * line(y + height / 2 - grid.y) + line(x + width / 2 - grid.x);
    };
    const all = (selector) => [...document.querySelectorAll(`.board ${selector}`)];
    const cells = Array(16).fill(null);
    for (const tile of all(".tile")) cells[cellOf(tile)] = tile.textContent;
    const isInSight = (element) => element.getBoundingClientRect().bottom <= window.innerHeight;
    return {
      cells,
      sentence: document.querySelector("[role=status]").textContent,
      trick: [...document.querySelectorAll(".trick")].find(isInSight)?.textContent,
      locked: all("[data-icon=lock]").map(cellOf),
      ring: all(".ring").map(cellOf)[0],
      grid: { x: grid.x, y: grid.y, cell: grid.width / 4 },
    };
  });
}

/** In another order than the product's, so that the learner often goes another way. */
function beside(cell) {
  const others = [cell + 4, cell + 1, cell - 1, cell - 4].filter((other) => other >= 0 && other < 16);
  return others.filter((other) => other % 4 === cell % 4 || other >> 2 === cell >> 2);
}

/** The cell to tap. The learner knows how to move one tile past the locks, and nothing of the goal. */
function nextTap({ cells, sentence, locked, ring }) {
  const gap = cells.indexOf(null);
  const open = (cell) => beside(cell).filter((other) => !locked.includes(other));
  const [, tile] = sentence.match(/^Bring tile (\d+) to the ring$/) ?? [];
  if (!tile) {
    const [, way] = sentence.match(/^Turn the tiles (clockwise|anticlockwise)$/);
    const corner = Math.min(gap, ...open(gap), ...open(gap).flatMap(open));
    const clockwise = [corner, corner + 1, corner + 5, corner + 4];
    return clockwise[(clockwise.indexOf(gap) + (way === "clockwise" ? 3 : 1)) % 4];
  }
  const ways = new Map([["start", { at: cells.indexOf(tile), gap }]]);
  for (const { at, gap, first } of ways.values()) {
    if (at === ring) return first;
    for (const tap of open(gap)) {
      const next = { at: tap === at ? gap : at, gap: tap, first: first ?? tap };
      if (!ways.has(`${next.at} ${tap}`)) ways.set(`${next.at} ${tap}`, next);
    }
  }
  throw new Error(`"${sentence}" cannot be done without moving a locked tile.`);
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

  for (const [name, board, ownTricks] of [
    ["a random 4×4", scrambled(4), []],
    ["a 4×4 with a stuck tile", STUCK, ["would be stuck"]],
  ]) {
    test(`a learner solves ${name} by the words and marks alone`, async ({ app, page }) => {
      test.slow();
      await app.open(`board=${board}`);
      await app.choose("Teach me");
      const plan = await app.route.getAttribute("data-moves");
      expect(replay(board, plan)).toBe(goalOf(4));
      const tricks = new Set();
      for (let taps = 0; taps < 250; taps += 1) {
        const seen = await look(page);
        if (seen.sentence.startsWith("Solved")) break;
        expect(seen.trick, "the explanation is on the screen").toBeTruthy();
        tricks.add(seen.trick);
        const [cell, { x, y, cell: side }, before] = [nextTap(seen), seen.grid, await app.position()];
        await page.touchscreen.tap(x + side * ((cell % 4) + 0.5), y + side * ((cell >> 2) + 0.5));
        await expect(app.board).not.toHaveAttribute("data-board", before);
        // The board is drawn ahead of the words.
        await expect(page.locator(".count b")).toHaveText(String(taps + 1));
      }
      await app.shows(goalOf(4));
      await expect(app.route, "the learner left the first plan").not.toHaveAttribute("data-moves", plan);
      for (const words of ["must go in together", "a column at a time", "is lined up", ...ownTricks]) {
        expect([...tricks].join(" ")).toContain(words);
      }
      await expect(app.panel("Lesson")).toContainText("That is the whole method");
    });
  }

  for (const width of [360, 320]) {
    test(`at ${width} px the lesson fits, also in Follow along`, async ({ app, page }) => {
      await page.setViewportSize({ width, height: 640 });
      await app.open(`board=${STUCK}`);
      await app.choose("Teach me");
      await expectInSight([app.board, app.status, ...["Hint", "Watch", "Rewind to try"].map((name) => app.button(name))]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      await app.button("Use a real puzzle").tap();
      await expect(page.getByRole("main")).toContainText("Row 1: place 3 and 4");
      await expectInSight([app.board, page.locator(".trick"), app.instruction, app.button("Say the moves")]);
    });
  }
});

test("by keyboard, a stage is watched, rewound and tried with hints", async ({ app, page }) => {
  await app.open(`board=${FAR}`);
  await app.pressByKeys(app.place("Learn"));
  await app.pressByKeys("Teach me");
  await expect(app.board).toBeFocused();
  await expect(app.panel("Lesson")).toContainText("Row 1: place tile 1");
  await app.pressByKeys("Watch");
  await expect(app.panel("Lesson")).toContainText("Stage 2 of 4");
  await expect(app.button("Watch")).toBeFocused();
  const watched = await app.position();
  await expect(app.tile(1)).toHaveAccessibleName(/row 1, column 1.*locked/);

  await app.pressByKeys("Rewind to try");
  await app.shows(FAR);
  await app.pressByKeys("Hint");
  while ((await app.position()) !== watched) {
    const way = await page.locator("[data-hint]").getAttribute("data-hint");
    await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    await page.keyboard.press("Enter");
  }
  await page.reload();
  await expect(app.panel("Lesson")).toContainText("Stage 2 of 4");
  await app.pressByKeys("End lesson");
  await expect(app.route).toHaveCount(0);
  await expect(app.board).toBeFocused();
});

test("Follow along goes through the stages to any goal", async ({ app, page }) => {
  await app.open("board=2,8,3/1,6,4/7,0,5&goal=spiral");
  await app.choose("Teach me");
  await app.button("Use a real puzzle").click();
  await expect(page.getByRole("main")).toContainText("Stage 1 of 4");
  while ((await app.position()) !== "1,2,3/8,0,4/7,6,5") await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("main")).toContainText("That is the whole method");
});

test("a lesson names tiles by their labels, and solves a board with look-alike tiles", async ({ app }) => {
  await app.open(`board=${RATE}&goal=${RATE_GOAL}`);
  await app.choose("Teach me");
  await expect(app.status).toHaveText(/^Bring tile [A-Z] to the ring$/);
  await expect(app.panel("Lesson")).toContainText("looks the same");
  await app.play(await app.route.getAttribute("data-moves"));
  await app.shows(RATE_GOAL);
  await expect(app.panel("Lesson")).toContainText("That is the whole method");
});

test("a picture shows its numbers while a lesson names them", async ({ app }) => {
  await app.open(`board=${FAR}`);
  await app.usePicture(await app.photo());
  await app.toggle("Numbers on the picture");
  await expect(app.tile(1).getByText("1")).toBeHidden();
  await app.choose("Teach me");
  await expect(app.status).toHaveText("Bring tile 1 to the ring");
  await expect(app.tile(1).getByText("1")).toBeVisible();
});

test("a lesson outlasts Follow along, and Learn says what would end it", async ({ app, page }) => {
  await app.open(`board=${FAR}`);
  await app.choose("Teach me");
  await app.button("Use a real puzzle").click();
  await app.instruction.click();
  await page.goBack();
  await expect(app.panel("Lesson")).toContainText("Stage 1 of 4");
  await app.place("Learn").click();
  await app.button("Search laboratory").click();
  await app.button("Step").click();
  await app.place("Play").click();
  await expect(app.panel("Lesson")).toContainText("Stage 1 of 4");
});
