// What the figures were measured on.

import { execFileSync } from "node:child_process";
import { arch, availableParallelism, cpus, loadavg, totalmem, type } from "node:os";

/** @param {string} program */
const version = (program) => execFileSync(program, ["--version"], { encoding: "utf8", stdio: "pipe" }).trim();

/** @param {Set<import("../sections/index.js").Need>} needs */
export function describeMachine(needs) {
  return [
    `${cpus()[0]?.model.trim() ?? "Unknown processor"}, ${availableParallelism()} cores`,
    `${Math.round(totalmem() / 2 ** 30)} GiB`,
    `${type()} ${arch()}`,
    ...(needs.has("command") ? [version("rustc")] : []),
    ...(needs.has("page") && process.env.CHROMIUM ? [version(process.env.CHROMIUM)] : []),
    `load ${loadavg()[0].toFixed(1)} at the start`,
  ].join("; ");
}
