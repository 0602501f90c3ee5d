// Laying the grid over a picture by hand.

import { NEAR, PHONE, expect, test } from "./fixtures.js";
import { photograph } from "./pictures.js";

test.use(PHONE);

test("where no board is found, the grid is dragged under a loupe, zoomed and given a size", async ({ app, page }) => {
  const [corner, loupe, picture] = [app.button("Top left corner"), page.locator(".loupe"), page.locator(".frame img")];
  await app.open(`board=${NEAR}`);
  await photograph(app, {});
  await expect(app.status).toContainText("No puzzle was found");
  const before = await corner.boundingBox();
  const [x, y] = [before.x + before.width / 2 - 20, before.y + before.height / 2 - 20];
  await corner.hover();
  await page.mouse.down();
  await page.mouse.move(x, y);
  await expect(loupe).toBeInViewport({ ratio: 0.99 });
  const glass = await loupe.boundingBox();
  expect(x > glass.x && x < glass.x + glass.width && y > glass.y && y < glass.y + glass.height, "under the finger").toBe(false);
  await page.mouse.up();
  await expect(loupe).toHaveCount(0);
  expect((await corner.boundingBox()).x).toBeCloseTo(before.x - 20, -0.5);
  await corner.press("ArrowRight");
  await expect.poll(async () => (await corner.boundingBox()).x).toBeGreaterThan(before.x - 19);

  const { width } = await picture.boundingBox();
  await page.getByRole("slider", { name: "Zoom" }).fill("4");
  await expect.poll(async () => (await picture.boundingBox()).width).toBeCloseTo(2 * width, -0.5);

  await page.getByLabel("Columns", { exact: true }).selectOption("3");
  await page.getByLabel("Rows", { exact: true }).selectOption("2");
  // Four lines down, and three across.
  await expect(page.locator(".frame path")).toHaveAttribute("d", /^(M[^M]+){7}$/);
  const place = await corner.getAttribute("style");
  await page.reload();
  await expect(corner).toHaveAttribute("style", place);
  await app.button("Read it").tap();
  await app.drafts(/^\d,\d,\d\/\d,\d,\d$/);
  await app.place("Play").tap();
  await app.shows(NEAR);
});
