// The builds that are measured. `scripts/bench` makes them.

import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ name: string, program: string, site: string }} Build */

/** @type {(name: string, checkout: string) => Build} */
const buildIn = (name, checkout) => ({
  name,
  program: join(checkout, "target/release/slidestar"),
  site: join(checkout, "dist"),
});

export const thisBuild = () => buildIn("This build", fileURLToPath(new URL("../..", import.meta.url)));

export function lastRelease() {
  const checkout = process.env.RELEASE_CHECKOUT;
  if (!checkout) throw new Error("RELEASE_CHECKOUT is not set. Run the benchmark through scripts/bench.");
  return buildIn("The last release", checkout);
}
