// The built site in dist/, as the checks and the benchmark need it.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import sirv from "sirv";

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

/**
 * Serves a built site on a free port of this machine.
 * @param {string} [folder]
 * @param {Record<string, string>} [headers] added to every answer
 */
export async function serveSite(folder = DIST, headers = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    server,
    address: `http://127.0.0.1:${port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
