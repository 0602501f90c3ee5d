import { GOAL, JUDGE, NEAR, PHONE, expect, test } from "./fixtures.js";

test("a click pushes a line, and Undo and Redo take it back and forth", async ({ app }) => {
  await app.open(`board=${NEAR}`);
  await app.tile(8).click();
  await app.tile(6).click();
  await app.shows("1,2,3/5,6,0/4,7,8");
  await expect(app.count).toHaveText("Moves 2");
  await expect(app.button("Redo")).toBeHidden();
  await app.button("Undo").click();
  await app.shows(NEAR);
  await expect(app.count).toHaveText("Moves 0");
  await app.button("Redo").click();
  await app.shows("1,2,3/5,6,0/4,7,8");
});

test("clicks land while tiles are still sliding", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await page.addStyleTag({ content: ".tile { transition-duration: 60s !important }" });
  const [left, middle, right] = [await app.centreOf(4), await app.centreOf(7), await app.centreOf(8)];
  for (const { x, y } of [left, middle, left]) await page.mouse.click(x, y);
  await page.mouse.click(right.x, right.y);
  await app.shows(GOAL);
  await expect(app.count).toHaveText("Moves 5");
});

test("a linked board appears at once, and its tiles then slide", async ({ app, page }) => {
  const sliding = () =>
    app.board.evaluate((board) => [...board.querySelectorAll("button")].filter((tile) => tile.getAnimations().length).length);
  await app.open(`board=${JUDGE}`);
  await page.addStyleTag({ content: ".tile { transition-duration: 60s !important }" });
  await app.open(`board=${NEAR}`);
  await app.shows(NEAR);
  expect(await sliding()).toBe(0);
  await app.tile(4).click();
  await expect.poll(sliding).toBe(1);
});

test("a card that comes or goes leaves the route's card as it is", async ({ app }) => {
  await app.open(`board=${NEAR}&beat=5`);
  await app.solve();
  await expect(app.panel("Score to beat")).toBeVisible();
  const card = await app.route.elementHandle();
  await app.play("drr");
  await expect(app.panel("Score to beat")).toBeHidden();
  expect(await card.evaluate((card) => card.isConnected)).toBe(true);
});

test("arrow keys finish a game, which is compared with the shortest", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  for (const key of ["Down", "Up", "Up", "Left", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await app.shows(GOAL);
  await expect(app.status).toHaveText("Solved in 5 moves · the shortest is 3");
  await page.keyboard.press("Control+z");
  await app.shows("1,2,3/4,5,6/7,0,8");
});

test("a setting reverses the arrow keys", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await app.button("Settings").click();
  await page.getByLabel("Arrow keys move the gap").check();
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Arrow keys move the gap")).toBeHidden();
  await page.keyboard.press("ArrowUp");
  await app.shows("0,2,3/1,5,6/4,7,8");
});

test("the board is one tab stop, and its tiles answer a screen reader", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await app.board.focus();
  await page.keyboard.press("Tab");
  await expect(app.button("Shuffle")).toBeFocused();
  await app.tile(4).evaluate((tile) => tile.click());
  await expect(app.tile(4)).toHaveAccessibleName("Tile 4, row 2, column 1, at home");
});

test("Shuffle and the choice of size deal new boards that a reload keeps", async ({ app, page }) => {
  await app.open();
  const first = await app.position();
  expect(first.split(/[,/]/)).toHaveLength(16);
  await app.button("Shuffle").click();
  await expect(app.board).not.toHaveAttribute("data-board", first);
  await app.choose("New game");
  await page.getByLabel("Rows", { exact: true }).selectOption("3");
  await app.button("Start").click();
  await app.shows(/^(\d+,){3}\d+(\/(\d+,){3}\d+){2}$/);
  const dealt = await app.position();
  await page.reload();
  await app.shows(dealt);
  await app.open(`board=${NEAR}`);
  await expect(app.button("3×3")).toHaveAttribute("aria-pressed", "true");
});

test.describe("on a touch screen", () => {
  test.use(PHONE);

  test("a tap and a swipe each move once", async ({ app, page, context }) => {
    await app.open(`board=${NEAR}`);
    const { x, y } = await app.centreOf(8);
    await app.tile(4).tap();
    await app.shows("1,2,3/4,5,6/0,7,8");
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (const distance of [30, 60, 90]) await touch("touchMove", { x: x - distance, y });
    await touch("touchEnd");
    await app.shows(GOAL);
    await expect(app.status).toContainText("Solved in 3 moves");
  });
});

test("Undo stays in place when Redo appears", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await page.keyboard.press("ArrowUp");
  const before = await app.button("Undo").boundingBox();
  await app.button("Undo").click();
  await expect(app.button("Redo")).toBeVisible();
  expect(await app.button("Undo").boundingBox()).toEqual(before);
});
