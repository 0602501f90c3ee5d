// Many played games in a browser's storage, for the benchmark and the tests.

/** As many as `localStorage` holds with their photos. */
const GAMES_PER_VISIT = 200;

/**
 * Gives the page games of format version 2, which it moves to its database. Game `n` has the id `n`, and the last
 * is the latest. Each is one move from its start, and each scanned one has a photo of its own.
 * @param {import("@playwright/test").Page} tab
 * @param {string} site
 * @param {number} count
 * @param {number} scanned how many of them have a photo
 */
export async function storeGames(tab, site, count, scanned) {
  for (let first = 1; first <= count; first += GAMES_PER_VISIT) {
    await tab.goto(`${site}icon.svg`);
    await tab.evaluate(
      ({ first, last, spacing }) => {
        sessionStorage.clear();
        for (let id = first; id <= last; id++) {
          const tiles = Array.from({ length: 15 }, (_, index) => index + 1);
          for (let place = 0, rest = id; place < 3; place++, rest = Math.floor(rest / 12)) {
            tiles.splice(place, 0, ...tiles.splice(place + (rest % 12), 1));
          }
          const start = [0, 4, 8, 12].map((cell) => [...tiles, 0].slice(cell, cell + 4)).join("/");
          const photo = { width: 800, height: 800, address: `data:image/jpeg;base64,${id}${"A".repeat(70_000)}` };
          const cutout = id % spacing === 0 ? [photo, start] : undefined;
          const play = { start, goal: "blank-last", cutout, pushes: "l", made: 1, handwork: true, dealt: false };
          const timer = { played_at: 1_700_000_000_000 + id, milliseconds: 0, helped: false, finished: false };
          localStorage.setItem(`slidestar.games.${id}`, JSON.stringify({ version: 2, id, ...play, ...timer }));
        }
      },
      { first, last: Math.min(first + GAMES_PER_VISIT - 1, count), spacing: scanned ? count / scanned : count + 1 },
    );
    await tab.goto(site);
    await tab.locator("[data-board]").waitFor();
  }
}
