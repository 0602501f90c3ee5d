import { GOAL, NEAR, expect, replay, scrambled, test } from "./fixtures.js";

test("an answer with a detour is judged, marked and played back", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await app.check("drudr");
  await expect(app.status).toHaveText("Solves it in 5 moves · the shortest is 3");
  await expect(app.panel("Review")).toContainText(/the gap’s directions: 5 moves.*1 detour; the first is move 3/);
  await app.shows(NEAR);
  await page.getByRole("button", { name: "a detour" }).click();
  await app.shows(replay(NEAR, "dr"));
  await expect(app.panel("Review")).toContainText("Better: slide tile 8 left");
  await app.button("Play").click();
  await app.shows(GOAL);
  await expect(app.count).toHaveText("Moves 5");
});

test("each notation is recognised, and each way of failing is named", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  for (const [moves, verdict, finding] of [
    ["UL2", "Solves it in 3 moves · shortest possible", /the tiles’ directions: 3 moves.*No detours/],
    ["4 7", "These moves do not solve it", "the tiles’ numbers: 2 moves"],
    ["4 7 3", "Move 3 is illegal", "playback ends before it"],
  ]) {
    await app.check(moves);
    await expect(app.status).toContainText(verdict);
    await expect(app.panel("Review")).toContainText(finding);
  }
  await app.check("drq");
  await expect(page.getByRole("alert")).toContainText("`drq` at character 1 is not a move");
  await page.getByRole("textbox").fill("R999999999");
  await app.button("Check").click();
  await expect(page.getByRole("alert")).toContainText("more than 100000 moves");
  await expect(page.getByRole("textbox")).toHaveValue("R999999999");
});

test("on a board too big to prove, only bounds are claimed", async ({ app }) => {
  const board = scrambled(6);
  await app.open(`board=${board}`);
  const moves = await app.solve();
  await app.check(moves);
  await expect(app.status).toHaveText(new RegExp(`^Solves it in ${moves.length} moves · the shortest is at least \\d+$`));
  await expect(app.panel("Review")).toContainText(/starting at \d+ to \d+/);
});

test("a guessed reading is called ambiguous, and the notation can be fixed", async ({ app, page }) => {
  await app.open("board=5,6,2/7,0,8/1,4,3");
  await app.check("ldruulddurdluurdd");
  await expect(app.panel("Review")).toContainText(/the gap’s directions.*ambiguous.*the first is move 9/);
  await app.choose("Check an answer");
  await page.getByRole("combobox", { name: "Notation" }).selectOption("The tiles’ directions");
  await page.getByRole("textbox").fill("ldruulddurdluurdd");
  await app.button("Check").click();
  await expect(app.panel("Review")).toContainText(/the tiles’ directions.*the first is move 1\./);
  await expect(app.panel("Review")).not.toContainText("ambiguous");
});

test("moves come from a file, chosen or dropped, and an empty one loses nothing", async ({ app, page }) => {
  const file = (text) => ({ name: "moves.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await app.open(`board=${NEAR}`);
  await app.choose("Check an answer");
  await page.getByLabel("Open a file").setInputFiles(file("drr"));
  await expect(page.getByRole("textbox")).toHaveValue("drr");
  await page.getByLabel("Open a file").setInputFiles(file(""));
  await expect(page.getByRole("alert")).not.toBeEmpty();
  await expect(page.getByRole("textbox")).toHaveValue("drr");

  const list = "4 moves\n1. 4\n2. 7\n3. 8";
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "moves.txt"));
    return transfer;
  }, list);
  await page.getByRole("textbox").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("textbox")).toHaveValue(list);
  await app.button("Check").click();
  await expect(app.status).toContainText("Solves it in 3 moves");
  await expect(app.panel("Review")).toContainText("states a length of 4");
});
