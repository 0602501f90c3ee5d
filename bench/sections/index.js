// Every section, in the order of a full run. A new one is a file here and a line below.

import beamMemory from "./beam-memory.js";
import eightPuzzle from "./eight-puzzle.js";
import firstRoute from "./first-route.js";
import firstVisit from "./first-visit.js";
import hardest from "./hardest.js";
import largeTables from "./large-tables.js";
import native from "./native.js";
import page from "./page.js";
import { nativeProofs, pageProofs } from "./proofs.js";
import { nativeRoutes, pageRoutes } from "./routes.js";
import shapes from "./shapes.js";
import timeLimit from "./time-limit.js";

/**
 * @typedef {"command" | "page" | "native-peer" | "wasm-peer"} Need What `scripts/bench` builds.
 * @typedef {{ name: string, title: string, needs: Need[], run: () => Promise<void> }} Section
 */

/** @type {Section[]} */
export const SECTIONS = [
  native,
  page,
  largeTables,
  hardest,
  eightPuzzle,
  shapes,
  firstVisit,
  firstRoute,
  timeLimit,
  nativeRoutes,
  pageRoutes,
  nativeProofs,
  pageProofs,
  beamMemory,
];
