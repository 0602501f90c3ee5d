// Puts the npm package's files together. The arguments are the folder of wasm-bindgen's output and that of the package.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [bindings, folder] = process.argv.slice(2);
const read = (/** @type {string} */ path) => readFileSync(path, "utf8");

const script = read(join(bindings, "package.js")) + read("npm/worker.js");
const wasm = readFileSync(join(bindings, "package_bg.wasm.gz"), "base64");
writeFileSync(join(folder, "program.js"), `export const script = ${JSON.stringify(script)};\nexport const wasm = "${wasm}";\n`);

const { name, ...manifest } = JSON.parse(read("npm/package.json"));
const version = /^version = "(.*)"$/m.exec(read("Cargo.toml"))?.[1];
writeFileSync(join(folder, "package.json"), JSON.stringify({ name, version, ...manifest }, null, 2));

for (const file of ["index.js", "index.d.ts", "connection.js"]) copyFileSync(join("npm", file), join(folder, file));
copyFileSync("docs/javascript.md", join(folder, "README.md"));
copyFileSync("LICENSE", join(folder, "LICENSE"));
