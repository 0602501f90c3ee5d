import { expect, test } from "./fixtures.js";

const BOARD = "3,1/0,2";
const [RED, LIME, BLUE, YELLOW] = ["100", "010", "001", "110"];

/** Marks a JPEG as a phone does one that must be turned a quarter clockwise to be upright. */
function turned(jpeg) {
  const exif = "ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 00060000 00000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(" ", ""), "hex"), jpeg.subarray(2)]);
}

/** The colour that is on screen near the lower left of each part. */
async function colours(page, parts) {
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
  const screen = [...(await page.screenshot({ animations: "disabled" }))];
  return page.evaluate(
    async ({ screen, boxes }) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(screen)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return boxes.map(({ x, y, width, height }) => {
        const { data } = context.getImageData(x + 0.15 * width, y + 0.8 * height, 1, 1);
        return [...data.slice(0, 3)].map((level) => (level > 200 ? 1 : level < 55 ? 0 : "?")).join("");
      });
    },
    { screen, boxes },
  );
}

const tiles = (app) => [1, 2, 3].map((tile) => app.tile(tile));

test("a photo is cropped to the board, survives a reload, and is shown whole on request", async ({ app, page }) => {
  await app.open(`board=${BOARD}`);
  await app.usePicture(await app.photo({ bars: 200 }));
  await expect.poll(() => colours(page, tiles(app))).toEqual([RED, LIME, BLUE]);
  await expect(app.tile(1).getByText("1")).toBeVisible();
  await app.toggle("Numbers on the picture");
  await page.reload();
  await expect(app.tile(1).getByText("1")).toBeHidden();
  await expect.poll(() => colours(page, tiles(app))).toEqual([RED, LIME, BLUE]);
  await app.button("Show the whole picture").click();
  await expect.poll(() => colours(page, tiles(app))).toEqual([LIME, YELLOW, RED]);

  await app.button("Settings").click();
  await app.button("Remove the picture").click();
  await expect(app.tile(1).getByText("1")).toBeVisible();
  await page.reload();
  await app.shows(BOARD);
  await expect(app.tile(1).locator(".piece")).not.toHaveCSS("background-image", /url/);
});

test("a photo is turned the right way up, and a bad file leaves it in place", async ({ app, page }) => {
  await app.open(`board=${BOARD}`);
  await app.usePicture(turned(await app.photo()));
  await expect.poll(() => colours(page, tiles(app))).toEqual([BLUE, RED, YELLOW]);
  const vast = '<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>';
  for (const [contents, type, reason] of [
    [Buffer.from(vast), "image/svg+xml", "above the limit"],
    [(await app.photo()).subarray(0, -800), "image/jpeg", "cut short"],
    [Buffer.from(vast.replaceAll("20000", "200")), "image/svg+xml", "all one colour"],
    [Buffer.from("1 2 3"), "image/jpeg", "not a picture"],
    [Buffer.alloc(30_000_001), "image/jpeg", "above the limit"],
  ]) {
    await app.usePicture(contents, type);
    await expect(app.status).toContainText(reason);
  }
  expect(await colours(page, tiles(app))).toEqual([BLUE, RED, YELLOW]);
});

test("hidden numbers come back while a remedy names them", async ({ app }) => {
  await app.open(`board=${BOARD}`);
  await app.usePicture(await app.photo());
  await app.toggle("Numbers on the picture");
  await expect(app.tile(1).getByText("1")).toBeHidden();
  await app.open("board=2,1/3,0");
  await expect(app.tile(1).getByText("1")).toBeVisible();
});
