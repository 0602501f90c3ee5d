// Every section, in the order of a full run. A new one is a file here and a line below.

import firstVisit from "./first-visit.js";
import { korfInPage, korfNatively } from "./korf.js";
import lesson from "./lesson.js";
import manyGames from "./many-games.js";
import { longProof, proofs } from "./proofs.js";
import pushes from "./pushes.js";
import routes from "./routes.js";
import { scanInPage, scanNatively } from "./scan.js";
import taps from "./taps.js";
import watch from "./watch.js";

/**
 * @typedef {import("../lib/builds.js").Build} Build
 * @typedef {import("../lib/report.js").Figure} Figure
 * @typedef {"command" | "page" | "native-peer" | "wasm-peer" | "picture-maker" | "rehearsal"} Need What `scripts/bench` builds.
 * @typedef {{ name: string, title: string, needs: Need[], run: (build: Build) => Promise<Figure[]> }} Section
 */

/** @type {Section[]} */
export const SECTIONS = [
  korfNatively,
  korfInPage,
  proofs,
  longProof,
  routes,
  pushes,
  firstVisit,
  manyGames,
  taps,
  lesson,
  scanNatively,
  scanInPage,
  watch,
];
