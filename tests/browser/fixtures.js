// Serves dist/ under a sub-path, and names the parts of the page as a user finds them.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { DIST } from "../../scripts/lib/site.js";

export { expect };

export const GOAL = "1,2,3/4,5,6/7,8,0";
/** Three moves from the goal: 4 up, 7 left, 8 left. */
export const NEAR = "1,2,3/0,5,6/4,7,8";
/** The sample of POJ 1077, 19 moves from the goal. */
export const JUDGE = "2,3,4/1,5,0/7,6,8";
/** One of the boards that need 80 moves, the most of any 4×4. */
export const HARDEST = "0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1";
/** The letter toy as it is sold, and finished. The two are 26 moves apart. */
export const RATE = "R,A,T,E/Y,O,U,R/M,I,N,D/P,L,A,0";
export const RATE_GOAL = "R,A,T,E/Y,O,U,R/M,I,N,D/P,A,L,0";

const SUB_PATH = "/some/folder";
const IN_PLAY = ["New game", "My games", "Today's puzzle"];

/** The board after the blank's moves, worked out apart from the product. */
export function replay(board, moves) {
  const rows = board.split("/").map((row) => row.split(","));
  let y = rows.findIndex((row) => row.includes("0"));
  let x = rows[y].indexOf("0");
  for (const move of moves) {
    const [dx, dy] = { u: [0, -1], d: [0, 1], l: [-1, 0], r: [1, 0] }[move];
    [rows[y][x], rows[y + dy][x + dx]] = [rows[y + dy][x + dx], "0"];
    [x, y] = [x + dx, y + dy];
  }
  return rows.join("/");
}

/** The usual goal of a square board. */
export function goalOf(side) {
  const row = (y) => Array.from({ length: side }, (_, x) => (y * side + x + 1) % (side * side));
  return Array.from({ length: side }, (_, y) => row(y)).join("/");
}

/** A square board after a long walk of the blank, the same on every run. */
export function scrambled(side, steps = 20_000) {
  let [x, y, state, moves] = [side - 1, side - 1, 1, ""];
  while (moves.length < steps) {
    state = (state * 48271) % 2147483647;
    const [move, dx, dy] = [["u", 0, -1], ["d", 0, 1], ["l", -1, 0], ["r", 1, 0]][state % 4];
    if (Math.min(x + dx, y + dy) < 0 || Math.max(x + dx, y + dy) >= side) continue;
    [x, y, moves] = [x + dx, y + dy, moves + move];
  }
  return replay(goalOf(side), moves);
}

/** The distance of every position that can reach `goal`, by breadth-first search, out to `depth` moves. */
export function distancesTo(goal, depth = Infinity) {
  const distances = new Map([[goal, 0]]);
  for (const [board, distance] of distances) {
    if (distance === depth) break;
    for (const next of neighbours(board)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

export function neighbours(board) {
  const rows = board.split("/").map((row) => row.split(","));
  const y = rows.findIndex((row) => row.includes("0"));
  const x = rows[y].indexOf("0");
  const open = { u: y > 0, d: y < rows.length - 1, l: x > 0, r: x < rows[0].length - 1 };
  return [..."udlr"].filter((move) => open[move]).map((move) => replay(board, move));
}

/** The blank's moves along a shortest route. */
export function shortestRoute(board, distances) {
  if (distances.get(board) === 0) return "";
  const next = neighbours(board).find((other) => distances.get(other) === distances.get(board) - 1);
  const shift = next.split(/[,/]/).indexOf("0") - board.split(/[,/]/).indexOf("0");
  const move = Math.abs(shift) === 1 ? (shift < 0 ? "l" : "r") : shift < 0 ? "u" : "d";
  return move + shortestRoute(next, distances);
}

/** The records that a release with this version of the format stored. */
export const storedSample = (version) =>
  JSON.parse(readFileSync(new URL(`../stored/version-${version}.json`, import.meta.url), "utf8"));

export class App {
  constructor(page, address) {
    this.page = page;
    this.address = address;
    this.board = page.locator("[data-board]");
    this.route = page.locator("[data-moves]");
    this.provenRoute = page.locator('[data-moves][data-optimal="true"]');
    this.status = page.getByRole("status");
    this.count = page.getByText(/^Moves \d+$/);
    this.dialog = page.getByRole("dialog");
    this.textBox = page.getByRole("textbox", { name: "Board", exact: true });
    this.heading = page.getByRole("main").getByRole("heading", { level: 2 }).first();
    this.instruction = page.locator("[data-instruction]");
  }

  async open(fragment = "") {
    await this.page.goto(fragment ? `${this.address}#${fragment}` : this.address);
    await expect(this.board).toBeVisible();
  }

  /** Fills storage from a page of the same origin that is not the game. A record is a text, or else becomes JSON. */
  async store(records, storage = "localStorage") {
    await this.page.goto(`${this.address}icon.svg`);
    await this.page.evaluate(
      ([records, storage]) => {
        for (const [key, record] of Object.entries(records)) {
          window[storage].setItem(key, typeof record === "string" ? record : JSON.stringify(record));
        }
      },
      [records, storage],
    );
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tile(number) {
    return this.page.getByRole("button", { name: new RegExp(`^Tile ${number}\\b`) });
  }

  panel(name) {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** A cell of the draft's board, or of its goal, counted from 1. */
  cell(row, column, side = "Yours now") {
    return this.page.getByRole("group", { name: side }).getByRole("button", { name: `Row ${row}, column ${column}:` });
  }

  async centreOf(number) {
    const box = await this.tile(number).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  position() {
    return this.board.getAttribute("data-board");
  }

  async shows(board) {
    await expect(this.board).toHaveAttribute("data-board", board);
  }

  /** "Is this right?" has this board, and this goal if one is named. */
  async drafts(board, goal) {
    await expect(this.page.locator("[data-scanned]")).toHaveAttribute("data-scanned", board);
    if (goal) await expect(this.page.locator("[data-goal]")).toHaveAttribute("data-goal", goal);
  }

  async instructs(words) {
    await expect(this.instruction).toHaveAttribute("data-instruction", words);
  }

  /** Opens a link, and follows its route on a real puzzle. */
  async follow(fragment) {
    await this.open(fragment);
    await this.solve();
    await this.button("Follow along on a real puzzle").click();
  }

  /** A browser that is being driven never hides a tab, so this tells the page what one would. */
  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperties(document, {
        hidden: { value: hidden, configurable: true },
        visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
      });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Goes to a control by the Tab key, and presses Enter. A name is that of a button. */
  async pressByKeys(target) {
    const control = typeof target === "string" ? this.button(target) : target;
    const hasFocus = () => control.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < 60 && !(await hasFocus()); tabs += 1) await this.page.keyboard.press("Tab");
    await expect(control).toBeFocused();
    await this.page.keyboard.press("Enter");
  }

  /** Gives the proven route up to 16 cells, where a proof is sure to come, and the first route above that. */
  async solve() {
    const cells = (await this.position()).split(/[,/]/).length;
    await this.button("Solve").click();
    return (cells <= 16 ? this.provenRoute : this.route).getAttribute("data-moves");
  }

  async length() {
    return (await this.route.getAttribute("data-moves")).length;
  }

  place(name) {
    return this.page.getByRole("navigation").getByRole("link", { name, exact: true });
  }

  /** Presses a button of Play or of Learn, from wherever the page is. */
  async choose(name) {
    await this.place(IN_PLAY.includes(name) ? "Play" : "Learn").click();
    await this.button(name).click();
  }

  /** Opens the one of the earlier games whose entry begins with `name`. */
  async resume(name) {
    await this.choose("My games");
    await this.dialog.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  }

  /** Turns the coach, or a checkbox of the settings, on or off. */
  async toggle(name) {
    if (name === "Coach") {
      await this.place("Learn").click();
      await this.page.getByRole("button", { name: /^(Coach me|Stop coaching)$/ }).click();
      await this.place("Play").click();
    } else {
      await this.button("Settings").click();
      await this.page.getByRole("checkbox", { name }).click();
      await this.page.keyboard.press("Escape");
    }
  }

  async check(moves) {
    await this.choose("Check an answer");
    await this.page.getByRole("textbox").fill(moves);
    await this.button("Check").click();
  }

  async usePicture(buffer, mimeType = "image/jpeg") {
    await this.button("Settings").click();
    await this.page.getByLabel("Put a picture on the tiles").setInputFiles({ name: "photo", mimeType, buffer });
    await expect(this.dialog).toBeHidden();
  }

  /** A JPEG whose quarters are red and lime above, and blue and yellow below, between black side bars. */
  async photo({ bars = 0 } = {}) {
    const address = await this.page.evaluate((bars) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 400 + 2 * bars, height: 400 });
      const context = canvas.getContext("2d");
      for (const [index, colour] of ["red", "lime", "blue", "yellow"].entries()) {
        context.fillStyle = colour;
        context.fillRect(bars + (index % 2) * 200, (index >> 1) * 200, 200, 200);
      }
      return canvas.toDataURL("image/jpeg");
    }, bars);
    return Buffer.from(address.split(",")[1], "base64");
  }

  /** Slides tiles by the arrow keys, given the blank's moves. */
  async play(moves) {
    const keys = { u: "ArrowDown", d: "ArrowUp", l: "ArrowRight", r: "ArrowLeft" };
    for (const move of moves) await this.page.keyboard.press(keys[move]);
  }

  /** Types into the text box of Solve my puzzle. */
  async type(text) {
    await this.place("Solve my puzzle").click();
    await this.button("Type it in").click();
    await this.textBox.fill(text);
  }

  /** Types a board, and makes it the game in play. */
  async enter(text) {
    await this.type(text);
    await this.button("Play it on the screen").click();
  }
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  /** `site.missing` is a pattern of files to answer with 404. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const files = sirv(DIST, { dev: true });
    const site = { missing: null };
    const server = createServer((request, response) => {
      if (!request.url.startsWith(`${SUB_PATH}/`) || site.missing?.test(request.url)) {
        response.writeHead(404).end();
        return;
      }
      request.url = request.url.slice(SUB_PATH.length);
      files(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    site.address = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;
    await use(site);
    server.closeAllConnections();
    server.close();
  },

  /** Any test fails if the page panics or asks for something outside its own folder. */
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on("console", (message) => message.text().includes("panicked") && faults.push(message.text()));
    const isOwn = (address) => address.startsWith(site.address) || address.startsWith("blob:");
    page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    await use(new App(page, site.address));
    expect(faults).toEqual([]);
  },
});
