// Pictures of 3×3 puzzles, and handing them to the page.

/**
 * A PNG of a board: its numbers, or the pieces of a painting. Without a board, the painting itself.
 * Each of two `smudged` tiles has the other's number written over its own. A second board may lie `beside` it.
 */
export async function draw(page, { board, asPieces = false, smudged = [], beside }) {
  const address = await page.evaluate(
    ({ board, asPieces, smudged, beside }) => {
      const canvasOf = (side) => Object.assign(document.createElement("canvas"), { width: side, height: side });
      const painting = canvasOf(300);
      const pixels = new ImageData(300, 300);
      for (let index = 0; index < 300 * 300; index++) {
        const [x, y] = [(index % 300) / 55, Math.floor(index / 300) / 55];
        const waves = [x * 0.7 + Math.sin(y * 0.9), y * 0.8 - x * 0.3 + 1.6, Math.hypot(x - 1, y - 2) * 1.3];
        pixels.data.set([...waves.map((wave) => 150 + 90 * Math.sin(wave)), 255], 4 * index);
      }
      painting.getContext("2d").putImageData(pixels, 0, 0);
      if (!board) return painting.toDataURL();

      const canvas = Object.assign(canvasOf(420), { width: beside ? 840 : 420 });
      const context = Object.assign(canvas.getContext("2d"), { font: "bold 50px sans-serif", textAlign: "center" });
      const fill = (fillStyle, ...area) => Object.assign(context, { fillStyle }).fillRect(...area);
      fill("#ccd", 0, 0, 840, 420);
      for (const left of [60, 480]) fill("#222", left, 60, 300, 300);
      for (const [cell, tile] of [board, beside ?? []].flat().join().split(/[,/]/).entries()) {
        const [x, y] = [(cell < 9 ? 61 : 481) + (cell % 3) * 100, 61 + Math.floor((cell % 9) / 3) * 100];
        if (tile === "0") continue;
        if (asPieces) {
          context.drawImage(painting, ((tile - 1) % 3) * 100 + 1, Math.floor((tile - 1) / 3) * 100 + 1, 98, 98, x, y, 98, 98);
        } else {
          fill("#fec", x, y, 98, 98);
          Object.assign(context, { fillStyle: "#123" }).fillText(tile, x + 49, y + 67);
          if (smudged.includes(Number(tile))) context.fillText(smudged[0] + smudged[1] - tile, x + 49, y + 67);
        }
      }
      return canvas.toDataURL();
    },
    { board, asPieces, smudged, beside },
  );
  return Buffer.from(address.split(",")[1], "base64");
}

/** Puts a picture on the clipboard. `picture` is as for `draw`. */
export const copy = async (page, picture) =>
  page.evaluate(
    (bytes) => navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) })]),
    [...(await draw(page, picture))],
  );

export const giveFile = (page, label, buffer) =>
  page.getByLabel(label, { exact: true }).setInputFiles({ name: "picture", mimeType: "image/png", buffer });

/** Gives a photo on the screen that is showing. `picture` is as for `draw`. */
export const givePhoto = async (page, picture) => giveFile(page, "Photo of the puzzle", await draw(page, picture));

export const giveFinished = async (page) => giveFile(page, "Finished picture", await draw(page, {}));

export async function photograph(app, picture) {
  await app.place("Solve my puzzle").click();
  await givePhoto(app.page, picture);
}
