// The places, the dialogs, the Back button, and the two languages.

import { JUDGE, NEAR, PHONE, expect, replay, test } from "./fixtures.js";

test("Back closes a dialog, and then leaves in one step", async ({ app, page }) => {
  await app.open(`board=${JUDGE}`);
  await app.play("l");
  for (const name of ["Settings", "New game", "My games"]) {
    await app.button(name).click();
    await expect(app.dialog).toHaveAccessibleName(name);
    await page.goBack();
    await expect(app.dialog).toBeHidden();
  }
  await app.shows(replay(JUDGE, "l"));
  await app.button("Settings").click();
  await app.button("Close").click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

test("Escape closes a dialog, wherever the focus has gone", async ({ app, page }) => {
  await app.open(`board=${JUDGE}`);
  await app.button("Settings").click();
  await page.getByLabel("Language").selectOption("English");
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("Escape");
  await expect(app.dialog).toBeHidden();
});

test("Back from a board that was entered returns to the game before it", async ({ app, page }) => {
  await app.open(`board=${JUDGE}`);
  await app.play("l");
  await app.enter(NEAR);
  await app.shows(NEAR);
  for (const title of ["Is this right?", "Solve my puzzle"]) {
    await page.goBack();
    await expect(app.heading).toHaveText(title);
  }
  await page.goBack();
  await app.shows(replay(JUDGE, "l"));
});

test("the laboratory is two taps away, on an example or on the game in play", async ({ app, page }) => {
  await app.open(`board=${JUDGE}`);
  await app.choose("Race the searches");
  await expect(page.getByText("The race is over")).toBeVisible();
  await page.getByText("Another board").click();
  await app.button("The game in play").click();
  await app.shows(JUDGE);
  await app.button("Iterations").click();
  await expect(app.panel("Search laboratory")).toContainText("Found 19 moves");
});

test("Help lists the keys", async ({ app, page }) => {
  await app.open();
  await page.keyboard.press("?");
  await expect(app.dialog).toContainText("Ctrl+Z");
});

test("a link or the switch chooses the language, and a reload keeps it", async ({ app, page }) => {
  await app.open(`board=${JUDGE}&lang=zh`);
  await app.button("求解").click();
  await expect(app.status).toContainText("19 步");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh");
  await app.button("设置").click();
  await page.getByLabel("语言").selectOption("English");
  await page.keyboard.press("Escape");
  await expect(app.status).toContainText("19 moves");
  await page.reload();
  await expect(app.button("Solve")).toBeVisible();
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 480 } });

  test("Help opens at its top, and nothing speaks of keys", async ({ app, page }) => {
    await app.open(`board=${NEAR}`);
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(/arrow/i);
    await app.choose("Help");
    await expect(app.dialog.getByRole("heading", { name: "Help" })).toBeInViewport({ ratio: 0.99 });
    await expect(app.dialog).not.toContainText(/arrow|Ctrl/i);
  });
});
