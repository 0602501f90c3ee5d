// What brings a player back: the feel of the tiles, levels, stars and the daily puzzle.

import { App, GOAL, NEAR, PHONE, distancesTo, expect, goalOf, shortestRoute, test } from "./fixtures.js";

/** A Monday, which has the daily puzzle 369. */
const MONDAY = new Date(2027, 0, 4, 12);
const BACK = { u: "d", d: "u", l: "r", r: "l" };

const stars = (page) => page.locator("[data-stars]");
const routeOf = async (app, goal) => shortestRoute(await app.position(), distancesTo(goal, 14));

test("a level gives three stars for its par, two after a hint, and leads to the next", async ({ app, page }) => {
  await app.open("level=1");
  await expect(page.getByText("Level 1 · par 4 moves")).toBeVisible();
  await expect(page.getByText("Hint or Solve costs the third star.")).toBeVisible();
  await expect(app.button("Solve")).not.toHaveClass(/primary/);
  await app.play(await routeOf(app, GOAL));
  await expect(stars(page)).toHaveAttribute("data-stars", "3");
  await app.button("Next level").click();
  await expect(page.getByText("Level 2 · par 6 moves")).toBeVisible();
  await app.button("Hint").click();
  await expect(page.getByText("With help, this puzzle gives two stars at most.")).toBeVisible();
  await app.play(await routeOf(app, GOAL));
  await expect(stars(page)).toHaveAttribute("data-stars", "2");
  await page.reload();
  await app.button("Levels").click();
  await expect(app.button("Level 1, with 3 of 3 stars")).toBeVisible();
  await app.button("Level 2, with 2 of 3 stars").click();
  await app.solve();
  await app.button("Play").click();
  await expect(stars(page)).toHaveAttribute("data-stars", "0");
});

test("the daily puzzle is shared without a spoiler, and a friend's link counts for their streak", async ({ app, page, browser }) => {
  await page.addInitScript(() => (Navigator.prototype.share = async (data) => void (window.shared = data)));
  await page.clock.setFixedTime(new Date(2027, 0, 3, 23, 59));
  await app.open(`board=${GOAL}`);
  await expect(app.button("Today's puzzle")).toContainText("#368 is new");
  await page.clock.setFixedTime(MONDAY);
  await app.button("Today's puzzle").click();
  await expect(page.getByText(/Daily puzzle #369 · par 1[24] moves/)).toBeVisible();
  await expect(app.tile(1).locator(".face")).toHaveCSS("background-image", /data:image\/jpeg/);
  const route = await routeOf(app, goalOf(4));
  await app.play(route[0] + BACK[route[0]] + route);
  await expect(stars(page)).toHaveAttribute("data-stars", "2");
  await expect(app.panel("Result")).toContainText("The round mark was a detour.");
  await expect(app.button("Today's puzzle")).toContainText("1-day streak");
  await app.button("Share").click();
  const { text, url } = await page.evaluate(() => window.shared);
  const [title, score, squares] = text.split("\n");
  expect(title).toBe("Slidestar · Daily puzzle #369 ★★☆");
  expect(score).toMatch(new RegExp(`^${route.length + 2} moves in 0:\\d\\d, par ${route.length}$`));
  expect(squares).toBe(`🟨${"🟩".repeat(9)}`);

  const friend = new App(await browser.newPage(), app.address);
  await friend.page.clock.setFixedTime(MONDAY);
  await friend.open(url.split("#")[1]);
  await friend.play(route);
  await expect(stars(friend.page)).toHaveAttribute("data-stars", "3");
  await expect(friend.panel("Result")).toContainText("Your daily streak is 1 day.");
  await friend.page.close();
});

test("no two pieces of a month's pictures are alike, and no two pictures", async ({ app, page }) => {
  await app.open(`board=${GOAL}`);
  const { least, distinct } = await page.evaluate(async () => {
    const folder = document.querySelector("link[href$='.wasm']").href.replace("_bg.wasm", "");
    const { landscape } = await import(`${folder}/landscape.js`);
    const addresses = Array.from({ length: 31 }, (_, day) => landscape(366 + day));
    const context = new OffscreenCanvas(48, 48).getContext("2d", { willReadFrequently: true });
    let least = Infinity;
    for (const address of addresses) {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      context.drawImage(image, 0, 0, 48, 48);
      const pieces = Array.from({ length: 16 }, (_, cell) => context.getImageData((cell % 4) * 12, (cell >> 2) * 12, 12, 12).data);
      const difference = (a, b) => Math.sqrt(a.reduce((sum, value, index) => sum + (value - b[index]) ** 2, 0) / (3 * 144));
      pieces.forEach((a, index) => pieces.slice(index + 1).forEach((b) => (least = Math.min(least, difference(a, b)))));
    }
    return { least, distinct: new Set(addresses).size };
  });
  expect(distinct).toBe(31);
  expect(least, "the root mean square of the levels of colour").toBeGreaterThan(15);
});

test("the chosen colours outrank the device's, and outlast a reload", async ({ app, page }) => {
  const [light, dark] = ["rgb(246, 243, 236)", "rgb(17, 23, 29)"];
  await app.open(`board=${NEAR}`);
  await app.button("Settings").click();
  await page.getByRole("combobox", { name: "Colours" }).selectOption("Dark");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", dark);
  await page.emulateMedia({ colorScheme: "dark" });
  await app.button("Settings").click();
  await page.getByRole("combobox", { name: "Colours" }).selectOption("Light");
  await expect(page.locator("body")).toHaveCSS("background-color", light);
  await page.getByRole("combobox", { name: "Colours" }).selectOption("As the device");
  await expect(page.locator("body")).toHaveCSS("background-color", dark);
});

test("the key N shuffles", async ({ app, page }) => {
  await app.open(`board=${goalOf(4)}`);
  await page.keyboard.press("n");
  await expect(app.board).not.toHaveAttribute("data-board", goalOf(4));
});

test.describe("on a touch screen", () => {
  test.use(PHONE);

  test("a line of tiles follows the finger, springs back from a short way and settles from a long one", async ({ app, page, context }) => {
    const start = "1,2,3/4,5,6/0,7,8";
    await app.open(`board=${start}`);
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const left = async (tile) => Math.round((await app.tile(tile).locator(".face").boundingBox()).x);
    const [{ x, y }, rest] = [await app.centreOf(8), await left(7)];
    await touch("touchStart", { x, y });
    await touch("touchMove", { x: x - 60, y });
    await expect.poll(() => left(7)).toBe(rest - 60);
    await touch("touchMove", { x: x - 10, y });
    await touch("touchEnd");
    await expect.poll(() => left(7)).toBe(rest);
    await app.shows(start);
    await touch("touchStart", { x, y });
    await touch("touchMove", { x: x - 60, y });
    await touch("touchEnd");
    await app.shows(GOAL);
  });

  test("a level that is opened from far down the page is in sight", async ({ app }) => {
    await app.open(`board=${NEAR}`);
    await app.button("Levels").click();
    await app.button("Level 5, with 0 of 3 stars").click();
    await expect(app.board).toBeInViewport({ ratio: 1 });
  });

  test("a move clicks and vibrates, and each has its switch", async ({ app, page }) => {
    await page.addInitScript(() => {
      window.felt = [];
      Navigator.prototype.vibrate = () => window.felt.push("vibration");
      OscillatorNode.prototype.start = () => void window.felt.push("click");
      OscillatorNode.prototype.stop = () => {};
    });
    const feels = async (...senses) => {
      await app.tile(5).tap();
      await expect.poll(() => page.evaluate(() => window.felt.splice(0))).toEqual(senses);
    };
    await app.open(`board=${NEAR}`);
    await feels("vibration", "click");
    await app.toggle("Sound");
    await feels("vibration");
    await app.toggle("Sound");
    await app.toggle("Vibration");
    await feels("click");
  });
});
