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

/** Ample for the worker to end its slice of work. */
const RESTING_MS = 1000;

/**
 * Lends a built site in a new browser.
 * @template T
 * @param {string} folder
 * @param {Board} goal
 * @param {Tables} tables
 * @param {(page: SolverPage) => Promise<T>} use
 */
export function withPage(folder, goal, tables, use) {
  return withSite(folder, (site) => withTab((tab) => use(new SolverPage(tab, site, goal, tables))));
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

  /** @param {Board} board */
  linkTo(board) {
    return `${this.site}#board=${boardText(board)}&goal=${boardText(this.goal)}&tables=${this.tables}`;
  }

  /**
   * After the first, only the fragment changes, so the worker keeps its tables.
   * @param {Case} known
   */
  async show({ board }) {
    await this.tab.goto(this.linkTo(board));
    await this.appearance(`[data-board="${boardText(board)}"]`);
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

  /**
   * Presses a button, and gives the seconds until what it brings is there.
   * @param {string} name
   * @param {string} selector
   */
  async press(name, selector) {
    const button = await this.button(name).elementHandle();
    // The watch begins first, so that a quick answer is not timed by the round trip to the browser.
    const [shown, pressed] = await Promise.all([
      this.appearance(selector),
      button.evaluate((/** @type {HTMLElement} */ button) => {
        const now = performance.now() / 1000;
        button.click();
        return now;
      }),
    ]);
    if (shown < pressed) throw new Error(`The page showed ${selector} before ${name} was pressed.`);
    return shown - pressed;
  }

  /** Presses Solve and waits for the first route. */
  solve() {
    return this.press("Solve", ROUTE);
  }

  /** Presses Solve and waits for the proof. */
  prove() {
    return this.press("Solve", PROVEN_ROUTE);
  }

  /**
   * Proves one board after another from inside the page, so that neither the page nor its worker rests between them.
   * @param {Case[]} cases
   */
  async proveInTurn(cases) {
    const { routes, wallSeconds } = await this.tab.evaluate(
      async ({ boards, provenRoute }) => {
        /** @type {(find: () => Element | null | undefined) => Promise<HTMLElement>} */
        const shown = (find) =>
          new Promise((resolve) => {
            const observer = new MutationObserver(look);
            function look() {
              const found = find();
              if (!(found instanceof HTMLElement)) return;
              observer.disconnect();
              resolve(found);
            }
            observer.observe(document, { subtree: true, childList: true, attributes: true });
            look();
          });
        const began = performance.now();
        const routes = [];
        for (const { link, text } of boards) {
          location.href = link;
          await shown(() => document.querySelector(`main:not(:has([data-moves])) [data-board="${text}"]`));
          (await shown(() => [...document.querySelectorAll("button")].find((button) => button.textContent === "Solve"))).click();
          routes.push({ ...(await shown(() => document.querySelector(provenRoute))).dataset });
        }
        return { routes, wallSeconds: (performance.now() - began) / 1000 };
      },
      { boards: cases.map(({ board }) => ({ link: this.linkTo(board), text: boardText(board) })), provenRoute: PROVEN_ROUTE },
    );
    return { answers: routes.map((data, index) => this.verified(cases[index], data)), wallSeconds };
  }

  /**
   * The route on screen, verified.
   * @param {Case} known
   * @returns {Promise<import("./verify.js").Answer>}
   */
  async answer(known) {
    return this.verified(known, await this.tab.locator(ROUTE).evaluate((route) => ({ ...route.dataset })));
  }

  /**
   * @param {Case} known
   * @param {Record<string, string | undefined>} data of a route's element
   */
  verified(known, data) {
    const answer = {
      moves: data.moves ?? "",
      optimal: data.optimal === "true",
      lowerBound: Number(data.lowerBound),
      seconds: Number(data.seconds),
    };
    verify(known, this.goal, answer);
    return answer;
  }

  /** Rests any search first: asking the debugger about a busy worker can crash the tab. */
  async workerBytes() {
    await this.button("Cancel").evaluateAll((buttons) =>
      buttons.forEach((button) => /** @type {HTMLElement} */ (button).click()),
    );
    await this.tab.waitForTimeout(RESTING_MS);
    return workerMemory(this.tab);
  }
}
