// The shared scenario in a stock Firefox, which Puppeteer drives over WebDriver BiDi.

import { after, before } from "node:test";
import puppeteer from "puppeteer-core";
import { describePlaying, PATIENCE_MS, WINDOW } from "../cross-browser/scenario.js";

let browser;

before(async () => {
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    timeout: PATIENCE_MS,
  });
});

after(() => browser?.close());

describePlaying("Firefox", async () => {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.setViewport(WINDOW);
  return {
    visit: (address) => page.goto(address),
    reload: () => page.reload(),
    back: () => page.evaluate(() => history.back()),
    find: (xpath) => page.waitForSelector(`xpath/${xpath}`),
    click: (xpath) => page.locator(`xpath/${xpath}`).click(),
    pressLeftArrow: () => page.keyboard.press("ArrowLeft"),
    type: (text) => page.keyboard.type(text),
    evaluate: (script) => page.evaluate(script),
    close: () => context.close(),
  };
});
