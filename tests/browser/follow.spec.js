// Following the moves on a real puzzle. speech.spec.js has the spoken ones.

import { GOAL, JUDGE, NEAR, PHONE, expect, replay, test } from "./fixtures.js";
import { giveFinished, givePhoto } from "./pictures.js";
import { followOnToy } from "./toy.js";

test.use(PHONE);

test("an instruction is one step of what is counted, made by a tap or a key", async ({ app, page }) => {
  await app.follow(`board=${NEAR}`);
  await expect(app.tile(4)).toHaveAccessibleName(/goes up next/);
  await expect(page.locator(".ahead .dot")).toHaveText(["2", "3"]);
  await app.instruction.tap();
  await app.instructs("Slide tile 7 left");

  await app.follow("board=1,2,3/4,5,6/0,7,8&metric=pushes");
  await app.instructs(/^Push tile 8 left: 2\stiles move$/);
  await page.keyboard.press("Space");
  await app.shows(GOAL);
  await app.instructs("Solved!");
  await page.keyboard.press("ArrowLeft");
  await app.shows(replay(NEAR, "d"));
});

test("the screen is kept awake while following, also after the page was hidden", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.locks = new Set();
    WakeLock.prototype.request = async () => {
      const lock = { release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  const locks = () => page.evaluate(() => window.locks.size);
  await app.follow(`board=${NEAR}`);
  await expect.poll(locks).toBe(1);
  await app.setHidden(true);
  // A browser ends every lock of a hidden page.
  await page.evaluate(() => window.locks.clear());
  await app.setHidden(false);
  await expect.poll(locks).toBe(1);
  await app.button("Back").tap();
  await expect.poll(locks).toBe(0);
});

test("the pace goes on by itself, but waits in a hidden tab and for someone who has lost their place", async ({ app, page }) => {
  await page.clock.install();
  await app.follow(`board=${NEAR}`);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel("Pace").selectOption("Pause 3 s");
  await app.setHidden(true);
  await page.clock.runFor(10_000);
  await app.setHidden(false);
  await page.clock.runFor(2500);
  await app.shows(NEAR);
  await page.clock.runFor(700);
  await app.shows(replay(NEAR, "d"));
  await app.button("I lost my place").tap();
  await app.button("Previous move").tap();
  await page.clock.runFor(10_000);
  await app.shows(NEAR);
  await app.button("It matches").tap();
  await app.instructs("Slide tile 4 up");
  await page.clock.runFor(3200);
  await app.shows(replay(NEAR, "d"));
});

test("after a slip, the corrected board is solved and followed", async ({ app }) => {
  await app.follow(`board=${NEAR}`);
  await app.instruction.tap();
  await app.button("I lost my place").tap();
  await app.button("Correct the board").tap();
  // On the table, 5 went left and 4 stayed.
  for (const [row, column] of [[2, 1], [3, 1], [2, 1], [2, 2]]) await app.cell(row, column).tap();
  await app.button("Show me the moves").tap();
  const { toy, said } = await followOnToy(app, replay(NEAR, "r"));
  expect([toy, said.length]).toEqual([GOAL, 4]);
});

test("a lost place is found by a new photo, which keeps the goal", async ({ app, page }) => {
  const [goal, astray] = ["0,1,2/3,4,5/6,7,8", "1,4,2/3,7,5/6,8,0"];
  await app.follow(`board=${JUDGE}&goal=blank-first`);
  await app.button("I lost my place").tap();
  await givePhoto(page, { board: astray });
  await app.drafts(astray, goal);
  await app.button("Show me the moves").tap();
  expect((await followOnToy(app, astray)).toy).toBe(goal);
});

test("a new photo of a picture puzzle needs no finished picture again", async ({ app, page }) => {
  await app.open();
  await app.place("Solve my puzzle").tap();
  await giveFinished(page);
  await givePhoto(page, { board: JUDGE, asPieces: true });
  await app.button("Show me the moves").tap();
  await app.button("I lost my place").tap();
  await givePhoto(page, { board: NEAR, asPieces: true });
  await app.drafts(NEAR, GOAL);
  await app.button("Show me the moves").tap();
  await app.instructs("Slide it up");
});

test("tiles have the colours that they name in either language, and no word spills over", async ({ app }) => {
  const tiles = ["red,yellow,orange,purple,white", "红,蓝,blue,green,white", "red,yellow,orange,purple"].join("/");
  await app.follow(`board=${replay(`${tiles},0`, "l")}&goal=${tiles},0`);
  await app.instructs("Slide tile purple left");
  const faces = await app.board.locator(".word").evaluateAll((labels) =>
    labels.map((label) => {
      const words = document.createRange();
      words.selectNodeContents(label);
      const spills = words.getBoundingClientRect().width > label.closest(".face").getBoundingClientRect().width;
      return { name: label.textContent, colour: getComputedStyle(label).backgroundColor, spills };
    }),
  );
  const colourOf = (name) => faces.find((face) => face.name === name).colour;
  expect([colourOf("红"), colourOf("蓝")]).toEqual([colourOf("red"), colourOf("blue")]);
  expect(colourOf("红")).not.toBe(colourOf("蓝"));
  expect(faces.filter(({ spills }) => spills)).toEqual([]);
});
