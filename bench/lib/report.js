// Markdown on standard output.

/**
 * @typedef {(value: number) => string} Format
 * @typedef {[work: string, value: number, format: Format]} Figure
 */

/** @param {string} text */
export const note = (text) => console.log(`${text}\n`);

/**
 * Prints a row for each figure, and a column for each build.
 * @param {{ name: string, figures: Figure[] }[]} columns each has the same works, in the same order
 */
export function table(columns) {
  const rows = columns[0].figures.map(([work, , format], row) => [
    work,
    ...columns.map(({ figures }) => format(figures[row][1])),
  ]);
  if (rows.length === 0) return;
  const head = [
    ["Work", ...columns.map(({ name }) => name)],
    ["---", ...columns.map(() => "--:")],
  ];
  note([...head, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
}

/** @type {Format} */
const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @type {Format} */
export const seconds = (value) => (value < 0.1 ? `${rounded(value * 1000)} ms` : `${rounded(value)} s`);

/** @type {Format} */
export const count = (value) => Math.round(value).toLocaleString("en");

/** @type {Format} */
export const bytes = (value) => (value < 1e6 ? `${rounded(value / 1e3)} kB` : `${rounded(value / 1e6)} MB`);

/** @type {Format} */
export const percent = (value) => `${rounded(value * 100)}%`;
