import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { withSite, withTab } from "../lib/browser.js";
import { measureCommand } from "../lib/command.js";
import { options } from "../lib/options.js";
import { bytes, count, note, seconds } from "../lib/report.js";
import { median } from "../lib/statistics.js";

const PHOTOS_TIMED = 9;

/** The kinds of training/benchmark_pictures.py that show a board. */
const KINDS = {
  numbers: "Numbers",
  letters: "Letters",
  colours: "Colours",
  screenshots: "Picture puzzles alone, 3×3 to 5×5",
  large: "Picture puzzles alone, 6×6 and 7×7",
  photos: "Picture puzzles alone, photographed in perspective",
  given: "Picture puzzles with their finished picture",
};

/**
 * @typedef {{ file: string, board: string, finished?: string, kind?: string }} Picture
 * @typedef {Picture & { isRight: boolean, isFound: boolean, isFlagged: boolean }} Outcome
 */

/**
 * The rows of a folder's index.tsv, with whole paths.
 * @param {string} folder
 * @returns {Picture[]}
 */
function picturesIn(folder) {
  const lines = readFileSync(join(folder, "index.tsv"), "utf8").split("\n").filter(Boolean);
  const [names, ...rows] = lines.map((line) => line.split("\t"));
  return rows.map((row) => {
    const { file, board, finished, kind } = Object.fromEntries(names.map((name, index) => [name, row[index]]));
    return { file: join(folder, file), board, finished: finished && join(folder, finished), kind };
  });
}

/** @param {string[]} flags of training/benchmark_pictures.py */
function synthetic(flags) {
  const folder = mkdtempSync(join(tmpdir(), "pictures-"));
  execFileSync("python", ["training/benchmark_pictures.py", folder, "--seed", options.seed, ...flags]);
  return picturesIn(folder);
}

/**
 * Pieces that the reader takes for look-alikes may stand in each other's places.
 * @param {string} board
 * @param {number[][]} alike
 */
const withoutLookAlikes = (board, alike) =>
  board.replace(/\d+/g, (tile) => String(alike.find((tiles) => tiles.includes(Number(tile)))?.[0] ?? tile));

/**
 * A board with a parking slot is listed with a row for the slot. It is right if the tile beside the slot is parked.
 * @param {string} program
 * @param {Picture} picture
 * @returns {Outcome}
 */
function scan(program, picture) {
  const flags = ["scan", picture.file, "--json", ...(picture.finished ? ["--solved", picture.finished] : [])];
  const { board, unsure, alike = [] } = JSON.parse(measureCommand(program, flags).stdout);
  const truth = picture.board.replace(/^0(,#)+\/1,/, "0,");
  const isRight = withoutLookAlikes(board ?? "", alike) === withoutLookAlikes(truth, alike);
  return { ...picture, isRight, isFound: board !== null, isFlagged: unsure.length > 0 };
}

/**
 * @param {string} name
 * @param {Outcome[]} outcomes
 * @returns {import("./index.js").Figure[]}
 */
function judged(name, outcomes) {
  const unflagged = outcomes.filter(({ isRight, isFound, isFlagged }) => !isRight && isFound && !isFlagged);
  return [
    [`${name}: right, of ${outcomes.length}`, outcomes.filter(({ isRight }) => isRight).length, count],
    ["Right and sure", outcomes.filter(({ isRight, isFlagged }) => isRight && !isFlagged).length, count],
    ["Wrong without a flag", unflagged.length, count],
  ];
}

/** @type {import("./index.js").Section} */
export const scanNatively = {
  name: "scan",
  title: "Reading pictures",
  needs: ["command", "picture-maker"],
  async run({ program }) {
    const folder = process.env.SLIDESTAR_IMAGES;
    if (!folder) note("The real pictures are skipped, since SLIDESTAR_IMAGES is not set.");
    const real = folder ? picturesIn(folder).filter((picture) => picture.board) : [];
    const outcomes = synthetic(["--boards", String(options.boards ?? 200)]).map((picture) => scan(program, picture));
    const ofKind = (/** @type {string} */ kind) => outcomes.filter((outcome) => outcome.kind === kind);
    const empty = ofKind("none");
    return [
      ...(folder ? judged("Real pictures", real.map((picture) => scan(program, picture))) : []),
      ...Object.entries(KINDS).flatMap(([kind, name]) => judged(name, ofKind(kind))),
      [`Boards found in ${empty.length} pictures without one`, empty.filter(({ isFound }) => isFound).length, count],
    ];
  },
};

/** Runs in the worker before its own code, and reports the size of its wasm memory with each answer. */
const MEMORY_PROBE = `
  const instantiate = WebAssembly.instantiateStreaming;
  const post = self.postMessage.bind(self);
  WebAssembly.instantiateStreaming = async (...parts) => {
    const made = await instantiate(...parts);
    self.postMessage = (message) => {
      new BroadcastChannel("memory").postMessage(made.instance.exports.memory.buffer.byteLength);
      post(message);
    };
    return made;
  };`;

/** @type {import("./index.js").Section} */
export const scanInPage = {
  name: "scan-page",
  title: "Reading pictures in the page",
  needs: ["page", "picture-maker"],
  async run({ site }) {
    const ofKind = (/** @type {string[]} */ ...flags) => synthetic(["--boards", String(PHOTOS_TIMED), "--kinds", ...flags]);
    const sets = [
      { name: "A 12-megapixel photo of numbers", pictures: ofKind("numbers", "--as-photos") },
      { name: "A screenshot of a picture puzzle alone", pictures: ofKind("screenshots") },
    ];
    /** @type {import("./index.js").Figure[]} */
    const figures = [];
    let mostBytes = 0;
    await withSite(site, (address) =>
      withTab(async (tab) => {
        await tab.exposeFunction("hearMemory", (/** @type {number} */ size) => (mostBytes = Math.max(mostBytes, size)));
        await tab.context().route(/\/scanner\.js/, async (route) => {
          const response = await route.fetch();
          await route.fulfill({ response, body: MEMORY_PROBE + (await response.text()) });
        });
        await tab.goto(address);
        await tab.evaluate('void (window.memory = Object.assign(new BroadcastChannel("memory"), { onmessage: (event) => hearMemory(event.data) }))');
        await tab.locator("[data-tables]").waitFor();
        for (const { name, pictures } of sets) {
          const waits = [];
          for (const { file } of pictures) {
            await tab.getByRole("link", { name: "Solve my puzzle" }).click();
            const start = performance.now();
            await tab.getByLabel("Photo of the puzzle").setInputFiles(file);
            // This looks at every frame. A locator would look only twice a second.
            await tab.waitForFunction(() => globalThis.document.querySelector("[data-scanned], .corner-editor, .which"));
            waits.push((performance.now() - start) / 1000);
          }
          figures.push([`${name}, from choosing the file to the reading: the median of ${waits.length}`, median(waits), seconds]);
        }
      }),
    );
    if (mostBytes === 0) throw new Error("The reader's memory was not measured.");
    const files = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((file) => file.includes("scanner"));
    const weight = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);
    return [
      ...figures,
      ["The reader's wasm memory, and 48 MB for the decoded photo", mostBytes + 48e6, bytes],
      ["The reader's code and networks, gzipped", weight, bytes],
    ];
  },
};
