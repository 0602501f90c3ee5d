// Runs the chosen sections. `scripts/bench` builds what they need first.

import { lastRelease, thisBuild } from "./lib/builds.js";
import { describeMachine } from "./lib/machine.js";
import { options, refuse } from "./lib/options.js";
import { note, table } from "./lib/report.js";
import { SECTIONS } from "./sections/index.js";

const HELP = `usage: scripts/bench [SECTION]… [--boards N] [--seed TEXT] [--beside-release] [--build-only]

Prints Markdown tables, for every section unless some are named. A wrong answer fails the run.
SLIDESTAR_BOARDS names the folder of published boards, and SLIDESTAR_IMAGES that of real pictures.

  --boards N        take the first N boards of each set
  --seed TEXT       draw other random boards
  --beside-release  measure the last release too
  --build-only      build what the sections need, and measure nothing

Sections:
${SECTIONS.map(({ name, title }) => `  ${name.padEnd(13)}${title}`).join("\n")}`;

const named = options.sections.map(
  (name) => SECTIONS.find((section) => section.name === name) ?? refuse(`There is no section '${name}'.`),
);
const chosen = named.length > 0 ? named : SECTIONS;
const needs = new Set(options.help ? [] : chosen.flatMap((section) => section.needs));

if (options.printNeeds) console.log([...(options.besideRelease ? ["release"] : []), ...needs].join(" "));
else if (options.help) console.log(HELP);
else if (!options.buildOnly) await runSections();

async function runSections() {
  const builds = options.besideRelease ? [lastRelease(), thisBuild()] : [thisBuild()];
  note(`Machine: ${describeMachine(needs)}.`);
  note(`One thread unless stated. Random boards have seed ${options.seed}.`);
  if (options.boards) note(`Each set is cut to its first ${options.boards}.`);
  for (const { name, title, run } of chosen) {
    const start = performance.now();
    note(`### ${title}`);
    try {
      const columns = [];
      for (const build of builds) columns.push({ name: build.name, figures: await run(build) });
      table(columns);
    } catch (error) {
      // The other sections' figures are still worth their minutes.
      note(`**Failed.** ${/** @type {Error} */ (error).message}`);
      process.exitCode = 1;
    }
    console.error(`==> ${name} took ${Math.ceil((performance.now() - start) / 1000)} s`);
  }
}
