// Drives the built page through its address, its buttons and its data attributes.

import { boardText } from "./board.js";
import { withSite, withTab } from "./browser.js";
import { verify } from "./verify.js";
import { workerMemory } from "./worker-memory.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./sets.js").Case} Case
 * @typedef {"auto" | "small" | "large"} Tables
 */

const ROUTE = "[data-moves]";
const PROVEN_ROUTE = '[data-moves][data-optimal="true"]';

/** Far longer than any table or search of the benchmark takes. */
const PATIENCE_MS = 600_000;

/**
 * Lends the page in a new browser.
 * @template T
 * @param {Board} goal
 * @param {Tables} tables
 * @param {(page: SolverPage) => Promise<T>} use
 */
export function withPage(goal, tables, use) {
  return withSite((site) => withTab((tab) => use(new SolverPage(tab, site, goal, tables))));
}

class SolverPage {
  /**
   * @param {import("@playwright/test").Page} tab
   * @param {string} site
   * @param {Board} goal
   * @param {Tables} tables
   */
  constructor(tab, site, goal, tables) {
    this.tab = tab;
    this.site = site;
    this.goal = goal;
    this.tables = tables;
  }

  /**
   * After the first, only the fragment changes, so the worker keeps its tables.
   * @param {Case} known
   */
  async show({ board }) {
    const text = boardText(board);
    await this.tab.goto(`${this.site}#board=${text}&goal=${boardText(this.goal)}&tables=${this.tables}`);
    await this.appearance(`[data-board="${text}"]`);
    await this.tab.locator(ROUTE).waitFor({ state: "detached" });
  }

  /** @param {string} name */
  button(name) {
    return this.tab.getByRole("button", { name, exact: true });
  }

  /**
   * Watches from inside the page: polling would take time from the worker, and be late.
   * @param {string} selector
   * @returns {Promise<number>} the seconds since the page was opened
   */
  appearance(selector) {
    return this.tab.evaluate(
      ({ selector, patience }) =>
        new Promise((resolve, reject) => {
          const observer = new MutationObserver(look);
          const timer = setTimeout(() => reject(new Error(`The page never showed ${selector}.`)), patience);
          function look() {
            if (!document.querySelector(selector)) return;
            observer.disconnect();
            clearTimeout(timer);
            resolve(performance.now() / 1000);
          }
          observer.observe(document, { subtree: true, childList: true, attributes: true });
          look();
        }),
      { selector, patience: PATIENCE_MS },
    );
  }

  /** Presses Solve and waits for the first route. */
  async solve() {
    const pressed = await this.button("Solve").evaluate((/** @type {HTMLElement} */ button) => {
      const now = performance.now() / 1000;
      button.click();
      return now;
    });
    const shown = await this.appearance(ROUTE);
    return { secondsSincePress: shown - pressed, secondsSinceOpening: shown };
  }

  /**
   * Lets the search run, pressing Keep going whenever it rests, until a proof or for so long.
   * @param {number} [seconds]
   */
  async keepGoing(seconds = PATIENCE_MS / 1000) {
    const end = performance.now() + seconds * 1000;
    while (performance.now() < end && (await this.tab.locator(PROVEN_ROUTE).count()) === 0) {
      if (await this.button("Keep going").isVisible()) await this.button("Keep going").click();
      await this.tab.waitForTimeout(Math.min(500, end - performance.now()));
    }
  }

  /**
   * The route on screen, verified.
   * @param {Case} known
   * @returns {Promise<import("./verify.js").Answer>}
   */
  async answer(known) {
    const data = await this.tab.locator(ROUTE).evaluate((route) => ({ ...route.dataset }));
    const answer = {
      moves: data.moves ?? "",
      optimal: data.optimal === "true",
      lowerBound: Number(data.lowerBound),
      seconds: Number(data.seconds),
    };
    verify(known, this.goal, answer);
    return answer;
  }

  workerBytes() {
    return workerMemory(this.tab);
  }
}

/**
 * Solves a set on one page, once its tables are ready.
 * @param {import("./sets.js").BoardSet} set
 * @param {"small" | "large"} tables
 */
export function solveInPage({ goal, cases }, tables) {
  return withPage(goal, tables, async (page) => {
    await page.show(cases[0]);
    const tableSeconds = await page.appearance(`[data-tables="${tables}"]`);
    const answers = [];
    for (const known of cases) {
      await page.show(known);
      await page.solve();
      answers.push(await page.answer(known));
    }
    return { answers, tableSeconds, workerBytes: await page.workerBytes() };
  });
}
