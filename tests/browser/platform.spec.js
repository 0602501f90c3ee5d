// Our side of the browser's APIs, where browsers differ or fail.

import { expect, JUDGE, NEAR, test } from "./fixtures.js";

/** A JPEG of a 3×3 board. With `isTurned` it is stored lying on its left side, and its EXIF data says so. */
async function photoOf(page, board, { width = 600, height = 450, isTurned = false } = {}) {
  const address = await page.evaluate(
    ({ board, width, height, isTurned }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = Object.assign(canvas.getContext("2d"), { font: "bold 50px sans-serif", textAlign: "center" });
      const paint = (fillStyle) => Object.assign(context, { fillStyle });
      paint("#ccd").fillRect(0, 0, width, height);
      context.translate(width / 2, height / 2);
      context.scale(height / 420, height / 420);
      context.rotate(isTurned ? -Math.PI / 2 : 0);
      paint("#222").fillRect(-150, -150, 300, 300);
      for (const [cell, tile] of board.split(/[,/]/).entries()) {
        if (tile === "0") continue;
        const [x, y] = [(cell % 3) * 100 - 149, Math.floor(cell / 3) * 100 - 149];
        paint("#fec").fillRect(x, y, 98, 98);
        paint("#123").fillText(tile, x + 49, y + 67);
      }
      return canvas.toDataURL("image/jpeg");
    },
    { board, width, height, isTurned },
  );
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const orientation6 = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return isTurned ? Buffer.concat([jpeg.subarray(0, 2), orientation6, jpeg.subarray(2)]) : jpeg;
}

async function openSources(app) {
  await app.open(`board=${NEAR}`);
  await app.page.getByRole("link", { name: "Solve my puzzle" }).click();
}

const choose = (page, buffer) =>
  page.getByLabel("Use a screenshot").setInputFiles({ name: "photo", mimeType: "image/jpeg", buffer });

const expectReading = (page, board) => expect(page.locator("[data-scanned]")).toHaveAttribute("data-scanned", board);

const expectRefusal = (page, cause) => expect(page.getByRole("alert").filter({ hasText: cause })).toBeVisible();

/** Puts `script` in the place of the picture reader, until the function that it returns is called. */
async function replaceScanner(context, script) {
  await context.route("**/scanner.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: `function wasm_bindgen() { ${script} }` }),
  );
  return () => context.unroute("**/scanner.js");
}

test.describe("the paste button", () => {
  test("takes a picture of any type, from any item", async ({ app, page }) => {
    await openSources(app);
    await page.evaluate(
      (bytes) => {
        const itemOf = (blobs) => new ClipboardItem(Object.fromEntries(blobs.map((blob) => [blob.type, blob])));
        const text = new Blob(["a caption"], { type: "text/plain" });
        const photo = new Blob([new Uint8Array(bytes)], { type: "image/jpeg" });
        navigator.clipboard.read = async () => [itemOf([text]), itemOf([text, photo])];
      },
      [...(await photoOf(page, JUDGE))],
    );
    await app.button("Paste a picture").click();
    await expectReading(page, JUDGE);
  });

  for (const [lack, remove] of Object.entries({
    "cannot read the clipboard": () => delete Clipboard.prototype.read,
    "has no clipboard": () => delete Navigator.prototype.clipboard,
    "is refused the clipboard": () => (Clipboard.prototype.read = () => Promise.reject(new Error("Not allowed"))),
  })) {
    test(`says so in a browser that ${lack}`, async ({ app, page }) => {
      await page.addInitScript(remove);
      await openSources(app);
      await app.button("Paste a picture").click();
      await expectRefusal(page, "would not hand it over");
    });
  }
});

test.describe("a picture from another app", () => {
  async function shareTarget(page) {
    const { data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    return JSON.parse(data).share_target;
  }

  test("is not asked for without a service worker", async ({ app, page }) => {
    await app.open();
    expect(await shareTarget(page)).toBeUndefined();
  });

  test.describe("with a service worker", () => {
    test.use({ serviceWorkers: "allow" });

    /** Posts it as the browser does for the installed page. */
    async function share(page, picture) {
      await expect.poll(() => shareTarget(page)).toBeDefined();
      const loaded = page.waitForEvent("load");
      await page.evaluate(
        ([{ action, method, enctype, params }, bytes]) => {
          const data = new DataTransfer();
          data.items.add(new File([new Uint8Array(bytes)], "photo.jpg", { type: "image/jpeg" }));
          const form = Object.assign(document.createElement("form"), { action, method, enctype });
          const field = { type: "file", name: params.files[0].name, files: data.files };
          form.append(Object.assign(document.createElement("input"), field));
          document.body.appendChild(form).submit();
        },
        [await shareTarget(page), [...picture]],
      );
      await loaded;
    }

    test("is read on a first visit already, and is then not kept", async ({ app, page }) => {
      await app.open();
      await share(page, await photoOf(page, JUDGE));
      await expectReading(page, JUDGE);
      expect((await page.evaluate(() => caches.keys())).filter((name) => name.includes("shared"))).toEqual([]);
    });

    test("waits if the page fails to start", async ({ app, page }) => {
      await app.open();
      await page.addInitScript(() => {
        if (sessionStorage.hasFailed) return;
        sessionStorage.hasFailed = "yes";
        window.fetch = () => Promise.reject(new Error("No network"));
      });
      await share(page, await photoOf(page, JUDGE));
      await expect(page.getByText("Check the connection")).toBeVisible();
      await page.reload();
      await expectReading(page, JUDGE);
    });
  });
});

test("a picture that was chosen just before a reload is read after it", async ({ app, page, context }) => {
  const restore = await replaceScanner(context, "");
  await openSources(app);
  const photo = await photoOf(page, JUDGE);
  await Promise.all([page.waitForEvent("worker", (worker) => worker.evaluate(() => self.name === "scanner")), choose(page, photo)]);
  await restore();
  await page.reload();
  await expectReading(page, JUDGE);
});

test("a 48-megapixel photo is decoded small, upright and in proportion", async ({ app, page }) => {
  await page.addInitScript(() => {
    const decode = createImageBitmap;
    window.bitmaps = [];
    window.createImageBitmap = async (...given) => {
      const bitmap = await decode(...given);
      window.bitmaps.push([bitmap.width, bitmap.height]);
      return bitmap;
    };
  });
  await openSources(app);
  await choose(page, await photoOf(page, JUDGE, { width: 8000, height: 6000, isTurned: true }));
  await expectReading(page, JUDGE);
  expect(await page.evaluate(() => window.bitmaps)).toEqual([[1200, 1600]]);
});

for (const [how, script, cause] of [
  ["is killed", "postMessage(null); onmessage = () => close();", "stopped working"],
  ["crashes", "postMessage(null); onmessage = () => { throw new Error('out of memory'); };", "stopped working"],
  ["never loads", "", "needs the network"],
]) {
  test(`a picture reader that ${how} is reported, and the next one works`, async ({ app, page, context }) => {
    const restore = await replaceScanner(context, script);
    await page.addInitScript(() => {
      // The watchdog is sped up, so that the test need not wait a minute.
      const repeat = setInterval;
      window.setInterval = (tick, milliseconds) => repeat(tick, window.isHasty ? milliseconds / 20 : milliseconds);
    });
    await openSources(app);
    const photo = await photoOf(page, JUDGE);
    await page.evaluate(() => (window.isHasty = true));
    await choose(page, photo);
    await expectRefusal(page, cause);
    await page.evaluate(() => (window.isHasty = false));
    await restore();
    await page.getByRole("link", { name: "Solve my puzzle" }).click();
    await choose(page, photo);
    await expectReading(page, JUDGE);
  });
}

test.describe("WebAssembly's vector instructions", () => {
  test("are named as the cause where they are missing", async ({ app, page }) => {
    await page.addInitScript(() => {
      WebAssembly.validate = () => false;
      WebAssembly.instantiate = WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError());
    });
    await page.goto(app.address);
    await expect(page.getByText("needs WebAssembly with SIMD")).toBeVisible();
  });

  test("are not blamed for a file that is missing", async ({ app, page, site }) => {
    site.missing = /_bg\.wasm/;
    await page.goto(app.address);
    await expect(page.getByText("Check the connection")).toBeVisible();
  });

  test("are not trusted to read a picture in Safari before 17.2, which still solves", async ({ app, page }) => {
    await page.addInitScript(() => {
      const supports = CSS.supports;
      CSS.supports = (condition) => !condition.includes("cap") && supports(condition);
    });
    await openSources(app);
    await choose(page, await photoOf(page, JUDGE));
    await expectRefusal(page, "Safari 17.2");
    await page.goto("about:blank");
    await app.open(`board=${NEAR}`);
    expect(await app.solve()).toBe("drr");
  });
});

test("every file of a worker has the build in its path, since some CDNs ignore queries", async ({ app, page, context }) => {
  const paths = [];
  context.on("request", (request) => paths.push(new URL(request.url()).pathname));
  await openSources(app);
  await choose(page, await photoOf(page, JUDGE));
  await expectReading(page, JUDGE);
  const build = (await page.locator("#app-wasm").getAttribute("href")).match(/app-[0-9a-f]+/)[0];
  const ofWorkers = paths.filter((path) => /(worker|scanner)[^/]*$/.test(path));
  expect(new Set(ofWorkers.map((path) => path.split("/").slice(-2).join("/")))).toEqual(
    new Set(["worker_loader.js", "worker.js", "worker_bg.wasm", "scanner.js", "scanner_bg.wasm"].map((file) => `${build}/${file}`)),
  );
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the picture reader is saved in the cache that the service worker renews", async ({ app, page }) => {
    await openSources(app);
    await choose(page, await photoOf(page, JUDGE));
    await expectReading(page, JUDGE);
    const saved = await page.evaluate(
      async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url),
      `slidestar-scanner ${app.address}`,
    );
    const wasm = await page.locator("#app-wasm").evaluate((link) => link.href);
    expect(saved).toEqual([wasm.replace("_bg.wasm", "/scanner_bg.wasm")]);
  });
});
