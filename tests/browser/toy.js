// A real puzzle on the table. It knows nothing of the page but the words of each instruction.

import { expect, replay } from "./fixtures.js";

/** The gap goes the other way than the tile. */
const GAP_MOVES = { up: "d", down: "u", left: "r", right: "l" };

/** Does what the page says until it says "Solved!". Returns the toy as it then lies, and all that was said. */
export async function followOnToy(app, toy) {
  const said = [];
  let slot;
  for (;;) {
    const words = await app.instruction.getAttribute("data-instruction");
    if (words === "Solved!") return { toy, said };
    said.push(words);
    const [cells, shown] = [toy.split(/([,/])/), await app.position()];
    const [, tile, way] = words.match(/^Slide (?:tile )?(.+?) (up|down|left|right|into the slot|back from the slot)$/);
    // The piece of a picture is pointed out on the board, and any other tile is named.
    const cell = cells.indexOf("0");
    if (way === "into the slot") {
      const parked = tile === "the piece" ? shown.split(/([,/])/).indexOf("0") : cells.indexOf(tile);
      [slot, toy] = [cells[parked], cells.with(parked, "0").join("")];
    } else if (way === "back from the slot") {
      expect([slot, "the piece"]).toContain(tile);
      toy = cells.with(cell, slot).join("");
    } else {
      toy = replay(toy, GAP_MOVES[way]);
      expect([toy.split(/([,/])/)[cell], "it"]).toContain(tile);
    }
    await app.instruction.tap();
    // Two steps in a row may read the same, but then the title counts on.
    if (way in GAP_MOVES) await expect(app.board).not.toHaveAttribute("data-board", shown);
    const slides = said.filter((words) => !words.endsWith("slot")).length;
    await expect(app.heading).toHaveText(new RegExp(`^(Move ${slides + 1} of|The moves)`));
    if (!(way in GAP_MOVES)) await expect(app.instruction).not.toHaveAttribute("data-instruction", words);
  }
}
