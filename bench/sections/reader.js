import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { boardText, goalBoard, square, withFirstTilesSwapped } from "../lib/board.js";
import { measureCommand, runCommand } from "../lib/command.js";
import { atMost, bytes, count, figure, figures, note, seconds, table, times } from "../lib/report.js";
import { random100 } from "../lib/sets.js";

const COUNTS = [100_000, 1_000_000];

/** Linear time gives 1, and quadratic time 10. */
const MOST_SLOWDOWN = 1.5;

/** @type {Record<string, (text: string) => string>} */
const FORMS = {
  "One a line": (text) => text,
  Grids: (text) => `${text.replaceAll(",", " ").replaceAll("/", "\n")}\n`,
};

/** @type {import("./index.js").Section} */
export const reader = {
  name: "reader",
  title: "Reading many boards",
  needs: ["command"],
  async run() {
    note("The boards are unsolvable 4×4s, so that no time goes to searching.");
    const unsolvable = random100().cases.map(({ board }) => boardText(withFirstTilesSwapped(board)));
    const rows = [];
    const targets = [];
    for (const [form, write] of Object.entries(FORMS)) {
      const texts = unsolvable.map(write);
      const paces = [];
      for (const length of COUNTS) {
        const boards = Array.from({ length }, (_, index) => texts[index % texts.length]);
        const { lines, wallSeconds, peakBytes } = runCommand(boards, {});
        if (lines.some((line) => line !== "unsolvable")) throw new Error("An unsolvable board got a route.");
        rows.push([
          form,
          count(length),
          bytes(length * (texts[0].length + 1)),
          seconds(wallSeconds),
          bytes(peakBytes),
        ]);
        paces.push(wallSeconds / length);
      }
      targets.push(
        atMost(
          `${form}: time a board, the long input over the short`,
          paces[1] / paces[0],
          MOST_SLOWDOWN,
          times,
        ),
      );
    }
    table(["Form", "Boards", "Input", "Whole run", "Peak memory"], rows);
    figures(targets);
  },
};

/** @type {import("./index.js").Section} */
export const refusals = {
  name: "refusals",
  title: "Refusing input that is past a limit",
  needs: ["command"],
  async run() {
    const board = "2 3 4 1 5 0 7 6 8\n";
    const tooLong = Buffer.alloc(100e6, board);
    const file = join(tmpdir(), "too-long.txt");
    writeFileSync(file, tooLong);
    const trials = [
      { work: "A file of 100 MB", flags: [file], input: "", cause: /64 MB/ },
      { work: "100 MB on standard input", flags: [], input: tooLong, cause: /64 MB/ },
      {
        work: "An 11×11 board",
        flags: [],
        input: boardText(goalBoard(square(11), "blank-last")),
        cause: /10×10/,
      },
      { work: "One line of 30 million cells", flags: [], input: Buffer.alloc(60e6, "1 "), cause: /10×10/ },
      {
        work: "The moves `R999999999`",
        flags: ["check", "-", "--moves", "R999999999"],
        input: board,
        cause: /limit/,
      },
    ];
    figures(
      trials.flatMap(({ work, flags, input, cause }) => {
        const { status, stderr, wallSeconds, peakBytes } = measureCommand(flags, input);
        if (status !== 2 || !cause.test(stderr)) {
          throw new Error(`${work} was not refused for its size. Status ${status}: ${stderr.slice(0, 200)}`);
        }
        return [atMost(work, wallSeconds, 1, seconds), figure("Its peak memory", bytes(peakBytes))];
      }),
    );
  },
};
