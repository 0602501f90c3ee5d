// The end of a game, sharing its score, and carrying everything to another device.

import { readFileSync } from "node:fs";
import { App, GOAL, JUDGE, NEAR, expect, replay, test } from "./fixtures.js";

const ending = (app, name) => app.panel("Result").getByRole("button", { name, exact: true });

test("the share sheet gets the puzzle and the score, and a friend can beat it", async ({ app, page, browser }) => {
  await page.addInitScript(() => (Navigator.prototype.share = async (data) => void (window.shared = data)));
  await app.open(`board=${NEAR}`);
  await app.play("dudrr");
  await expect(app.status).toContainText(/Solved in 5 moves.*the shortest is 3/);
  await ending(app, "Share").click();
  const { text, url } = await page.evaluate(() => window.shared);
  expect(text).toContain("5 moves");
  expect(url).toBe(`${app.address}#board=${NEAR}&beat=5`);

  const friend = new App(await browser.newPage(), app.address);
  await friend.open(url.split("#")[1]);
  await friend.page.reload();
  await expect(friend.panel("Score to beat")).toContainText("5 moves");
  await expect(friend.route).toHaveCount(0);
  await friend.play("drr");
  await expect(friend.panel("Result")).toContainText("You have beaten 5 moves");
  await friend.page.close();
});

test("Restart and Play again go on from a finish, whose result is listed until it is deleted", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await app.play("drr");
  await ending(app, "Restart").click();
  await app.shows(NEAR);
  await app.play("drr");
  await expect(app.panel("Result")).toContainText("You have matched 3 moves");
  await ending(app, "Play again").click();
  await expect(app.board).not.toHaveAttribute("data-board", GOAL);
  await app.choose("My games");
  const results = page.getByRole("group", { name: "Recent results" }).getByRole("button");
  await expect(results).toHaveCount(2);
  await results.first().click();
  await app.button("Delete?").click();
  await page.reload();
  await app.choose("My games");
  await expect(results).toHaveCount(1);
});

test("an exported file opens on another device, and a damaged one changes nothing", async ({ app, page, browser }) => {
  await app.open(`board=${NEAR}`);
  await app.play("drr");
  await app.usePicture(await app.photo());
  await app.open(`board=${JUDGE}`);
  await app.play("l");
  await expect(app.button("Show the whole picture")).toBeVisible();
  await app.button("Settings").click();
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Export").click()]);
  const file = readFileSync(await download.path(), "utf8");

  const other = new App(await browser.newPage(), app.address);
  await other.open();
  const importFile = async (text) => {
    await other.button("Settings").click();
    await other.page.getByLabel("Import").setInputFiles({ name: "saved.json", mimeType: "application/json", buffer: Buffer.from(text) });
  };
  const before = await other.position();
  await importFile(file.slice(0, -100));
  await expect(other.status).toContainText("Nothing was imported");
  await other.shows(before);
  await importFile(file);
  await other.shows(replay(JUDGE, "l"));
  await other.page.reload();
  await expect(other.button("Show the whole picture")).toBeVisible();
  await other.resume("Your own 3×3, at move 3");
  await other.shows(GOAL);
  await other.page.close();
});

test("a share sheet that is closed copies nothing, and one that is denied gives way to the clipboard", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(`board=${NEAR}`);
  await page.evaluate(() => navigator.clipboard.writeText("before"));
  const shareWith = async (error) => {
    await page.evaluate((error) => {
      Navigator.prototype.share = () => Promise.reject(new DOMException("", error));
    }, error);
    await app.button("Share").click();
  };
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await shareWith("AbortError");
  expect(await clipboard()).toBe("before");
  await shareWith("NotAllowedError");
  await expect.poll(clipboard).toBe(`${app.address}#board=${NEAR}`);
});
