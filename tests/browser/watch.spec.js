// Watching a real puzzle through a stream.

import { storedRecords } from "./database.js";
import { GOAL, JUDGE, NEAR, PHONE, expect, neighbours, replay, test } from "./fixtures.js";
import { installStream, liveTracks, show } from "./stream.js";

async function watch(app, board, { button = "Watch my screen", ...game } = {}) {
  await app.page.addInitScript(installStream, board);
  await app.open();
  await show(app.page, game);
  await app.place("Solve my puzzle").click();
  await app.button(button).click();
}

/** Returns the route. */
async function confirm(app, board) {
  await app.drafts(board, GOAL);
  await app.button("Show me the moves").click();
  return app.provenRoute.getAttribute("data-moves");
}

async function moveTo(app, board) {
  await show(app.page, { board });
  await app.shows(board);
}

for (const pieces of [false, true]) {
  test(`a game of ${pieces ? "pieces" : "numbers"} is followed to its end, past a slip, a cover and a moved window`, async ({ app, page }) => {
    await watch(app, JUDGE, { pieces });
    const route = await confirm(app, JUDGE);
    await moveTo(app, replay(JUDGE, route.slice(0, 1)));
    await expect(app.heading).toHaveText("Move 2 of 19");
    const ahead = replay(JUDGE, route.slice(0, 7));
    await moveTo(app, ahead);
    await expect(app.heading).toHaveText("Move 8 of 19");

    const slipped = neighbours(ahead).find((board) => board !== replay(ahead, route[7]));
    await moveTo(app, slipped);
    await expect(page.getByText("That was a different move")).toBeVisible();

    await show(page, { cover: true, board: ahead });
    await expect(page.getByText("I cannot see all of the puzzle")).toBeVisible();
    await app.shows(slipped);
    await show(page, { cover: false, left: 520, top: 200 });
    await app.shows(ahead);

    await moveTo(app, GOAL);
    await app.instructs("Solved!");
    await expect.poll(() => liveTracks(page)).toBe(0);
    await expect(app.button("Stop watching")).toBeHidden();
  });
}

test("a board that cannot be reached is waited out", async ({ app, page }) => {
  const board = "5,1,2,4/9,6,3,8/13,10,7,11/0,14,15,12";
  await watch(app, board);
  await app.drafts(board);
  await app.button("Show me the moves").click();
  await moveTo(app, replay(board, "u"));
  await show(page, { board: replay(board, "u").replace("5,1,", "1,5,") });
  await expect(page.getByText("I cannot see all of the puzzle")).toBeVisible();
  await moveTo(app, replay(board, "uu"));
});

test("it loads on first use, stores no frame, and goes on while the page's timers stand still", async ({ app, page, context }) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  await page.addInitScript(installStream, NEAR);
  await page.clock.install();
  await app.follow(`board=${NEAR}`);
  expect(fetched.filter((address) => /watch|scanner/.test(address))).toEqual([]);
  await app.button("Watch my screen").click();
  await expect(page.getByText("Make the move")).toBeVisible();
  await app.setHidden(true);
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0, setInterval: () => 0, requestAnimationFrame: () => 0 }));
  await moveTo(app, replay(NEAR, "d"));
  await app.instructs("Slide tile 7 left");
  await page.reload();
  expect(JSON.stringify(await storedRecords(page, ""))).not.toContain("data:image");
});

test("the instructions float over the game, and a tap there goes on", async ({ app, page, context }) => {
  await watch(app, NEAR);
  const opened = context.waitForEvent("page");
  await confirm(app, NEAR);
  const instruction = (await opened).locator("[data-instruction]");
  await expect(instruction).toHaveAttribute("data-instruction", "Slide tile 4 up");
  await show(page, { board: replay(NEAR, "d") });
  await expect(instruction).toHaveAttribute("data-instruction", "Slide tile 7 left");
  await instruction.click();
  await app.instructs("Slide tile 8 left");
});

test("the page's own board on the shared screen is never taken for the game", async ({ app, page }) => {
  await watch(app, JUDGE, { pieces: true });
  const route = await confirm(app, JUDGE);
  await app.instruction.click();
  await app.instruction.click();
  const picture = [...(await app.board.screenshot({ animations: "disabled" }))];
  await app.button("Previous move").click();
  await page.evaluate(async (bytes) => {
    Object.assign(window.game, { board: undefined, picture: await createImageBitmap(new Blob([new Uint8Array(bytes)]), { resizeWidth: 320, resizeHeight: 320 }) });
  }, picture);
  await expect(page.getByText("I cannot see all of the puzzle")).toBeVisible();
  await app.shows(replay(JUDGE, route.slice(0, 1)));
  await moveTo(app, replay(JUDGE, route.slice(0, 4)));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the camera waits for a puzzle, shows where it points, and stops at one tap", async ({ app, page }) => {
    await watch(app, undefined, { button: "Watch with the camera", cover: true });
    await expect(page.getByText("No puzzle is in sight yet")).toBeVisible();
    await expect(page.locator("video")).toBeVisible();
    await show(page, { board: NEAR, cover: false });
    await confirm(app, NEAR);
    await moveTo(app, replay(NEAR, "d"));
    await expect(app.button("Stop watching")).toBeInViewport({ ratio: 1 });
    await app.button("Stop watching").tap();
    await expect.poll(() => liveTracks(page)).toBe(0);
    await app.instruction.tap();
    await app.instructs("Slide tile 8 left");
  });
});

test("a refusal and the end of the stream each get a sentence, and tapping goes on", async ({ app, page }) => {
  await watch(app, NEAR, { refusal: "NotAllowedError" });
  await expect(page.getByText("Watching was not allowed")).toBeVisible();
  await show(page, { refusal: undefined });
  await app.button("Watch my screen").click();
  await confirm(app, NEAR);
  await page.evaluate(() => window.game.tracks[0].dispatchEvent(new Event("ended")));
  await expect(page.getByText("The picture has stopped")).toBeVisible();
  await app.instruction.click();
  await app.instructs("Slide tile 7 left");
});

test("a way of watching that the browser lacks is not offered", async ({ app, page }) => {
  await page.addInitScript(() => delete MediaDevices.prototype.getDisplayMedia);
  await app.open();
  await app.place("Solve my puzzle").click();
  await expect(app.button("Watch with the camera")).toBeVisible();
  await expect(app.button("Watch my screen")).toBeHidden();
});
