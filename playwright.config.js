import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  // Each page has a worker that keeps a core busy.
  workers: "50%",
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
