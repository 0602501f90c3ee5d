import { JUDGE, NEAR, expect, test } from "./fixtures.js";
import { expectAccessible } from "./looks.js";

const ELEVEN_BY_ELEVEN = Array.from({ length: 121 }, (_, tile) => tile).join(",");

test("a board is entered as a judge's line, a grid or board text", async ({ app }) => {
  await app.open();
  for (const [text, board] of [
    ["2 3 4 1 5 x 7 6 8", JUDGE],
    ["1 2 3\n0 5 6\n4 7 8\n", NEAR],
    ["1,2,3/4,0,5", "1,2,3/4,0,5"],
  ]) {
    await app.enter(text);
    await app.shows(board);
  }
});

test("Enter ends a whole line, but only breaks a grid's row", async ({ app, page }) => {
  await app.open();
  await app.place("Solve my puzzle").click();
  await app.button("Type it in").click();
  await expect(app.textBox).toBeFocused();
  await page.keyboard.type("1 2 3 0\n");
  await expect(app.textBox).toHaveValue("1 2 3 0\n");
  await app.textBox.fill(JUDGE);
  await page.keyboard.press("Enter");
  await app.shows(JUDGE);
});

test("a wrong typed board names its fault and loses nothing", async ({ app }) => {
  await app.open(`board=${NEAR}`);
  for (const [text, cause] of [
    ["1 2 3/4 5 5/7 8 0", "5 appears twice"],
    ["1 2 3/4 q 6/7 8 0", "`q`"],
    [ELEVEN_BY_ELEVEN, "the limit is 10×10"],
  ]) {
    await app.type(text);
    await app.button("Show me the moves").click();
    await expect(app.status).toContainText(cause);
    await app.place("Play").click();
    await app.shows(NEAR);
    await app.place("Solve my puzzle").click();
    await app.button("Type it in").click();
    await expect(app.textBox).toHaveValue(text);
  }
});

test("a wrong address names its fault and leaves the game alone", async ({ app }) => {
  await app.open(`board=${NEAR}`);
  for (const [fragment, cause] of [
    ["board=1,2,3/4,5,5/7,8,0", "5 appears twice"],
    [`board=${ELEVEN_BY_ELEVEN}`, "the limit is 10×10"],
    [`board=${JUDGE}&goal=sideways`, "a goal is"],
    [`board=${JUDGE}&goal=1,2/3,0`, "the goal is 2x2"],
    [`board=${JUDGE}&tables=huge`, "auto, small or large"],
    ["board=%E0%A4%A", "cannot be opened"],
  ]) {
    await app.open(fragment);
    await expect(app.status).toContainText(cause);
    await app.shows(NEAR);
  }
  await app.open("board=2%203%204%201%205%20x%207%206%208");
  await app.shows(JUDGE);
});

test("a page opened on a wrong address keeps it, and deals a board", async ({ app, page }) => {
  await app.open("board=1,1/2,0");
  await expect(app.status).toContainText("1 appears twice");
  await expect(app.tile(15)).toBeVisible();
  expect(page.url()).toBe(`${app.address}#board=1,1/2,0`);
});

test("Share copies a link to the position, and Copy route its moves", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await app.open(`board=${NEAR}`);
  await app.solve();
  await app.button("Copy route").click();
  await expect.poll(clipboard).toBe("4 up, 7 left, 8 left");
  await app.tile(4).click();
  await app.button("Share").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await clipboard()).toBe(`${app.address}#board=1,2,3/4,5,6/0,7,8`);
});

test("without a clipboard, the link is shown to be copied by hand", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open(`board=${NEAR}`);
  await app.button("Share").click();
  await expect(page.getByLabel("Link")).toHaveValue(`${app.address}#board=${NEAR}`);
  await expectAccessible(page, "the link to copy");
});
