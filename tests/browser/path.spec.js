// Solve my puzzle from its start to the goal, for each kind of puzzle, as someone with a phone goes it.

import { GOAL, JUDGE, NEAR, PHONE, RATE, RATE_GOAL, expect, replay, test } from "./fixtures.js";
import { expectInSight } from "./looks.js";
import { giveFinished, givePhoto, photograph } from "./pictures.js";
import { followOnToy } from "./toy.js";

test.use(PHONE);

const RACE_FINISHED = [
  "red,green,blue,white,0",
  "yellow,red,red,orange,green",
  "blue,white,yellow,blue,orange",
  "orange,green,white,yellow,red",
  "white,blue,orange,green,yellow",
].join("/");
const RACE = replay(RACE_FINISHED, "dldlur");

const rowsOf = (board) => board.split("/").map((row) => row.split(","));
const asTyped = (board) => board.replaceAll(",", " ").replaceAll("/", "\n");
const middleOf = (board) => rowsOf(board).slice(1, 4).flatMap((row) => row.slice(1, 4));
const RACE_GOAL = rowsOf(RACE_FINISHED)
  .map((row, y) => row.map((colour, x) => (x % 4 && y % 4 ? colour : "?")))
  .join("/");

async function accept(app, toy) {
  await app.button("Show me the moves").tap();
  return followOnToy(app, toy);
}

test("a numbered toy has its first move after three taps and the photo, and reaches the goal", async ({ app, page }) => {
  await app.open();
  await expectInSight([app.place("Solve my puzzle")]);
  await app.place("Solve my puzzle").tap();
  await expectInSight([page.locator("label", { hasText: "Photo of the puzzle" })]);
  const [camera] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Photo of the puzzle").tap()]);
  // Without this, Chrome on Android offers no camera. With it, a phone offers nothing else.
  expect(await camera.element().getAttribute("capture")).toBe("environment");
  await expect(page.getByLabel("Use a screenshot")).not.toHaveAttribute("capture");
  await givePhoto(page, { board: JUDGE });
  await app.drafts(JUDGE, GOAL);
  await expectInSight([app.cell(1, 1), app.cell(3, 3, "When it is finished"), app.button("Show me the moves")]);
  const { toy, said } = await accept(app, JUDGE);
  expect([toy, said.length]).toEqual([GOAL, 19]);
});

test("a toy with a slot is asked about, and parking and bringing back are steps", async ({ app }) => {
  const full = "1,5,2/4,8,3/7,6,9";
  await app.open();
  await app.type(asTyped(full));
  await app.button("9 goes into a slot").tap();
  await app.drafts("1,5,2/4,8,3/7,6,0", GOAL);
  const { toy, said } = await accept(app, full);
  expect([said[0], said.at(-1)]).toEqual(["Slide 9 into the slot", "Slide 9 back from the slot"]);
  expect(toy).toBe("1,2,3/4,5,6/7,8,9");
});

test("a link to a toy with a slot has those steps too", async ({ app }) => {
  await app.follow("board=4,2,3/7,5,6/8,1,9&parked=1");
  const { toy, said } = await followOnToy(app, "4,2,3/7,5,6/8,1,9");
  expect([toy, said.length]).toEqual(["1,2,3/4,5,6/7,8,9", 5]);
});

for (const order of ["before", "after"]) {
  test(`a picture puzzle, with its finished picture ${order} the photo, has no piece called by number`, async ({ app, page }) => {
    const board = replay(GOAL, "uuldlur");
    await app.open();
    await app.place("Solve my puzzle").tap();
    if (order === "before") {
      await giveFinished(page);
      await expect(app.button("Remove that picture")).toBeVisible();
    }
    await givePhoto(page, { board, asPieces: true });
    if (order === "after") {
      await expect(app.button("Adjust the grid").or(app.button("Read it"))).toBeVisible();
      await giveFinished(page);
    }
    await expect(app.status).toHaveText("Tap either board to change it.");
    await app.drafts(board, GOAL);
    await expect(app.cell(1, 1)).toHaveAccessibleName("Row 1, column 1: a piece");
    await expect(page.getByRole("group", { name: "Yours now" })).not.toContainText(/\d/);
    await app.button("Show me the moves").tap();
    await expect(app.instruction).toBeVisible();
    await expect(app.tile(1).getByText("1")).toBeHidden();
    const { toy, said } = await followOnToy(app, board);
    expect(toy).toBe(GOAL);
    expect(said.join()).not.toMatch(/\d/);
  });
}

test("RATE YOUR MIND PLA is typed as it reads, and ends as PAL", async ({ app }) => {
  await app.open();
  await app.type("RATE\nYOUR\nMIND\nPLA");
  await app.drafts(RATE, RATE_GOAL);
  const { toy, said } = await accept(app, RATE);
  expect([toy, said.length]).toEqual([RATE_GOAL, 26]);
});

test("a colour race is typed, with its goal before or after it", async ({ app, page }) => {
  await app.open();
  await app.type(asTyped(RACE_GOAL));
  await expect(app.status).toContainText("That is the finish");
  for (const parts of [[RACE_GOAL, RACE], [RACE, RACE_GOAL]]) {
    await app.textBox.fill("");
    await expect(page.locator("[data-scanned]")).toHaveCount(0);
    await app.textBox.fill(parts.map(asTyped).join("\n\n"));
    await app.drafts(RACE, RACE_GOAL);
  }
  expect(middleOf((await accept(app, RACE)).toy)).toEqual(middleOf(RACE_FINISHED));
});

test("a colour race is tapped in, and asked only for the middle of its goal", async ({ app, page }) => {
  await app.open();
  await app.type("");
  await page.getByLabel("What the tiles show").selectOption("Colours");
  for (const colour of rowsOf(RACE).flat()) await app.button(colour === "0" ? "Gap" : colour).tap();
  await expect(app.status).toContainText("How should it look when it is finished?");
  for (const colour of middleOf(RACE_FINISHED)) await app.button(colour).tap();
  await app.drafts(RACE, RACE_GOAL);
  expect(middleOf((await accept(app, RACE)).toy)).toEqual(middleOf(RACE_FINISHED));
});

test("a puzzle inherits no goal, from the game in play or from the puzzle before it", async ({ app }) => {
  const gapFirst = "0,1,2/3,4,5/6,7,8";
  await app.open(`board=${JUDGE}&goal=blank-first`);
  await app.type(JUDGE);
  await app.drafts(JUDGE, GOAL);
  await app.button("Gap first").tap();
  await app.drafts(JUDGE, gapFirst);
  await app.button("Show me the moves").tap();
  await expect(app.instruction).toBeVisible();
  await photograph(app, { board: NEAR });
  await app.drafts(NEAR, GOAL);
  expect((await accept(app, NEAR)).toy).toBe(GOAL);
});
