// The built site in dist/, as the checks and the benchmark need it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** The most that the whole site may weigh, in gzipped bytes. */
export const SITE_LIMIT = 450_000;

/**
 * Each file is compressed by itself, as a web server sends it.
 * @returns {number} bytes
 */
export function gzippedSiteSize() {
  return readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
}
