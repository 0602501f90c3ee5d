// Typing, tapping and mending the draft.

import { GOAL, JUDGE, NEAR, PHONE, expect, replay, scrambled, test } from "./fixtures.js";

const file = (buffer) => ({ name: "boards.txt", mimeType: "text/plain", buffer });

test("typed text has a live preview and verdict", async ({ app }) => {
  await app.open(`board=${NEAR}`);
  await app.type("");
  for (const [text, verdict] of [
    ["1 0 6 8 7 5 4 2", "3 is missing"],
    ["1 2 3 4 5 <b>6</b> 7 8 0", "is not a tile"],
    ["1 ".repeat(500_001), "limit of 1 MB"],
    ["2 1 3/4 5 6/7 8 0", "unsolvable"],
    ["[[2,3,4],[1,5,0],[7,6,8]]", "Tap either board"],
  ]) {
    await app.textBox.evaluate((field, text) => {
      field.value = text;
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }, text);
    await expect(app.status).toContainText(verdict);
  }
  await app.drafts(JUDGE, GOAL);
  await app.place("Play").click();
  await app.shows(NEAR);
});

test("a file's boards are chosen among, and a bad one is named", async ({ app, page }) => {
  await app.open(`board=${GOAL}`);
  await app.type("");
  const text = `\ufeff${NEAR}\r\n1 2 3/4 5 5/7 8 0\r\n1 2/0 3\r\n`;
  await page.getByLabel("Open a file").setInputFiles(file(Buffer.from(text, "utf16le")));
  await expect(page.getByText("Board 1 of 3")).toBeVisible();
  await expect(page.getByText("line 2: 5 appears twice")).toBeVisible();
  await page.getByLabel("Open a file").setInputFiles(file(Buffer.alloc(1_000_001, "1 ")));
  await expect(page.getByRole("alert")).toContainText("limit of 1 MB");
  await app.button("Next board").click();
  await app.button("Next board").click();
  await app.button("Play it on the screen").click();
  await app.shows("1,2/0,3");

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "board.txt"));
    return transfer;
  }, JUDGE);
  await app.board.dispatchEvent("drop", { dataTransfer });
  await expect(app.textBox).toHaveValue(JUDGE);
});

test("two clicks swap tiles, the text follows, and Undo takes it back", async ({ app }) => {
  await app.open(`board=${GOAL}`);
  await app.type(NEAR);
  for (const [row, column] of [[1, 1], [2, 2]]) await app.cell(row, column).click();
  await expect(app.status).toContainText("unsolvable");
  await expect(app.textBox).toHaveValue("5 2 3\n0 1 6\n4 7 8");
  await app.button("Undo").click();
  await app.drafts(NEAR);
});

test("digits fill the cells, and Space presses no button meanwhile", async ({ app, page }) => {
  await app.open(`board=${GOAL}`);
  await app.type("");
  for (const side of ["Columns", "Rows"]) await page.getByLabel(side, { exact: true }).selectOption("3");
  await app.button("8").click();
  await app.button("Erase").click();
  await page.keyboard.type("2 3 4 1 5 0 7 6");
  await app.drafts(JUDGE);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the keypad offers the missing tiles, keeps them at a change of size, and fills in the last", async ({ app, page }) => {
    await app.open(`board=${GOAL}`);
    await app.type("");
    for (const key of ["2", "8", "Erase", "3", "1", "4"]) await app.button(key).tap();
    for (const side of ["Columns", "Rows"]) await page.getByLabel(side, { exact: true }).selectOption("3");
    const keys = page.getByRole("group", { name: "Tiles to choose from" }).getByRole("button");
    await expect(keys).toHaveText(["5", "6", "7", "8", "9", "Gap", ""]);
    await app.button("Show me the moves").tap();
    await expect(app.status).toHaveText("5 cells are still empty.");
    for (const key of ["5", "Gap", "7", "6"]) await app.button(key).tap();
    await app.cell(2, 1).tap();
    await app.button("1").tap();
    await app.drafts(JUDGE, GOAL);
  });

  test("a full frame is not given a gap unasked", async ({ app, page }) => {
    await app.open();
    await app.type("1 5 2\n4 8 3\n9 7 6");
    await expect(app.status).toContainText("There is no gap");
    await expect(app.cell(3, 1)).toHaveText("9");
    await expect(page.locator("[data-scanned]")).toHaveCount(0);
    await expect(app.button("1 goes into a slot")).toBeVisible();
    await app.button("9 stands for the gap").tap();
    await app.drafts("1,5,2/4,8,3/0,7,6", GOAL);
  });

  test("the goal is guessed from the puzzle, and the others are a tap away", async ({ app, page }) => {
    const counted = Array.from({ length: 35 }, (_, index) => index + 1).toSpliced(5, 0, 0);
    const gapTopRight = Array.from({ length: 6 }, (_, row) => counted.slice(6 * row, 6 * row + 6)).join("/");
    await app.open();
    await app.type(replay(gapTopRight, "dl"));
    await app.drafts(replay(gapTopRight, "dl"), gapTopRight);
    await app.textBox.fill(scrambled(3));
    await app.drafts(scrambled(3), GOAL);
    await page.getByRole("group", { name: "Or does it finish like this?" }).getByRole("button", { name: "Gap first" }).tap();
    await app.drafts(scrambled(3), "0,1,2/3,4,5/6,7,8");
  });
});

test("an unsolvable board is explained, and one click mends it", async ({ app, page }) => {
  await app.open("board=1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0");
  await expect(app.status).toContainText("unsolvable");
  await page.getByText("Why it is unsolvable").click();
  await expect(page.getByText("1 swap (odd), and the blank is 0 steps (even)")).toBeVisible();
  await app.button("Swap 14 and 15").click();
  await expect(app.status).toContainText("Solved already");

  const board = "1,3,4/8,0,2/7,6,5";
  await app.open(`board=${board}`);
  await app.button("Solve").click();
  await app.button("Finish like this: Spiral").click();
  await expect(app.status).toHaveText("4 moves · shortest possible");
  expect(replay(board, await app.route.getAttribute("data-moves"))).toBe("1,2,3/8,0,4/7,6,5");
});

test("the remedy is on offer while a board is corrected, and an unsolvable one gets no moves", async ({ app }) => {
  await app.open("board=2,1,3/4,5,6/7,0,8");
  await app.button("Correct the board").click();
  await app.button("Show me the moves").click();
  await expect(app.status).toBeFocused();
  await expect(app.status).toContainText("unsolvable");
  await app.button("Swap 1 and 2").click();
  await app.button("Show me the moves").click();
  await app.instructs("Slide tile 8 left");
});
