// Fails when what a first visit to the built site fetches is over its budget.

import { weighFirstVisit } from "./first-visit.js";

/** In gzipped bytes. What does not fit has to load on first use: do not raise it. */
const BUDGET = 900_000;

const { files, bytes } = await weighFirstVisit();
console.log(
  `A first visit fetches ${Math.ceil(bytes / 1000)} kB gzipped in ${files.length} requests; ` +
    `the budget is ${BUDGET / 1000} kB.`,
);
if (bytes > BUDGET) {
  console.table(files.toSorted((a, b) => b.bytes - a.bytes));
  process.exitCode = 1;
}
