// Draws the pictures of the daily puzzles and the levels. Lengths are shares of the picture's side.
//
// No two pieces may look alike. So the sun's rays and rings cross the whole sky, each at its own angle in each piece,
// the colours change from side to side as well as downward, and every quarter of the width gets something of its own.

const PIXELS = 960;
const QUARTERS = [0, 1, 2, 3];
const TURN = 2 * Math.PI;

/** The hues of the sky's top and of its foot, and of the far and the near land. */
const PALETTES = [
  [205, 45, 170, 110],
  [255, 385, 290, 215],
  [200, 30, 25, 350],
  [225, 340, 255, 165],
  [212, 55, 140, 190],
  [265, 400, 340, 260],
  [215, 170, 95, 35],
  [330, 405, 20, 150],
];

/** @typedef {[number, number]} Point */
/** @typedef {(least: number, most: number) => number} Chance */

/** @type {(hue: number, saturation: number, lightness: number, alpha?: number) => string} */
const colour = (hue, saturation, lightness, alpha = 1) => `hsl(${hue} ${saturation}% ${lightness}% / ${alpha})`;

/**
 * The same seed gives the same picture everywhere.
 * @param {number} seed
 * @returns {string} a square JPEG as a `data:` address
 */
export function landscape(seed) {
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(PIXELS, PIXELS);
  const painter = new Painter(context, chanceOf(seed), PALETTES[Math.abs(seed * 3) % PALETTES.length]);
  painter.sky();
  [painter.coast, painter.farmland, painter.mountains, painter.town, painter.desert][Math.abs(seed) % 5].call(painter);
  return canvas.toDataURL("image/jpeg", 0.9);
}

/**
 * @param {number} seed
 * @returns {Chance}
 */
function chanceOf(seed) {
  let count = Math.imul(seed, 1000);
  return (least, most) => {
    let bits = Math.imul((count += 1), 0x9e3779b1);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return least + ((most - least) * ((bits ^ (bits >>> 16)) >>> 0)) / 2 ** 32;
  };
}

class Painter {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Chance} chance
   * @param {number[]} palette
   */
  constructor(context, chance, palette) {
    this.context = context;
    this.chance = chance;
    const [top, foot, far, near] = palette.map((hue) => hue + chance(-12, 12));
    this.top = top;
    this.foot = foot;
    this.far = far;
    this.near = near;
    this.accent = chance(0, 360);
    this.sun = /** @type {Point} */ ([chance(0.2, 0.8), chance(0.24, 0.36)]);
  }

  /** @type {(paint: string | CanvasGradient, ...points: Point[]) => void} */
  polygon(paint, ...points) {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
    this.context.fillStyle = paint;
    this.context.fill();
  }

  /** @type {(paint: string, x: number, y: number, wide: number, high?: number) => void} */
  oval(paint, x, y, wide, high = wide) {
    this.context.beginPath();
    this.context.ellipse(x, y, wide, high, 0, 0, TURN);
    this.context.fillStyle = paint;
    this.context.fill();
  }

  /** @type {(paint: string | CanvasGradient, x: number, foot: number, wide: number, high: number) => void} */
  post(paint, x, foot, wide, high) {
    this.polygon(paint, [x - wide / 2, foot], [x - wide / 2, foot - high], [x + wide / 2, foot - high], [x + wide / 2, foot]);
  }

  /** @type {(from: Point, to: Point, ...colours: string[]) => CanvasGradient} */
  blend(from, to, ...colours) {
    const gradient = this.context.createLinearGradient(...from, ...to);
    colours.forEach((paint, index) => gradient.addColorStop(index / (colours.length - 1), paint));
    return gradient;
  }

  /**
   * Fills all that is below a wavy line, and returns the line.
   * @type {(height: number, swing: number, waves: number, hue: number, lightness: number) => (x: number) => number}
   */
  ridge(height, swing, waves, hue, lightness) {
    const [phase, slope] = [this.chance(0, TURN), this.chance(-1, 1) * swing];
    const line = (/** @type {number} */ x) => height + slope * (x - 0.5) + swing * Math.sin(phase + x * waves * TURN);
    const points = Array.from({ length: 121 }, (_, step) => /** @type {Point} */ ([step / 120, line(step / 120)]));
    const paint = this.blend([0, height], [1, height + 0.2], colour(hue - 18, 58, lightness + 8), colour(hue + 18, 56, lightness - 8));
    this.polygon(paint, [0, 1], ...points, [1, 1]);
    return line;
  }

  /**
   * Calls `draw` once in each quarter of the width, each time with another hue and another rank.
   * @param {(x: number, hue: number, rank: number) => void} draw
   */
  across(draw) {
    const first = Math.floor(this.chance(0, 4));
    for (const quarter of QUARTERS) draw((quarter + this.chance(0.32, 0.68)) / 4, (this.accent += 97), (first + quarter) % 4);
  }

  sky() {
    const { top, foot, sun: [x, y], chance } = this;
    const middle = colour(top + Math.sign(foot - top) * (foot > top ? 34 : 12), 64, 74);
    this.post(this.blend([1 - x, 0], [x, 0.62], colour(top, 54, 48), middle, colour(foot, 95, 78)), 0.5, 1, 1, 1);
    const [rays, tilt] = [2 * Math.round(chance(9, 15)), chance(0, TURN)];
    const tip = (/** @type {number} */ ray) =>
      /** @type {Point} */ ([x + 2 * Math.cos(tilt + (ray * TURN) / rays), y + 2 * Math.sin(tilt + (ray * TURN) / rays)]);
    for (let ray = 0; ray < rays; ray += 2) this.polygon("#ffffff1c", [x, y], tip(ray), tip(ray + 1));
    for (const radius of [0.62, 0.42, 0.27, 0.17, 0.12]) this.oval("#fff6d81f", x, y, radius);
    this.oval("#fff4c4", x, y, 0.085);
    this.across((x, hue, rank) => {
      if (rank === 0) this.cloud(x, chance(0.1, 0.18), 0.05);
      else if (rank === 2) this.birds(x, chance(0.08, 0.15));
      else this.balloon(x, chance(0.09, 0.13), rank === 1 ? 0.062 : 0.042, hue);
    });
    this.cloud(x < 0.5 ? chance(0.66, 0.85) : chance(0.15, 0.34), chance(0.32, 0.38), 0.06);
  }

  /** @type {(x: number, y: number, size: number) => void} */
  cloud(x, y, size) {
    this.oval("#fff", x, y, size * 2, size * 0.45);
    this.oval("#fff", x - size * 0.6, y - size * 0.4, size * 0.65);
    this.oval("#fff", x + size * 0.35, y - size * 0.5, size * 0.85);
  }

  /** @type {(x: number, y: number) => void} */
  birds(x, y) {
    for (const [across, down] of [[-0.055, 0.03], [0, -0.02], [0.05, 0.045]]) {
      const [u, v] = [x + across, y + down];
      this.polygon("#252a45", [u - 0.032, v - 0.014], [u - 0.012, v - 0.014], [u, v - 0.003], [u + 0.012, v - 0.016], [u + 0.032, v - 0.018], [u, v + 0.008]);
    }
  }

  /** @type {(x: number, y: number, size: number, hue: number) => void} */
  balloon(x, y, size, hue) {
    this.polygon(colour(hue, 75, 44), [x - size * 0.78, y + size * 0.6], [x + size * 0.78, y + size * 0.6], [x, y + size * 1.55]);
    [1, 0.68, 0.3].forEach((wide, stripe) => this.oval(stripe === 1 ? "#fff8ea" : colour(hue, 82, 56), x, y, size * wide, size));
    this.post("#5b3a29", x, y + size * 1.8, size * 0.36, size * 0.28);
  }

  /** @type {(x: number, foot: number, size: number, hue: number) => void} */
  house(x, foot, size, hue) {
    this.post("#fff6e6", x, foot + size * 0.15, size * 1.5, size * 1.15);
    this.polygon(colour(hue, 68, 48), [x - size, foot - size * 0.95], [x, foot - size * 1.8], [x + size, foot - size * 0.95]);
    this.post(colour(hue, 50, 30), x - size * 0.3, foot + size * 0.15, size * 0.36, size * 0.75);
    this.post("#ffc94d", x + size * 0.33, foot - size * 0.3, size * 0.36, size * 0.36);
  }

  /** @type {(x: number, foot: number, size: number, hue: number) => void} */
  tree(x, foot, size, hue) {
    this.post("#4a3228", x, foot + size * 0.2, size * 0.26, size * 1.4);
    this.oval(colour(hue, 58, 40), x, foot - size * 1.5, size * 0.9);
    this.oval(colour(hue + 12, 66, 54), x - size * 0.22, foot - size * 1.7, size * 0.55);
  }

  /** @type {(x: number, foot: number, size: number) => void} */
  pine(x, foot, size) {
    this.post("#3a2a26", x, foot + size * 0.2, size * 0.22, size);
    for (const tier of [0, 1, 2]) {
      const [wide, y] = [size * (0.85 - tier * 0.2), foot - size * (0.35 + tier * 0.6)];
      this.polygon(colour(165, 55, 17 + tier * 6), [x - wide, y], [x, y - size * 1.1], [x + wide, y]);
    }
  }

  /** @type {(x: number, y: number, size: number, hue: number) => void} */
  boat(x, y, size, hue) {
    this.polygon("#fffaf0", [x, y - size * 2.1], [x, y - size * 0.15], [x + size * 1.1, y - size * 0.15]);
    this.polygon(colour(hue, 85, 60), [x - size * 0.12, y - size * 1.7], [x - size * 0.12, y - size * 0.15], [x - size, y - size * 0.15]);
    this.polygon(colour(hue, 60, 28), [x - size * 1.1, y], [x + size * 1.2, y], [x + size * 0.75, y + size * 0.42], [x - size * 0.7, y + size * 0.42]);
  }

  /** @type {(x: number, y: number, size: number, hue: number) => void} */
  fish(x, y, size, hue) {
    this.polygon(colour(hue + 25, 90, 70), [x + size * 0.6, y], [x + size * 1.6, y - size * 0.6], [x + size * 1.6, y + size * 0.6]);
    this.oval(colour(hue, 90, 64), x, y, size, size * 0.6);
    this.oval("#1c2833", x - size * 0.5, y - size * 0.12, size * 0.1);
  }

  /** @type {(x: number, y: number, size: number, hue: number, petals: number) => void} */
  flower(x, y, size, hue, petals) {
    this.post("#8fd18a", x, 1, size * 0.16, 1 - y);
    for (let petal = 0; petal < petals; petal += 1) {
      const angle = (petal * TURN) / petals;
      this.oval(colour(hue, 88, 70), x + size * 0.7 * Math.sin(angle), y - size * 0.7 * Math.cos(angle), (size * 2.3) / petals);
    }
    this.oval("#ffe9a3", x, y, size * 0.4);
  }

  /** @type {(x: number, foot: number, size: number, hue: number) => void} */
  cactus(x, foot, size, hue) {
    for (const [across, up, high] of [[0, 1, 1.25], [-0.6, 1.25, 0.5], [0.6, 1.5, 0.5]]) {
      this.oval("#2f8f62", x + size * across, foot - size * up, size * (across ? 0.22 : 0.32), size * high);
      this.oval("#2f8f62", x + size * across * 0.55, foot - size * (up - 0.35), size * 0.4, size * 0.17);
    }
    this.oval(colour(hue, 90, 66), x, foot - size * 2.25, size * 0.26);
  }

  meadow() {
    this.ridge(0.84, 0.025, 1.1, this.near, 28);
    this.across((x, hue, rank) => this.flower(x, this.chance(0.85, 0.91), 0.04 + rank * 0.005, hue, 5 + rank));
  }

  /** @param {boolean} hasSnow */
  peaks(hasSnow) {
    for (const x of [0.38, 0.86, 0.1, 0.63].map((x) => x + this.chance(-0.06, 0.06))) {
      const [top, wide] = [this.chance(0.33, 0.47), this.chance(0.26, 0.34)];
      const at = (/** @type {number} */ across, /** @type {number} */ down) =>
        /** @type {Point} */ ([x + across * wide, top + down * (0.72 - top)]);
      this.polygon(colour(this.far + x * 30, 44, 58), at(-1, 1), at(0, 0), at(1, 1));
      if (hasSnow) this.polygon("#fff", at(0, 0), at(0.26, 0.26), at(0.1, 0.2), at(0, 0.3), at(-0.11, 0.2), at(-0.26, 0.26));
      this.polygon("#1c1c4633", at(0, 0), at(x < this.sun[0] ? -1 : 1, 1), at(0.1, 1));
    }
  }

  coast() {
    const shore = this.ridge(0.5, 0.04, 0.9, this.far, 52);
    this.across((x, hue, rank) => (rank % 2 ? this.tree(x, shore(x), 0.026, this.near) : this.house(x, shore(x) + 0.01, 0.032, hue)));
    this.ridge(0.58, 0.004, 6, 192, 58);
    this.across((x, hue, rank) => this.boat(x, this.chance(0.67, 0.7), 0.04 + rank * 0.009, hue));
    [0.73, 0.8, 0.89].forEach((height, wave) => this.ridge(height, 0.012, 5 - wave, 200 + wave * 9, 48 - wave * 9));
    this.across((x, hue, rank) => this.fish(x - 0.015, this.chance(0.84, 0.93), 0.034 + rank * 0.006, hue));
  }

  farmland() {
    const far = this.ridge(0.5, 0.05, 0.8, this.far, 58);
    this.across((x, hue, rank) => this.tree(x, far(x), 0.02 + rank * 0.005, hue));
    this.ridge(0.61, 0.04, 1.2, this.foot, 64);
    const near = this.ridge(0.71, 0.025, 0.7, this.near, 44);
    this.across((x, hue, rank) => (rank % 2 ? this.tree(x, near(x), 0.055, hue) : this.house(x, near(x) + 0.01, 0.06, hue)));
    this.meadow();
  }

  mountains() {
    this.peaks(true);
    const near = this.ridge(0.7, 0.03, 0.9, this.near, 46);
    this.across((x, hue, rank) => (rank % 2 ? this.house(x, near(x) + 0.01, 0.045, hue) : this.pine(x, near(x), 0.05 + rank * 0.01)));
    this.meadow();
  }

  town() {
    this.ridge(0.56, 0.05, 0.8, this.far, 60);
    for (let house = 0; house < 8; house += 1) {
      const [x, high, hue] = [(house + 0.5) / 8, this.chance(0.16, 0.32), (this.accent += 67)];
      this.post(colour(hue, 66, 64), x, 0.75, 0.12, high);
      this.polygon(colour(hue, 45, 32), [x - 0.066, 0.752 - high], [x, 0.69 - high], [x + 0.066, 0.752 - high]);
      for (let y = 0.81 - high; y < 0.73; y += 0.06) {
        for (const side of [-1, 1]) this.post(this.chance(0, 1) < 0.5 ? "#fff2bf" : "#33405a", x + side * 0.026, y, 0.026, 0.036);
      }
    }
    [0.745, 0.83].forEach((height, wave) => this.ridge(height, 0.006, 6 - wave, 198 + wave * 10, 50 - wave * 9));
    this.across((x, hue, rank) => this.boat(x, this.chance(0.9, 0.93), 0.04 + rank * 0.008, hue));
    this.ridge(0.95, 0.008, 4, 218, 32);
  }

  desert() {
    this.far = this.chance(0, 25);
    this.peaks(false);
    const dunes = [0.63, 0.73, 0.88].map((height, dune) => this.ridge(height, 0.035, 0.7 + dune * 0.3, 34 - dune * 8, 70 - dune * 9));
    this.across((x, hue, rank) => (rank % 2 ? this.house(x, dunes[1](x), 0.04, hue) : this.cactus(x, dunes[1](x), 0.04, hue)));
    this.across((x, hue, rank) => (rank % 2 ? this.cactus(x, 0.97, 0.05 + rank * 0.008, hue) : this.flower(x, 0.89, 0.042, hue, 6 + rank)));
  }
}
