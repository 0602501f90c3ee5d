import { withSite, withTab } from "../lib/browser.js";
import { seconds } from "../lib/report.js";
import { median } from "../lib/statistics.js";
import { storeGames } from "../../scripts/lib/stored-games.js";

const VISITS = 9;

/**
 * The time from opening the page to its board, in a browser that holds these games.
 * @param {string} folder
 * @param {number} count
 * @param {number} scanned
 */
function startWith(folder, count, scanned) {
  return withSite(folder, (site) =>
    withTab(async (tab) => {
      await storeGames(tab, site, count, scanned);
      await tab.addInitScript(() => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector("[data-board]")) return;
          document.documentElement.dataset.started = String(performance.now() / 1000);
          observer.disconnect();
        });
        observer.observe(document, { subtree: true, childList: true });
      });
      const waits = [];
      while (waits.length < VISITS) {
        // Without the tab's own record, the page has to find the latest game, as on a new visit.
        await tab.goto(`${site}icon.svg`);
        await tab.evaluate(() => sessionStorage.clear());
        await tab.goto(site);
        waits.push(Number(await tab.locator("[data-started]").getAttribute("data-started")));
      }
      return median(waits);
    }),
  );
}

/** @type {import("./index.js").Section} */
export default {
  name: "many-games",
  title: "Starting the page with many stored games",
  needs: ["page"],
  async run({ site }) {
    return [
      [`From opening the page to its board, with one game: the median of ${VISITS}`, await startWith(site, 1, 0), seconds],
      ["The same with 1,000 games, 200 of them scanned", await startWith(site, 1000, 200), seconds],
    ];
  },
};
