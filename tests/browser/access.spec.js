// Play's panels and the dialogs, for axe and for the keyboard. screens.spec.js has the other screens.

import { GOAL, NEAR, expect, scrambled, test } from "./fixtures.js";
import { expectAccessible } from "./looks.js";

/** Each step leads from the one before to another panel. */
const TOUR = {
  "an unsolvable board": (app) => app.open("board=1,3,4/8,0,2/7,6,5"),
  "the coach and a hint": async (app) => {
    await app.open(`board=${NEAR}`);
    await app.toggle("Coach");
    await app.button("Hint").click();
    await expect(app.page.locator("[data-hint]")).toBeVisible();
  },
  "a review": async (app) => {
    await app.play("drudr");
    await app.button("Next detour").click();
  },
  "the finish and a picture": async (app) => {
    await app.button("End the review").click();
    await app.play("r");
    await app.button("End the review").click();
    await app.usePicture(await app.photo());
    await expect(app.button("Show the whole picture")).toBeVisible();
  },
  "a new game": async (app) => {
    await app.button("New game").click();
    await app.button("Exact").click();
  },
  "checking moves": async (app) => {
    await app.button("Close").click();
    await app.check("?");
  },
  help: async (app) => {
    await app.button("Close").click();
    await app.choose("Help");
  },
  results: async (app) => {
    await app.button("Close").click();
    await app.choose("My games");
  },
  settings: async (app) => {
    await app.button("Close").click();
    await app.button("Settings").click();
  },
  "an unproven route": async (app) => {
    const board = scrambled(5);
    await app.open(`board=${board}`);
    await app.shows(board);
    await app.solve();
    await app.button("Cancel").click();
    await app.button("Next move").click();
  },
  "a lesson": async (app) => {
    await app.open("board=1,5,2/4,0,8/7,6,3");
    await app.choose("Teach me");
  },
  "a lesson in follow-along": (app) => app.button("Use a real puzzle").click(),
};

test("axe finds nothing wrong on any panel, light or dark", async ({ app, page }) => {
  test.slow();
  for (const [panel, reach] of Object.entries(TOUR)) {
    await reach(app);
    await expectAccessible(page, panel);
  }
});

test("the keyboard alone enters, solves and follows a board, and never loses the focus", async ({ app, page }) => {
  await app.open(`board=${GOAL}`);
  await app.pressByKeys(app.place("Learn"));
  await app.pressByKeys("Check an answer");
  await expect(app.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.button("Check an answer")).toBeFocused();
  await app.pressByKeys(app.place("Solve my puzzle"));
  await expect(app.heading).toBeFocused();
  await app.pressByKeys("Type it in");
  await expect(app.textBox).toBeFocused();
  await page.keyboard.type(NEAR);
  await app.pressByKeys("Play it on the screen");
  await expect(page.locator("main :focus")).toBeVisible();
  await app.play("d");
  await expect(page.locator("[aria-live=polite]", { hasText: "Move 1: tile 4 went up" })).toBeAttached();
  await app.pressByKeys("Undo");
  await app.pressByKeys("Redo");
  await expect(page.locator("main :focus")).toBeVisible();
  await app.pressByKeys("Solve");
  await app.pressByKeys("Follow along on a real puzzle");
  await expect(app.heading).toBeFocused();
  await app.pressByKeys("I lost my place");
  await expect(app.heading).toBeFocused();
  await app.pressByKeys("It matches");
  await app.instructs("Slide tile 7 left");
  await app.pressByKeys(app.instruction);
  await app.instructs("Slide tile 8 left");
  await page.keyboard.press("Enter");
  await app.shows(GOAL);
  await expect(app.instruction).toBeFocused();
});
