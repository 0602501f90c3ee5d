import AxeBuilder from "@axe-core/playwright";
import { JUDGE, expect, test } from "./fixtures.js";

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
    await app.button("Next move").click();
    await app.button("Undo").click();
    expect(await app.board.boundingBox()).toEqual(before);
    const names = ["Enter a board", "Shuffle", "Undo", "Redo", "Solve", "Play"];
    const buttons = names.map((name) => app.button(name));
    for (const part of [app.board, app.status, ...buttons]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    for (const button of buttons) expect((await button.boundingBox()).height).toBeGreaterThanOrEqual(44);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
}

test("on a phone the size is in the menu", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open();
  await expect(page.getByLabel("Size")).toBeHidden();
  await app.button("Settings").click();
  await page.getByLabel("Size").selectOption("3x3");
  await app.shows(/^[\d,/]{17}$/);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing wrong in ${colorScheme}`, async ({ app, page }) => {
    const violations = async () => (await new AxeBuilder({ page }).analyze()).violations;
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await app.open(`board=${JUDGE}`);
    await app.solve();
    await app.button("Next move").click();
    expect(await violations()).toEqual([]);
    await app.enter("1 1/2 0");
    expect(await violations()).toEqual([]);
  });
}
