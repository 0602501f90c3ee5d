// The draft outlasts Back, Forward and a reload, and keeps the puzzle's own labels.

import { GOAL, JUDGE, NEAR, PHONE, RATE, RATE_GOAL, expect, replay, test } from "./fixtures.js";
import { giveFinished, givePhoto, photograph } from "./pictures.js";

test.use(PHONE);

test("Back and Forward go one step at a time, and lose nothing", async ({ app, page }) => {
  await app.open(`board=${JUDGE}`);
  await app.type(NEAR);
  await app.button("Show me the moves").tap();
  await app.instruction.tap();
  await app.button("I lost my place").tap();
  await app.button("Settings").tap();
  await page.goBack();
  await expect(app.dialog).toBeHidden();
  await expect(app.heading).toHaveText("Where are you now?");
  await page.goBack();
  await app.instructs("Slide tile 7 left");
  await app.button("Back").tap();
  await app.drafts(replay(NEAR, "d"), GOAL);
  await page.goBack();
  await expect(app.heading).toHaveText("Solve my puzzle");
  await page.goBack();
  await app.shows(JUDGE);

  await page.goForward();
  await expect(app.heading).toHaveText("Solve my puzzle");
  await page.goForward();
  await app.drafts(replay(NEAR, "d"), GOAL);
  await page.goForward();
  await app.instructs("Slide tile 7 left");
  await page.reload();
  await app.instructs("Slide tile 7 left");
});

test("a half-tapped board and a text that is no board yet outlast a reload", async ({ app, page }) => {
  await app.open();
  await app.type("1 2 3\n4 5");
  await page.reload();
  await expect(app.textBox).toHaveValue("1 2 3\n4 5");
  await app.textBox.fill("");
  for (const key of ["12", "Gap", "3"]) await app.button(key).tap();
  await page.reload();
  await expect(app.status).toHaveText("13 cells are still empty.");
  await expect(app.cell(1, 3)).toHaveText("3");
});

test("a mended reading outlasts Back, the grid and a reload", async ({ app, page }) => {
  await app.open();
  await photograph(app, { board: "3,2,4/1,5,0/7,6,8" });
  for (const column of [1, 2]) await app.cell(1, column).tap();
  await app.drafts(JUDGE, GOAL);
  await page.goBack();
  await page.getByRole("button", { name: "Your last puzzle" }).tap();
  await app.drafts(JUDGE, GOAL);
  await page.reload();
  await app.drafts(JUDGE, GOAL);
  await app.button("Adjust the grid").tap();
  await app.button("Read it").tap();
  await app.drafts(JUDGE, GOAL);
});

// A phone that is short of memory drops the page while its camera is open, and loads it again afterwards.
test("the reload on returning from the camera keeps the step and the finished picture", async ({ app, page }) => {
  await app.open();
  await app.place("Solve my puzzle").tap();
  await giveFinished(page);
  await expect(app.button("Remove that picture")).toBeVisible();
  await Promise.all([page.waitForEvent("filechooser"), page.getByText("Photo of the puzzle").tap()]);
  await page.reload();
  await expect(app.button("Remove that picture")).toBeVisible();
  await givePhoto(page, { board: JUDGE, asPieces: true });
  await app.drafts(JUDGE, GOAL);
  await expect(app.status).toHaveText("Tap either board to change it.");
});

test("a correction keeps the letters, the goal and the slot", async ({ app }) => {
  const correct = async () => {
    await app.button("I lost my place").tap();
    await app.button("Correct the board").tap();
  };
  await app.follow(`board=${RATE}&goal=${RATE_GOAL}`);
  await correct();
  await expect(app.cell(1, 1)).toHaveText("R");
  for (const column of [3, 4]) await app.cell(4, column).tap();
  await app.drafts(replay(RATE, "l"), RATE_GOAL);
  await app.button("Done").tap();
  await app.button("Type it in").tap();
  await expect(app.textBox).toHaveValue(/^R A T E\n[^]*P L 0 A\nGoal:\n[^]*P A L 0$/);

  await app.follow("board=4,2,3/7,5,6/8,1,9&parked=1");
  await app.instruction.tap();
  await correct();
  await expect(app.status).toContainText("Tile 1 goes into the slot");
  for (const column of [1, 2]) await app.cell(3, column).tap();
  await app.drafts("4,2,3/7,5,6/0,8,9", "0,2,3/4,5,6/7,8,9");
  await app.button("Show me the moves").tap();
  await app.instructs("Slide tile 7 down");
});
