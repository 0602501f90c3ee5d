import { GOAL, NEAR, distancesTo, expect, goalOf, shortestRoute, test } from "./fixtures.js";

const SMALL_GOAL = "1,2,3/4,5,0";

async function order(app, page, { difficulty, moves, seed = "" }) {
  await app.choose("New game");
  await app.button(difficulty).click();
  if (moves) await page.getByLabel("Moves from the goal").fill(moves);
  await page.getByLabel("Seed").fill(seed);
  await app.button("Start").click();
}

test("a difficulty or an exact distance is dealt, and Shuffle keeps to it", async ({ app, page }) => {
  const distances = distancesTo(SMALL_GOAL);
  const distance = async () => distances.get(await app.position());
  await app.open(`board=${SMALL_GOAL}`);
  await order(app, page, { difficulty: "Exact", moves: "21" });
  await expect.poll(distance).toBe(21);
  await order(app, page, { difficulty: "Easy" });
  await expect.poll(distance).toBe(5);
  await app.open(`board=${SMALL_GOAL}`);
  await app.shows(SMALL_GOAL);
  await app.button("Shuffle").click();
  await expect.poll(distance).toBe(5);
});

test("an impossible order is refused with the reason", async ({ app, page }) => {
  await app.open(`board=${GOAL}`);
  for (const [wish, reason] of [
    [{ difficulty: "Exact", moves: "32" }, "no 3x3 board is more than 31 moves"],
    [{ difficulty: "Exact", moves: "-1" }, "a whole number"],
    [{ difficulty: "Random", seed: `${2 ** 53}` }, "from 0 to 9007199254740991"],
  ]) {
    await order(app, page, wish);
    await expect(page.getByRole("alert")).toContainText(reason);
    await app.button("Close").click();
  }
  await app.shows(GOAL);
});

test("a seed gives the board that the command line does", async ({ app, page }) => {
  // From `slidestar shuffle --size 4x4`, with `--seed 20300102` and with `--seed 7 --distance 30`.
  const [random, medium] = ["8,6,4,1/14,3,13,10/11,0,5,2/15,12,9,7", "2,8,7,3/1,14,6,11/4,15,0,10/5,9,13,12"];
  await app.open(`board=${goalOf(4)}`);
  await order(app, page, { difficulty: "Medium", seed: "7" });
  await app.shows(medium);
  await order(app, page, { difficulty: "Random", seed: "20300102" });
  await app.shows(random);
});

test("a move does not end a shuffle on its way, and Cancel does", async ({ app, page }) => {
  // The solver deals a hard board, so it is kept waiting.
  let letGo;
  const isLetGo = new Promise((resolve) => (letGo = resolve));
  await page.context().route(/worker_bg/, (route) => isLetGo.then(() => route.continue()));
  await app.open(`board=${NEAR}`);
  await order(app, page, { difficulty: "Hard" });
  await app.button("Cancel").click();
  await app.button("4×4").click();
  await expect(app.status).toHaveText("Shuffling…");
  await app.button("Cancel").click();
  await expect(app.button("3×3")).toHaveAttribute("aria-pressed", "true");

  await app.button("Shuffle").click();
  await app.play("d");
  await expect(app.status).toHaveText("Shuffling…");
  letGo();
  await expect(app.panel("The goal")).toContainText("Hard");
});

test("only a random game without help is timed and sets a best", async ({ app, page }) => {
  const distances = distancesTo(SMALL_GOAL);
  const clock = page.locator(".clock");
  await page.clock.install();
  await app.open(`board=${SMALL_GOAL}`);
  await page.clock.pauseAt(Date.now() + 60_000);
  let before;
  const dealFarBoard = async () => {
    // A board that was helped stays so, and the levels of this size are 7 and 11 moves deep.
    const isFit = (board) => board !== before && distances.get(board) > 11;
    do await app.button("Shuffle").click();
    while (!isFit(await app.position()));
    before = await app.position();
    return shortestRoute(await app.position(), distances);
  };

  const helped = await dealFarBoard();
  await app.play(helped[0]);
  await expect(clock).toHaveText("0:00");
  await app.button("Hint").click();
  await app.play(helped.slice(1));
  await expect(app.panel("Result")).toContainText("Every tile is home");
  await expect(clock).toBeEmpty();

  const moves = await dealFarBoard();
  await app.play(moves[0]);
  await page.clock.runFor(7000);
  await app.play(moves.slice(1));
  await expect(app.panel("Result")).toContainText("A personal best, in 0:07.00");
  await page.reload();
  await app.choose("My games");
  await expect(page.getByRole("group", { name: "Personal bests" })).toContainText(`3 × 2: 0:07.00 · ${moves.length} moves`);
});
