// The service worker, the manifest and the content security policy, on a host of the test's own.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { DIST, serveSite } from "../../scripts/lib/site.js";
import { GOAL, JUDGE, replay } from "./fixtures.js";

const REPOSITORY = join(DIST, "..");

/** A wasm section with a one-letter name and no meaning. */
const EMPTY_SECTION = Buffer.from([0, 2, 1, 120]);

const buildIn = (folder) => readdirSync(folder).find((name) => /^app-\w+$/.test(name));

const test = base.extend({
  serviceWorkers: "allow",

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), "slidestar-host-"));
    // As many static hosts do, it lets browsers keep every file, the page too, for ten minutes.
    const site = await serveSite(root, { "Cache-Control": "max-age=600" });

    /** Replaces what is under `path` with the built site, or with a release in which `changed` differs. */
    function publish(path, changed) {
      const folder = join(root, path);
      rmSync(folder, { recursive: true, force: true });
      cpSync(DIST, folder, { recursive: true });
      if (changed) rebuild(folder, changed);
      return { address: site.address + path, build: buildIn(folder), folder };
    }

    await use({ ...site, publish });
    site.stop();
    rmSync(root, { recursive: true });
  },
});

/** Takes a site back to how Trunk left it, changes one wasm file, and runs the build's last step again. */
function rebuild(folder, changed) {
  const build = buildIn(folder);
  for (const file of readdirSync(join(folder, build)).filter((name) => !name.endsWith(".ftl")))
    renameSync(join(folder, build, file), join(folder, file));
  rmSync(join(folder, build), { recursive: true });
  cpSync(join(REPOSITORY, "static/service_worker.js"), join(folder, "service_worker.js"));
  for (const part of changed) {
    appendFileSync(join(folder, { page: `${build}_bg.wasm`, solver: "worker_bg.wasm" }[part]), EMPTY_SECTION);
  }
  execFileSync(join(REPOSITORY, "scripts/lib/stamp-build.sh"), {
    env: { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_SOURCE_DIR: REPOSITORY },
  });
}

/** Opens a release, and waits until it is the one shown and is saved whole. */
async function visit(page, { address, build }) {
  await page.goto("about:blank");
  await page.goto(address);
  await expectBuild(page, build);
  await expect.poll(() => savedBuilds(page, address)).toContain(build);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
    .toBe(`${address}service_worker.js`);
}

async function expectBuild(page, build) {
  await expect(page.locator("[data-board]")).toBeVisible();
  await expect(page.locator("#app-wasm")).toHaveAttribute("href", `./${build}_bg.wasm`);
}

function savedBuilds(page, address) {
  return page.evaluate(async (address) => {
    const builds = [];
    for (const cacheName of await caches.keys()) {
      const saved = await caches.match(address, { cacheName, ignoreVary: true });
      if (saved) builds.push((await saved.text()).match(/(app-\w+)_bg\.wasm/)[1]);
    }
    return builds;
  }, address);
}

/** Leaves the browser nothing but the service worker's copy. */
async function forgetDownloads(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
}

async function goOffline(page, host) {
  host.stop();
  await forgetDownloads(page);
}

async function expectToSolve(page) {
  await page.evaluate((board) => (location.hash = `board=${board}`), JUDGE);
  await expect(page.locator("[data-board]")).toHaveAttribute("data-board", JUDGE);
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  const moves = await page.locator('[data-optimal="true"]').getAttribute("data-moves");
  expect([moves.length, replay(JUDGE, moves)]).toEqual([19, GOAL]);
}

/** Makes the page lose its solver, so that the next Solve has to load one. */
async function crashSolver(page) {
  await expect(page.locator("[data-tables]")).toBeAttached();
  await page.workers()[0].evaluate(() => void setTimeout(() => self.reportError(new Error("crash"))));
  await expect.poll(() => page.workers()).toEqual([]);
}

for (const [path, entry] of [
  ["", ""],
  ["some/folder/", "index.html?from=a-friend"],
]) {
  test(`after one visit, /${path}${entry} opens and solves with the server stopped`, async ({
    page,
    context,
    host,
  }) => {
    const release = host.publish(path);
    await visit(page, release);
    await goOffline(page, host);
    await page.close();

    const later = await context.newPage();
    const failed = [];
    later.on("requestfailed", (request) => failed.push(request.url()));
    await later.goto(`${release.address}${entry}#board=${JUDGE}`);
    await expectToSolve(later);
    await later.getByRole("button", { name: /^Tile 5\b/ }).click();
    await expect(later.locator("[data-board]")).toHaveAttribute("data-board", "2,3,4/1,0,5/7,6,8");
    expect(failed).toEqual([]);
  });
}

for (const [fault, answer] of [
  ["never answers", () => {}],
  ["answers with an error", (_, response) => response.writeHead(503).end()],
]) {
  test(`the saved page opens when the server ${fault}`, async ({ page, host }) => {
    await visit(page, host.publish("game/"));
    host.server.removeAllListeners("request").on("request", answer);
    await forgetDownloads(page);
    await page.reload();
    await expectToSolve(page);
  });
}

test("a change to either wasm file makes another build, and nothing else does", ({ host }) => {
  const builds = [[], ["page"], ["solver"]].map((changed) => host.publish("game/", changed).build);
  expect(new Set(builds).size).toBe(3);
  expect(host.publish("game/", []).build).toBe(builds[0]);
});

test("the next visit gets a new release, which then works offline", async ({ page, host }) => {
  await visit(page, host.publish("game/"));
  const second = host.publish("game/", ["solver"]);
  await visit(page, second);
  await goOffline(page, host);
  await page.reload();
  await expectBuild(page, second.build);
  await expectToSolve(page);
});

test("a release that is published in part does not replace the saved one", async ({ page, host }) => {
  const first = host.publish("game/");
  await visit(page, first);
  const second = host.publish("game/", ["solver"]);
  rmSync(join(second.folder, second.build, "worker_bg.wasm"));
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== "redundant") {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
  });
  await goOffline(page, host);
  await page.reload();
  await expectBuild(page, first.build);
  await expectToSolve(page);
});

test("a page left open keeps its own solver when a new release arrives", async ({ page, context, host }) => {
  const first = host.publish("game/");
  await visit(page, first);
  await crashSolver(page);
  await visit(await context.newPage(), host.publish("game/", ["solver"]));
  await forgetDownloads(page);

  await page.bringToFront();
  await expectToSolve(page);
  const loaded = await page
    .workers()[0]
    .evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.filter((name) => name.includes(".wasm"))).toEqual([
    expect.stringContaining(`/${first.build}/`),
  ]);
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a page left open gets no solver sooner than a new release's", async ({ page, host }) => {
    await page.goto(host.publish("game/").address);
    await crashSolver(page);
    host.publish("game/", ["solver"]);
    await forgetDownloads(page);
    await page.getByRole("button", { name: "Solve", exact: true }).click();
    await expect(page.getByRole("status")).toContainText("could not load");
  });

  test("a page whose wasm is missing says so", async ({ page, host }) => {
    const { address, build, folder } = host.publish("game/");
    rmSync(join(folder, `${build}_bg.wasm`));
    await page.goto(address);
    await expect(page.getByText("Slidestar could not start")).toBeVisible();
  });
});

test("an old release is deleted, and another copy of the site is left alone", async ({ page, host }) => {
  await visit(page, host.publish("game/"));
  const inner = host.publish("game/beta/");
  await visit(page, inner);
  const second = host.publish("game/", ["solver"]);
  await visit(page, second);

  // The inner copy's page is none of the outer one's, so the outer's new service worker takes over.
  await page.goto("about:blank");
  await goOffline(page, host);
  await page.goto(inner.address);
  await expect.poll(() => savedBuilds(page, second.address)).toEqual([second.build]);
  await page.reload();
  await expectBuild(page, inner.build);
  await expectToSolve(page);
});

test("a saved copy that was deleted is made again by the next visit", async ({ page, host }) => {
  const release = host.publish("game/");
  await visit(page, release);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await visit(page, release);
  await goOffline(page, host);
  await page.reload();
  await expectToSolve(page);
});

test("the manifest stays under the sub-path, and its icons are the size that it says", async ({
  page,
  host,
}) => {
  const release = host.publish("some/folder/");
  await visit(page, release);
  const session = await page.context().newCDPSession(page);
  const { errors, manifest, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ id: release.address, startUrl: release.address, scope: release.address });

  await goOffline(page, host);
  const { icons } = JSON.parse(data);
  expect(icons.map(({ sizes, purpose }) => purpose ?? sizes)).toEqual(["192x192", "512x512", "maskable"]);
  for (const { src, sizes } of icons) {
    const measured = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(measured).toBe(sizes);
  }
});

test("the page keeps to its policy, which bars other origins and inline scripts", async ({ page, host }) => {
  const other = await serveSite();
  const reached = [];
  other.server.on("request", (request) => reached.push(request.url));
  await page.addInitScript(() => {
    window.barred = [];
    document.addEventListener("securitypolicyviolation", (event) =>
      window.barred.push(event.effectiveDirective),
    );
  });
  const barred = () => page.evaluate(() => window.barred.toSorted());
  try {
    await visit(page, host.publish("game/"));
    await expectToSolve(page);
    expect(await barred()).toEqual([]);

    await page.evaluate((address) => {
      const add = (tag, fields) => document.head.append(Object.assign(document.createElement(tag), fields));
      fetch(address).catch(() => {});
      add("img", { src: `${address}icon.svg` });
      add("link", { rel: "stylesheet", href: `${address}theme.css` });
      add("script", { src: `${address}worker_loader.js` });
      add("script", { text: "window.ranInline = true" });
    }, other.address);
    await expect
      .poll(barred)
      .toEqual(["connect-src", "img-src", "script-src-elem", "script-src-elem", "style-src-elem"]);
    expect([reached, await page.evaluate(() => window.ranInline)]).toEqual([[], undefined]);
  } finally {
    other.stop();
  }
});
