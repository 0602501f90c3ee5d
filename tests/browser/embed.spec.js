// One board inside a page of another site.

import { once } from "node:events";
import { createServer } from "node:http";
import { GOAL, JUDGE, NEAR, expect, replay, test } from "./fixtures.js";

/** Opens a lesson page, with a strict policy of its own, that holds a field and then `frame`. */
async function lessonWith(page, site, frame) {
  const server = createServer((_, response) => {
    const policy = `default-src 'none'; style-src 'unsafe-inline'; frame-src ${new URL(site.address).origin}`;
    response.writeHead(200, { "content-type": "text/html", "content-security-policy": policy });
    response.end(`<input autofocus>${frame}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  server.close();
  return page.frameLocator("iframe");
}

const stored = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

test("Learn offers a frame that plays the route, fits, and takes no focus", async ({ app, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(`board=${NEAR}`);
  await app.choose("Embed in a page");
  await expect(page.getByText("Embed code copied")).toBeVisible();
  const lesson = await context.newPage();
  const frame = await lessonWith(lesson, site, await page.evaluate(() => navigator.clipboard.readText()));

  await expect(frame.locator("[data-moves]")).toHaveAttribute("data-moves", "drr");
  await expect(lesson.locator("input")).toBeFocused();
  const overflow = await frame.locator("html").evaluate((root) => [root.scrollWidth - 320, root.scrollHeight - 480]);
  expect(overflow).toEqual([0, 0]);
  await expect(frame.getByRole("button", { name: /Shuffle|Settings/ })).toHaveCount(0);
  await expect(frame.getByRole("link")).toHaveAttribute("href", `${site.address}#board=${NEAR}`);
  const entries = await lesson.evaluate(() => history.length);
  await frame.getByRole("button", { name: "Play", exact: true }).click();
  await expect(frame.locator("[data-board]")).toHaveAttribute("data-board", GOAL);
  expect(await lesson.evaluate(() => history.length)).toBe(entries);
});

test("an embedded board neither reads nor writes the visitor's games", async ({ app, page }) => {
  await app.open(`board=${JUDGE}`);
  await app.tile(5).click();
  await app.open(`board=${JUDGE}&embed`);
  await expect(app.status).toContainText("19 moves");
  await app.shows(JUDGE);
  const before = await stored(page);
  await app.button("Next move").click();
  await page.reload();
  await app.shows(JUDGE);
  expect(await stored(page)).toBe(before);
  await app.open(`board=${JUDGE}`);
  await app.shows("2,3,4/1,0,5/7,6,8");
});

test("it works where storage is refused, and breaks no policy", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.violations = [];
    document.addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("refused", "SecurityError");
        },
      });
    }
  });
  await app.open(`board=${JUDGE}&embed`);
  await expect(app.status).toContainText("19 moves");
  await expect(page.getByText(/cannot be saved|cannot save/)).toHaveCount(0);
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test("after a move off the route, the author's board is one tap away", async ({ app }) => {
  await app.open(`board=${NEAR}&embed`);
  await expect(app.route).toHaveAttribute("data-moves", "drr");
  await app.tile(1).click();
  expect(replay(replay(NEAR, "u"), await app.solve())).toBe(GOAL);
  await app.button("Restart").click();
  await app.shows(NEAR);
  await expect(app.provenRoute).toHaveAttribute("data-moves", "drr");
});

test("a bad board is named, and no other takes its place", async ({ app, page }) => {
  await page.goto(`${app.address}#board=1,2,3/4,5,5/7,8,0&embed`);
  await expect(app.status).toContainText("5 appears twice");
  await expect(app.board).toHaveCount(0);
});

test("an exercise shows its goal, fits, and keeps its answer back until it is asked", async ({ app, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("board=1,3,4/8,0,2/7,6,5&goal=spiral");
  await app.choose("Embed as an exercise");
  await expect(page.getByText("Embed code copied")).toBeVisible();
  const frame = await lessonWith(await context.newPage(), site, await page.evaluate(() => navigator.clipboard.readText()));

  await expect(frame.getByRole("img", { name: "1,2,3/8,0,4/7,6,5" })).toBeVisible();
  await frame.getByRole("button", { name: /^Tile 8/ }).click();
  await expect(frame.locator("[data-tables]")).toBeAttached();
  await expect(frame.locator("[data-moves]")).toHaveCount(0);
  await frame.getByRole("button", { name: "Show the answer" }).click();
  await expect(frame.locator("[data-moves]")).toHaveAttribute("data-moves", "ruld");
  const overflow = await frame.locator("html").evaluate((root) => [root.scrollWidth - 320, root.scrollHeight - 580]);
  expect(overflow).toEqual([0, 0]);
});
