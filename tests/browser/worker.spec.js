import { HARDEST, NEAR, expect, scrambled, test } from "./fixtures.js";

for (const file of ["worker_loader.js", "worker.js", "worker_bg.wasm"]) {
  test(`without ${file} the page says so, plays on, and tries again`, async ({ app, site }) => {
    site.missing = new RegExp(`/app-\\w+/${file}$`);
    await app.open(`board=${NEAR}`);
    await expect(app.status).toContainText("could not load");
    await app.tile(4).click();
    await app.shows("1,2,3/4,5,6/0,7,8");
    await app.button("Solve").click();
    await expect(app.status).toContainText("could not load");
    site.missing = null;
    expect(await app.solve()).toBe("rr");
  });
}

const DEATHS = {
  crashes: () => void setTimeout(() => self.reportError(new Error("out of memory"))),
  "ends without a word": () => void setTimeout(() => self.close()),
};

for (const [how, die] of Object.entries(DEATHS)) {
  test(`a worker that ${how} in a search is reported and replaced`, async ({ app, page }) => {
    await app.open(`board=${HARDEST}&tables=small`);
    await expect(page.locator("[data-tables]")).toBeAttached();
    await app.button("Solve").click();
    await page.workers()[0].evaluate(die);
    await expect(app.status).toContainText("stopped working");
    await app.shows(HARDEST);
    await app.enter(NEAR);
    expect(await app.solve()).toBe("drr");
  });
}

for (const [cores, workers] of [[1, 1], [2, 2], [4, 3]]) {
  test(`with ${cores} cores a big board gets ${workers} workers, and their death loses no route`, async ({ app, page }) => {
    await page.addInitScript((cores) => {
      Object.defineProperties(navigator, { hardwareConcurrency: { value: cores }, deviceMemory: { value: 8 } });
    }, cores);
    await app.open(`board=${scrambled(6)}`);
    await app.solve();
    await expect.poll(() => page.workers().length).toBe(workers);
    const length = await app.length();
    for (const assistant of page.workers().slice(1)) await assistant.evaluate(DEATHS.crashes);
    await expect.poll(() => page.workers().length).toBe(1);
    await expect(app.status).toContainText("the shortest is at least");
    await page.workers()[0].evaluate(DEATHS.crashes);
    await expect(app.status).toContainText("stopped working");
    expect(await app.length()).toBeLessThanOrEqual(length);
  });
}
