// What every screen must be: free of axe's faults, unclipped, and with its main parts in sight.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixtures.js";

/** Runs axe on the page as it stands, light and dark. */
export async function expectAccessible(page, where) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // The legacy mode differs only for frames, and opens no second page.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    // The schemes differ in nothing but colour.
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(faults, `${where}, ${colorScheme}`).toEqual([]);
  }
}

/** The page does not scroll sideways, and no heading or control is too narrow for its words. */
export async function expectUnclipped(page, where) {
  // The ring around a chosen cell reaches beyond it on purpose.
  const clipped = await page.locator("html, h1, h2, nav, a, dialog, button:not(.cells *), .file-button").evaluateAll((parts) =>
    parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.outerHTML.slice(0, 120)),
  );
  expect.soft(clipped, `${where}: clipped`).toEqual([]);
}

/** Each part is whole on the screen without scrolling, and nothing lies over its middle. */
export async function expectInSight(parts, where = "") {
  await parts[0].evaluate(() => window.scrollTo(0, 0));
  for (const part of parts) {
    const isInSight = await part.evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const isWhole = left > -1 && top > -1 && right < window.innerWidth + 1 && bottom < window.innerHeight + 1;
      return isWhole && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    });
    expect.soft(isInSight, `${where}: ${part} is in sight`).toBe(true);
  }
}
