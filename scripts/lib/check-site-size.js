// Fails when the built site is too heavy.

import { gzippedSiteSize, SITE_LIMIT } from "./site.js";

const size = gzippedSiteSize();
console.log(`The site is ${Math.ceil(size / 1000)} kB gzipped; the limit is ${SITE_LIMIT / 1000} kB.`);
if (size > SITE_LIMIT) process.exitCode = 1;
