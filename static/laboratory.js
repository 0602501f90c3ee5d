// Loads the search laboratory, a wasm program that lies beside this script.

/** @type {Promise<{ open: (...details: unknown[]) => Promise<() => void> }> | undefined} */
let started;

/**
 * Shows the laboratory, and gives the function that closes it.
 * @param {unknown[]} details as `open` in src/bin/lab.rs takes them
 */
export async function laboratory(...details) {
  started ??= import(new URL("lab.js", import.meta.url).href).then(async (program) => {
    await program.default();
    return program;
  });
  return (await started).open(...details);
}
