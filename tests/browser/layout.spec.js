import { JUDGE, expect, test } from "./fixtures.js";
import { expectInSight, expectUnclipped } from "./looks.js";

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [1280, 800],
]) {
  test(`at ${width}×${height} the game fits, and a route leaves it in place`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open("board=5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12");
    const before = await app.board.boundingBox();
    await app.solve();
    await expectInSight([app.button("Next move"), app.button("Undo")]);
    // A locator's own click would first scroll the button clear of the page's edge, which a finger does not.
    for (const [name, count] of [["Next move", 1], ["Undo", 0]]) {
      const { x, y } = await app.button(name).boundingBox();
      await page.mouse.click(x + 20, y + 20);
      await expect(app.count).toHaveText(`Moves ${count}`);
    }
    expect(await app.board.boundingBox()).toEqual(before);
    const names = ["Shuffle", "Hint", "Undo", "Redo", "Solve", "Play"];
    const buttons = names.map((name) => app.button(name));
    await expectInSight([app.board, app.status, app.place("Solve my puzzle"), ...buttons]);
    for (const button of buttons) expect((await button.boundingBox()).height).toBeGreaterThanOrEqual(44);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);

    await app.button("Follow along on a real puzzle").click();
    await expectInSight([app.board, app.instruction, app.button("Say the moves"), app.button("I lost my place")]);
    await page.goBack();
    await app.type("");
    await expectInSight([app.cell(1, 1), app.cell(4, 4), app.button("1"), app.button("Gap")]);
  });
}

test("on a phone the common sizes are on the first screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open();
  await expectInSight([app.button("3×3"), app.button("5×5"), app.button("New game")]);
  await app.button("3×3").click();
  await app.shows(/^[\d,/]{17}$/);
});

test("on a phone, a 5×5 has its whole keypad on screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open();
  await app.type("");
  for (const side of ["Columns", "Rows"]) await page.getByLabel(side, { exact: true }).selectOption("5");
  await expectInSight([app.cell(1, 1), app.button("1"), app.button("Erase")]);
});

test("on a phone, a review's advice stays clear of the board", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(`board=${JUDGE}`);
  await app.check("uddlurullddrurdllurdr");
  await app.button("Next detour").click();
  await page.mouse.wheel(0, 2000);
  const [board, advice] = [await app.board.boundingBox(), await page.getByText(/^Better: /).boundingBox()];
  expect(advice.y).toBeGreaterThanOrEqual(board.y + board.height);
});

test("at 320 px Check an answer needs no sideways scrolling", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.open(`board=${JUDGE}`);
  await app.choose("Check an answer");
  await expect(app.dialog.getByRole("combobox")).toBeInViewport({ ratio: 0.99 });
});

test("the name fits beside the buttons at every width of a phone", async ({ app, page }) => {
  await app.open();
  for (let width = 320; width <= 500; width += 10) {
    await page.setViewportSize({ width, height: 640 });
    await expectUnclipped(page, `${width} px`);
  }
});
