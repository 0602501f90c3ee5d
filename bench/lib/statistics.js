// Summaries of a list of measurements.

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const mean = (values) => sum(values) / values.length;

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return mean([sorted[Math.floor(middle)], sorted[Math.ceil(middle)]]);
}

/** @param {{ seconds: number }[]} answers */
export const searchSeconds = (answers) => sum(answers.map((answer) => answer.seconds));

/** @param {{ nodes: number }[]} answers */
export const totalNodes = (answers) => sum(answers.map((answer) => answer.nodes));

/** @param {{ moves: string }[]} answers */
export const meanLength = (answers) => mean(answers.map((answer) => answer.moves.length));
