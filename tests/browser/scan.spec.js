// A picture in, the route out.

import { storedRecords } from "./database.js";
import { App, expect, JUDGE, NEAR, PHONE, replay, GOAL, test } from "./fixtures.js";
import { copy, draw, giveFile, giveFinished, givePhoto, photograph } from "./pictures.js";

test.use({ ...PHONE, serviceWorkers: "allow" });

test("a photo is read, mended in two taps and solved, and then again without the network", async ({ app, page, context }) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  await app.open(`board=${NEAR}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(fetched.filter((address) => address.includes("scanner_bg"))).toEqual([]);

  await photograph(app, { board: "3,2,4/1,5,0/7,6,8" });
  await app.drafts("3,2,4/1,5,0/7,6,8");
  await app.cell(1, 1).click();
  await app.button("2").click();
  await app.drafts(JUDGE);
  await app.button("Play it on the screen").click();
  await app.shows(JUDGE);

  await context.setOffline(true);
  await page.reload();
  await photograph(app, { board: NEAR });
  await app.drafts(NEAR);
  await app.button("Show me the moves").click();
  await expect(app.route).toHaveAttribute("data-moves", "drr");
});

test("from the clipboard to the route is three taps", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await copy(page, { board: JUDGE });
  await app.place("Solve my puzzle").tap();
  await app.button("Paste a picture").tap();
  await app.drafts(JUDGE);
  await app.button("Show me the moves").tap();
  expect(replay(JUDGE, await app.route.getAttribute("data-moves"))).toBe(GOAL);

  await page.keyboard.press("ControlOrMeta+V");
  await app.drafts(JUDGE);
});

test("a picture can be dropped anywhere, or shared by another app", async ({ app, page }) => {
  await app.open();
  const fileOf = async (board) =>
    page.evaluateHandle((bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
      return data;
    }, [...(await draw(page, { board }))]);
  await app.board.dispatchEvent("drop", { dataTransfer: await fileOf(JUDGE) });
  await app.drafts(JUDGE);

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(async ({ files }) => {
    const { share_target: { action, method, enctype, params } } = await (await fetch("manifest.json")).json();
    const form = Object.assign(document.createElement("form"), { action, method, enctype });
    form.append(Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name, files }));
    document.body.appendChild(form).submit();
  }, await fileOf(NEAR));
  await app.drafts(NEAR);
  expect(new URL(page.url()).search).toBe("");
});

test("a picture puzzle is played with its own pieces, which outlast a reload", async ({ app, page }) => {
  const board = "1,2,9/3,5,6/8,7,0";
  await app.open();
  await app.place("Solve my puzzle").click();
  await giveFinished(page);
  await givePhoto(page, { board, asPieces: true });
  await app.drafts(board, "1,2,3/0,5,6/7,8,9");
  await app.button("Play it on the screen").click();
  await app.shows(board);
  await page.reload();
  await app.shows(board);
  await expect(app.tile(9).locator(".piece")).toHaveCSS("background-image", /^url\(/);
  expect(replay(board, await app.solve())).toBe("1,2,3/0,5,6/7,8,9");
  await expect(app.status).toContainText("21 moves");
});

test("a picture is put together from its pieces, and a placed piece and a roll outlast a reload", async ({ app, page }) => {
  await app.open();
  await photograph(app, { board: JUDGE, asPieces: true });
  await app.drafts(JUDGE, GOAL);
  await expect(app.status).toContainText("put together from its pieces");
  await app.button("Roll it left").tap();
  await app.drafts(JUDGE, "2,3,1/5,6,4/8,7,0");
  // One piece in its right place brings all the others back.
  for (const column of [3, 1]) await app.cell(1, column, "When it is finished").tap();
  await page.reload();
  await app.drafts(JUDGE, GOAL);
  await expect(app.cell(1, 1, "When it is finished")).toHaveAccessibleName(/placed by you$/);
});

test("a picture that was pasted once is matched unasked on a later visit", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await copy(page, {});
  await app.place("Solve my puzzle").tap();
  await app.button("Paste the picture of the finish").tap();
  await expect(app.button("Remove that picture")).toBeVisible();
  await givePhoto(page, { board: JUDGE, asPieces: true });
  await app.drafts(JUDGE, GOAL);
  // A goal that no reader would guess shows where the next one comes from.
  for (const column of [1, 2, 2, 3]) await app.cell(1, column, "When it is finished").tap();
  await app.button("Show me the moves").tap();
  await app.enter(NEAR);
  await expect.poll(async () => JSON.stringify(await storedRecords(page, ""))).toContain("cutout");

  const later = new App(await context.newPage(), app.address);
  await later.open();
  await photograph(later, { board: "4,1,3/7,2,5/0,8,6", asPieces: true });
  await later.drafts("4,1,3/7,2,5/0,8,6", "2,3,1/4,5,6/7,8,0");
});

test("of two boards in one picture the page asks which, and offers them as start and goal", async ({ app, page }) => {
  await app.open();
  await photograph(app, { board: JUDGE, beside: "4,1,3/7,2,5/0,8,6" });
  await expect(app.heading).toHaveText("Which one is yours?");
  await page.reload();
  await app.button("From board 1 to board 2").tap();
  await app.drafts(JUDGE, "4,1,3/7,2,5/0,8,6");
  await app.button("Another board in the picture").tap();
  await app.button("Board 2").tap();
  await app.drafts("4,1,3/7,2,5/0,8,6", GOAL);
});

test("letters are read, and their goal is asked for or read from a second picture", async ({ app, page }) => {
  await app.open();
  await photograph(app, { board: "S,T,A/R,0,E/N,T,K" });
  await app.drafts("S,T,A/R,0,E/N,T,K");
  await expect(app.status).toContainText("How should it look");
  await giveFile(page, "Finished picture", await draw(page, { board: "S,T,A/R,K,T/E,N,0" }));
  await app.drafts("S,T,A/R,0,E/N,T,K", "S,T,A/R,K,T/E,N,0");
});

test("an unsolvable picture puzzle gets a remedy in pieces, which ends on the whole picture", async ({ app, page }) => {
  await app.open();
  await app.place("Solve my puzzle").tap();
  await giveFinished(page);
  // With numbers, this board would be offered the spiral.
  await givePhoto(page, { board: "1,3,4/8,0,2/7,6,5", asPieces: true });
  await expect(app.status).toContainText("unsolvable");
  await expect(page.getByRole("button", { name: /Swap \d|Spiral/i })).toHaveCount(0);
  await expect(page.getByRole("button", { name: /a piece, marked$/ })).toHaveCount(2);
  await page.getByRole("button", { name: /marked pieces/ }).tap();
  await app.button("Show me the moves").tap();
  await app.instructs(/^Slide it /);
});

test("unsure cells are marked, and are the ones to swap if the board is unsolvable", async ({ app }) => {
  await app.open();
  await photograph(app, { board: JUDGE, smudged: [3, 8] });
  await expect(app.status).toContainText("The 2 marked cells were hard to read");
  await expect(app.cell(1, 2)).toHaveAccessibleName(/3, marked$/);
  for (const column of [1, 2]) await app.cell(3, column).tap();
  await expect(app.status).toContainText("unsolvable");
  await app.button("Swap 3 and 8").tap();
  await app.drafts("2,8,4/1,5,0/6,7,3", GOAL);
});

test("a bad file, or a reader that cannot load, gets a message and leaves the game alone", async ({ app, page, site }) => {
  await app.open(`board=${NEAR}`);
  await app.place("Solve my puzzle").click();
  const picture = await draw(page, { board: JUDGE });
  site.missing = /scanner_bg/;
  for (const [file, cause] of [
    [picture.subarray(0, picture.length / 2), /cut short|not a picture/],
    [Buffer.from(JUDGE), "not a picture"],
    [Buffer.alloc(30_000_001), "30 MB"],
    [picture, "needs the network"],
  ]) {
    await giveFile(page, "Photo of the puzzle", file);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await app.place("Play").click();
  await app.shows(NEAR);
});
