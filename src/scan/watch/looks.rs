//! What each tile looks like, and which tiles a cell of a later frame may hold.
//!
//! Distances are squared, and in units of a look's own contrast. So a faint tile is told apart as well as a bold one.

use crate::puzzle::{Board, Shape, Tile};
use crate::scan::Pixels;

/// A cell is this many samples a side. Its middle is compared, and may be moved by up to `PLAY` samples.
pub(super) const CELL_SIDE: usize = 24;
const MIDDLE: usize = 18;
const PLAY: usize = 1;

/// Colours are compared in blocks of this many samples a side.
const BLOCK: usize = 3;

/// The variance that even a plain tile is allowed.
const NOISE: f32 = 130.0;

/// A cell shows no tile clearly if the nearest is further than the first. It may be any that is nearer than the
/// second times that, plus the third.
const MOST_DISTANCE: f32 = 0.42;
const DOUBT_FACTOR: f32 = 2.0;
const DOUBT_MARGIN: f32 = 0.03;

/// Games give a tile other colours when it is at home or under the pointer. Its label still shows which it is.
const COST_OF_OTHER_COLOURS: f32 = 0.12;
const LEAST_VARIANCE_OF_A_LABEL: f32 = 60.0;

/// A shadow may darken a tile by this factor, or a lamp brighten it.
const MOST_SHADE: f32 = 1.25;

/// A bit for each tile.
pub(super) type Tiles = u128;

/// What one cell holds.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    pub possible: Tiles,
    /// The nearest, with its look-alikes.
    pub likeliest: Tiles,
}

impl Seen {
    pub const HIDDEN: Self = Self { possible: Tiles::MAX, likeliest: Tiles::MAX };

    pub fn is_hidden(self) -> bool {
        self.possible == Tiles::MAX
    }
}

struct Look {
    /// The brightness of the cell's middle, less its mean.
    detail: Vec<f32>,
    variance: f32,
    mean: f32,
    /// How much redder and bluer than grey each block is.
    tints: Vec<f32>,
}

impl Look {
    /// `offset` counts the places to which the middle may be moved.
    fn of(board: &Pixels, shape: Shape, cell: usize, offset: usize) -> Self {
        let first = (CELL_SIDE - MIDDLE) / 2 - PLAY;
        let left = shape.column(cell) * CELL_SIDE + first + offset % (2 * PLAY + 1);
        let top = shape.row(cell) * CELL_SIDE + first + offset / (2 * PLAY + 1);
        let (mut detail, mut tints) =
            (Vec::with_capacity(MIDDLE.pow(2)), vec![0.0; 2 * (MIDDLE / BLOCK).pow(2)]);
        for y in 0..MIDDLE {
            for (x, pixel) in board.row(top + y)[left..][..MIDDLE].iter().enumerate() {
                let [red, green, blue, _] = pixel.map(f32::from);
                let block = 2 * (y / BLOCK * (MIDDLE / BLOCK) + x / BLOCK);
                detail.push(0.3 * red + 0.5 * green + 0.2 * blue);
                tints[block] += 0.6 * (red - green) / BLOCK.pow(2) as f32;
                tints[block + 1] += 0.5 * (blue - red.midpoint(green)) / BLOCK.pow(2) as f32;
            }
        }
        let mean = detail.iter().sum::<f32>() / detail.len() as f32;
        detail.iter_mut().for_each(|value| *value -= mean);
        Self { variance: product(&detail, &detail), detail, mean, tints }
    }

    /// `light` is how much brighter the whole frame is than the one that `known` is from.
    fn distance(&self, known: &Self, light: f32, may_be_recoloured: bool) -> f32 {
        let gain = ((self.mean + 10.0) / (known.mean + 10.0)).clamp(light / MOST_SHADE, light * MOST_SHADE);
        let covariance = product(&self.detail, &known.detail);
        let tints = self.tints.iter().zip(&known.tints).map(|(own, known)| (own - gain * known).powi(2));
        let squares = self.variance - 2.0 * gain * covariance
            + gain * gain * known.variance
            + (self.mean - gain * known.mean).powi(2)
            + 0.02 * (self.mean - light * known.mean).powi(2)
            + 2.0 * tints.sum::<f32>() / self.tints.len() as f32;
        let as_it_was = squares / (gain * gain * known.variance + NOISE);
        if !may_be_recoloured || self.variance.min(known.variance) < LEAST_VARIANCE_OF_A_LABEL {
            return as_it_was;
        }
        as_it_was.min(
            2.0 - 2.0 * covariance.abs() / (self.variance * known.variance).sqrt() + COST_OF_OTHER_COLOURS,
        )
    }
}

/// The mean of the products. Four sums side by side let the compiler use vectors.
fn product(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        (0..4).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    sums.iter().sum::<f32>() / a.len() as f32
}

pub(super) struct Looks {
    /// For each tile from the gap on.
    looks: Vec<Look>,
    /// For each tile, those with its label.
    alike: Vec<Tiles>,
    /// For each tile, how far the nearest look with another label is.
    clearances: Vec<f32>,
    may_be_recoloured: bool,
}

impl Looks {
    /// `picture` shows `board` head on.
    pub fn new(picture: &Pixels, board: &Board, alike: Vec<Tiles>, may_be_recoloured: bool) -> Self {
        let (shape, middle) = (board.shape(), (2 * PLAY + 1).pow(2) / 2);
        let look = |tile: usize| {
            Look::of(picture, shape, board.cell_of(Tile::numbered(tile as u8)).unwrap_or_default(), middle)
        };
        let looks: Vec<_> = (0..shape.cells()).map(look).collect();
        let clearance = |tile: usize| {
            let others = (0..looks.len()).filter(|other| alike[tile] >> other & 1 == 0);
            others
                .map(|other| looks[tile].distance(&looks[other], 1.0, may_be_recoloured))
                .fold(f32::MAX, f32::min)
        };
        Self { clearances: (0..looks.len()).map(clearance).collect(), looks, alike, may_be_recoloured }
    }

    pub fn are_alike(&self, a: Tile, b: Tile) -> bool {
        self.alike[usize::from(a.number())] >> b.number() & 1 == 1
    }

    /// For each cell of a board that is seen head on. Most cells still hold what is `expected`, so that is tried first.
    pub fn tiles_on(&self, picture: &Pixels, expected: &Board) -> Vec<Seen> {
        let (shape, offsets) = (expected.shape(), (2 * PLAY + 1).pow(2));
        let middles: Vec<_> =
            (0..shape.cells()).map(|cell| Look::of(picture, shape, cell, offsets / 2)).collect();
        let usual_brightness = |looks: &[Look]| {
            let mut means: Vec<_> = looks.iter().map(|look| look.mean).collect();
            *means.select_nth_unstable_by(looks.len() * 3 / 4, f32::total_cmp).1 + 10.0
        };
        let lights = [1.0, (usual_brightness(&middles) / usual_brightness(&self.looks)).clamp(0.5, 2.0)];
        let distance = |look: &Look, tile: usize| {
            lights
                .map(|light| look.distance(&self.looks[tile], light, self.may_be_recoloured && tile != 0))
                .into_iter()
                .fold(f32::MAX, f32::min)
        };
        let on_cell = |(cell, (middle, &tile)): (usize, (&Look, &u8))| {
            let tile = usize::from(tile);
            if distance(middle, tile) < (0.12 * self.clearances[tile]).min(MOST_DISTANCE) {
                return Seen { possible: self.alike[tile], likeliest: self.alike[tile] };
            }
            let moved: Vec<_> = (0..offsets).map(|offset| Look::of(picture, shape, cell, offset)).collect();
            let least = |tile| moved.iter().map(|look| distance(look, tile)).fold(f32::MAX, f32::min);
            let distances: Vec<_> = (0..self.looks.len()).map(least).collect();
            let nearest = distances.iter().copied().fold(f32::MAX, f32::min);
            let within = |most: f32| {
                (0..distances.len())
                    .filter(|&tile| distances[tile] <= most)
                    .fold(0, |tiles, tile| tiles | self.alike[tile])
            };
            let seen =
                Seen { possible: within(DOUBT_FACTOR * nearest + DOUBT_MARGIN), likeliest: within(nearest) };
            if nearest > MOST_DISTANCE { Seen::HIDDEN } else { seen }
        };
        middles.iter().zip(expected.cells()).enumerate().map(on_cell).collect()
    }
}
