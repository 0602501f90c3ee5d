import { ALWAYS_PROVEN_CELLS, cellCount, shapeName, SHAPES } from "../lib/board.js";
import { solveNatively } from "../lib/command.js";
import { atMost, figure, figures, seconds } from "../lib/report.js";
import { random } from "../lib/sets.js";
import { median } from "../lib/statistics.js";

/** @type {import("./index.js").Section} */
export default {
  name: "time-limit",
  title: "Every shape above 16 cells under `--time-limit 0.2`",
  needs: ["command"],
  async run() {
    const shapes = SHAPES.filter((shape) => cellCount(shape) > ALWAYS_PROVEN_CELLS);
    const runs = shapes.map(
      (shape) => solveNatively(random(shape, 1), { flags: ["--time-limit", "0.2"] }).wallSeconds,
    );
    const slowest = Math.max(...runs);
    figures([
      figure(
        `One random board from start to exit: the median of ${shapes.length} shapes`,
        seconds(median(runs)),
      ),
      atMost(`The slowest, ${shapeName(shapes[runs.indexOf(slowest)])}`, slowest, 1.5, seconds),
    ]);
  },
};
