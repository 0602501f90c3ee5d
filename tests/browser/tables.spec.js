import { expect, goalOf, replay, test } from "./fixtures.js";

const BOARD = "15,14,1,6/9,11,4,12/0,10,7,3/13,8,5,2";
const SHORTEST = 52;

/** Runs `work` in the page on the stores of the saved tables, and waits for it to be committed. */
function inTables(page, work) {
  return page.evaluate(`(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("slidestar-tables"));
    const transaction = database.transaction(["manifests", "pieces"], "readwrite");
    const committed = new Promise((resolve) => (transaction.oncomplete = resolve));
    const [manifests, pieces] = ["manifests", "pieces"].map((name) => transaction.objectStore(name));
    const result = await (${work})({ manifests, pieces, done });
    await committed;
    database.close();
    return result;
  })()`);
}

async function openWithTables(app, page) {
  await app.open(`board=${BOARD}&tables=small`);
  await expect(page.locator("[data-tables=small]")).toBeAttached();
}

async function expectShortestRoute(app) {
  const moves = await app.solve();
  expect([moves.length, replay(BOARD, moves)]).toEqual([SHORTEST, goalOf(4)]);
}

/** Saving a table again would drop these marks. */
async function markManifests({ manifests, done }) {
  for (const key of await done(manifests.getAllKeys())) {
    manifests.put(Uint8Array.of(...(await done(manifests.get(key))), ...new TextEncoder().encode("mark")), key);
  }
}

const marks = async ({ manifests, done }) =>
  (await done(manifests.getAll())).map((bytes) => new TextDecoder().decode(bytes).endsWith("mark"));

test("a reload finds its tables, and Settings frees their space", async ({ app, page }) => {
  await openWithTables(app, page);
  await inTables(page, markManifests);
  await page.reload();
  await expectShortestRoute(app);
  expect(new Set(await inTables(page, marks))).toEqual(new Set([true]));

  await app.button("Settings").click();
  const usage = page.getByRole("group", { name: "Saved work that makes Solve quicker" });
  await expect(usage).toContainText(/\d+ MB used/);
  await app.button("Free space").click();
  await expect(usage).toContainText("None");
  expect(await inTables(page, ({ pieces, done }) => done(pieces.count()))).toBe(0);
});

const DAMAGE = {
  "with flipped bits": async ({ pieces, done }) => {
    for (const key of await done(pieces.getAllKeys())) {
      const flipped = (await done(pieces.get(key))).map((byte, index) => (index % 7 ? byte : ~byte));
      pieces.put(flipped, key);
    }
  },
  "cut short": async ({ pieces, done }) => {
    for (const key of await done(pieces.getAllKeys())) pieces.put(new Uint8Array(5), key);
  },
  "half evicted": ({ pieces, done }) => done(pieces.clear()),
};

for (const [how, damage] of Object.entries(DAMAGE)) {
  test(`saved tables ${how} are built again, and the answer is right`, async ({ app, page }) => {
    await openWithTables(app, page);
    await inTables(page, markManifests);
    await inTables(page, damage);
    await page.reload();
    await expectShortestRoute(app);
    expect(new Set(await inTables(page, marks))).toEqual(new Set([false]));
  });
}

test("storage that refuses to open only costs time", async ({ app, page, site }) => {
  // A database of a later version cannot be opened as an earlier one.
  await page.goto(`${site.address}manifest.json`);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open("slidestar-tables", 99).onsuccess = resolve)));
  await openWithTables(app, page);
  await expectShortestRoute(app);
});

test("storage that never answers only costs time", async ({ app, page, context, site }) => {
  await openWithTables(app, page);
  const other = await context.newPage();
  await other.goto(`${site.address}manifest.json`);
  await other.evaluate(async () => {
    const opened = await new Promise((resolve) => (indexedDB.open("slidestar-tables").onsuccess = resolve));
    const store = opened.target.result.transaction("manifests", "readwrite").objectStore("manifests");
    const keepBusy = () => (store.count().onsuccess = keepBusy);
    keepBusy();
  });
  await page.reload();
  await expectShortestRoute(app);
});

test("a first open that times out still creates the stores", async ({ app, page, context, site }) => {
  // The deletion waits for the open connection, and every later open waits for the deletion.
  const other = await context.newPage();
  await other.goto(`${site.address}manifest.json`);
  await other.evaluate(async () => {
    const opened = await new Promise((resolve) => (indexedDB.open("slidestar-tables").onsuccess = resolve));
    window.connection = opened.target.result;
    indexedDB.deleteDatabase("slidestar-tables");
  });
  await openWithTables(app, page);
  await other.evaluate(() => window.connection.close());
  expect(await inTables(page, ({ manifests, done }) => done(manifests.count()))).toBe(0);
});

test("a save that fails at its last step leaves nothing", async ({ app, page, site }) => {
  // A store with a key path refuses the explicit key of a manifest, after the pieces have been written.
  await page.goto(`${site.address}manifest.json`);
  await page.evaluate(async () => {
    const request = indexedDB.open("slidestar-tables", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("manifests", { keyPath: "name" });
      request.result.createObjectStore("pieces");
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  });
  await openWithTables(app, page);
  await expectShortestRoute(app);
  expect(await inTables(page, ({ pieces, done }) => done(pieces.count()))).toBe(0);
});
