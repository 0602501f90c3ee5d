import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  // A page's worker can keep a core busy. But most tests wait much of the time, so even two cores run two.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  timeout: 90_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    // A service worker would answer requests that a test wants to fail. offline.spec.js allows it.
    serviceWorkers: "block",
    launchOptions: { executablePath: chromium },
  },
});
