// The benchmark's command line.

import { parseArgs } from "node:util";

function parse() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        boards: { type: "string" },
        seed: { type: "string" },
        "beside-release": { type: "boolean" },
        "build-only": { type: "boolean" },
        help: { type: "boolean", short: "h" },
        "print-needs": { type: "boolean" },
      },
    });
    if (values.boards !== undefined && !/^[1-9]\d*$/.test(values.boards)) {
      throw new Error(`--boards takes a whole number above 0, not '${values.boards}'`);
    }
    return {
      sections: positionals,
      boards: values.boards === undefined ? undefined : Number(values.boards),
      seed: values.seed ?? "1",
      besideRelease: values["beside-release"],
      buildOnly: values["build-only"],
      help: values.help,
      printNeeds: values["print-needs"],
    };
  } catch (error) {
    return refuse(/** @type {Error} */ (error).message);
  }
}

/**
 * @param {string} reason
 * @returns {never}
 */
export function refuse(reason) {
  console.error(`error: ${reason}\nSee scripts/bench --help.`);
  process.exit(2);
}

export const options = parse();
