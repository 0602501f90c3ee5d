// A game in another window, as a real MediaStream. It stands in only for the browser's question about what to share.

/**
 * Runs in the page before its own code. `window.game` then says what the stream shows: `board`, where it lies, whether its
 * tiles are `pieces`, a `cover` over it, or else a `picture`. With `refusal`, the browser refuses with that error.
 */
export function installStream(board) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 960, height: 600 });
  const context = canvas.getContext("2d");
  const painting = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
  const pixels = new ImageData(300, 300);
  for (let index = 0; index < 300 * 300; index++) {
    const [x, y] = [(index % 300) / 45, Math.floor(index / 300) / 45];
    const waves = [x * 0.7 + Math.sin(y * 0.9), y * 0.8 - x * 0.3 + 1.6, Math.hypot(x - 1, y - 2) * 1.3];
    pixels.data.set([...waves.map((wave) => 150 + 90 * Math.sin(wave)), 255], 4 * index);
  }
  painting.getContext("2d").putImageData(pixels, 0, 0);
  const game = (window.game = { board, left: 80, top: 120, tracks: [] });

  const fill = (fillStyle, ...area) => Object.assign(context, { fillStyle }).fillRect(...area);
  function draw() {
    fill("#ccd", 0, 0, 960, 600);
    if (game.picture) context.drawImage(game.picture, 440, 0);
    const rows = game.board?.split("/").map((row) => row.split(",")) ?? [];
    if (rows.length) fill("#222", game.left - 6, game.top - 6, 100 * rows[0].length + 12, 100 * rows.length + 12);
    for (const [row, tiles] of rows.entries()) {
      for (const [column, tile] of tiles.entries()) {
        const [x, y] = [game.left + 100 * column + 2, game.top + 100 * row + 2];
        if (tile !== "0" && game.pieces) {
          context.drawImage(painting, ((tile - 1) % 3) * 100 + 2, Math.floor((tile - 1) / 3) * 100 + 2, 96, 96, x, y, 96, 96);
        } else if (tile !== "0") {
          fill("#fec", x, y, 96, 96);
          Object.assign(context, { fillStyle: "#123", font: "bold 50px sans-serif", textAlign: "center" }).fillText(tile, x + 48, y + 66);
        }
      }
    }
    if (game.cover) fill("#fff", game.left + 50, 0, 300, 600);
  }
  // Like a real screen, it goes on while this tab's own timers are held.
  const ticker = new MessageChannel();
  const wait = window.setTimeout.bind(window);
  ticker.port1.onmessage = () => wait(() => (draw(), ticker.port2.postMessage(0)), 60);
  ticker.port2.postMessage(0);

  const open = async () => {
    if (game.refusal) throw new DOMException("", game.refusal);
    const stream = canvas.captureStream();
    game.tracks.push(...stream.getTracks());
    return stream;
  };
  Object.assign(navigator.mediaDevices, { getDisplayMedia: open, getUserMedia: open });
}

/** Changes what the stream shows. */
export const show = (page, changes) => page.evaluate((changes) => void Object.assign(window.game, changes), changes);

export const liveTracks = (page) => page.evaluate(() => window.game.tracks.filter((track) => track.readyState === "live").length);
