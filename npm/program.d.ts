// scripts/pack writes program.js.

/** The worker's source text. */
export const script: string;

/** The solver, gzipped and in base 64. */
export const wasm: string;
