//! Finds the grids of tiles in a picture by their seams, whatever the tiles show.

mod comb;
mod edges;
mod mesh;
mod outlines;
mod steps;

use comb::Comb;
use mesh::{Rectangle, rectangles};
pub(super) use outlines::outlines;
pub(super) use steps::Steps;

use super::geometry::{Homography, Point, Vector};
use super::pyramid::Pyramid;
use super::{Corners, Pixels};
use crate::puzzle::{MAX_SIDE, Shape};

/// A picture with a longer side than this is searched at half its size, and so on.
const MOST_WORKING_SIDE: f64 = 1100.0;
const LEAST_PITCH: f32 = 12.0;

/// An outline is seen head on at this size, with that share of its side added all round.
const HEAD_ON_SIDE: f64 = 420.0;
const ROOM_AROUND: f64 = 0.15;

const COMBS_OF_A_BAND: usize = 2;
const MOST_SEEDS: usize = 40;
const MOST_TILINGS: usize = 8;
const MOST_OF_ONE_PLACE: usize = 4;
const MOST_VIEWS: usize = 3;
const LEAST_CLARITY: f32 = 0.1;
const CRISP: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tiling {
    /// They lie where the middle of a seam would, if the board had seams all round.
    pub corners: Corners,
    pub shape: Shape,
    /// About half a point for each clear crossing of two seams, where a cell is 100 pixels wide.
    pub clarity: f32,
    /// The same for each cell, whatever its size.
    pub crispness: f32,
    /// Its seams run along the pixels, as in a screenshot.
    pub is_square_on: bool,
    /// Some of its cells are partly outside the picture.
    pub is_cut_off: bool,
}

impl Tiling {
    /// A grid that is taken on trust.
    pub fn given(corners: Corners, shape: Shape) -> Self {
        Self {
            corners,
            shape,
            clarity: LEAST_CLARITY,
            crispness: 0.0,
            is_square_on: false,
            is_cut_off: false,
        }
    }

    /// Whether the two overlap, with cells of about one size.
    pub fn has_cells_of(&self, other: &Self) -> bool {
        let cell = |tiling: &Self| tiling.corners.size()[0] / tiling.shape.columns() as f64;
        self.corners.overlaps(other.corners) && (cell(self) / cell(other)).ln().abs() < 0.25
    }
}

/// The clearest first. Corners leave only those near them, and with a size they leave at least one.
pub(super) fn tilings(picture: &Pyramid, size: Option<Shape>, corners: Option<Corners>) -> Vec<Tiling> {
    let is_meant = |tiling: &Tiling| corners.is_none_or(|given| tiling.corners.distance_from(given) < 0.14);
    let (pixels, scale) = picture.level_within(MOST_WORKING_SIDE);
    let in_picture = |rectangle| tiling(&rectangle, |[x, y]| [x * scale, y * scale], true);
    let mut tilings = distinct(found_in(pixels, size).into_iter().map(in_picture).filter(is_meant).collect());
    // A grid that is tilted a little passes for a faint square one.
    let is_plain = |tiling: &Tiling| tiling.crispness > CRISP;
    if !tilings.first().is_some_and(is_plain) {
        let near = |outline: Corners| {
            corners.map_or(Some(outline).filter(|outline| outline.is_tilted()), |given| {
                outline.turned_onto(given)
            })
        };
        let mut views: Vec<Corners> = corners.into_iter().collect();
        for outline in outlines(picture).into_iter().filter_map(near) {
            if views.len() < MOST_VIEWS && views.iter().all(|view| view.distance_from(outline) > 0.05) {
                views.push(outline);
            }
        }
        tilings.extend(views.into_iter().flat_map(|view| along(picture, view, size)).filter(is_meant));
        tilings = distinct(tilings);
    }
    let given = corners.zip(size).filter(|_| tilings.is_empty());
    tilings.extend(given.map(|(corners, shape)| Tiling::given(corners, shape)));
    tilings
}

/// Keeps a few of each part of the picture, the clearest first.
fn distinct(mut tilings: Vec<Tiling>) -> Vec<Tiling> {
    tilings.retain(|tiling| tiling.clarity > LEAST_CLARITY);
    tilings.sort_by(|a, b| b.clarity.total_cmp(&a.clarity));
    let mut kept: Vec<Tiling> = Vec::new();
    for new in tilings {
        let is_same = |old: &Tiling| {
            old.shape == new.shape && old.corners.distance_from(new.corners) < 0.12 / new.shape.rows() as f64
        };
        let rivals = kept.iter().filter(|old| old.corners.overlaps(new.corners)).count();
        if kept.len() < MOST_TILINGS && rivals < MOST_OF_ONE_PLACE && !kept.iter().any(is_same) {
            kept.push(new);
        }
    }
    kept
}

/// Those that lie square when that outline is seen head on.
fn along(picture: &Pyramid, outline: Corners, size: Option<Shape>) -> Vec<Tiling> {
    let Some(view) = Homography::onto(outline) else { return Vec::new() };
    let view = view.of_part(Point::from([-ROOM_AROUND; 2]), Vector::repeat(1.0 + 2.0 * ROOM_AROUND));
    let longer = outline.size()[0].max(outline.size()[1]);
    let [width, height] = outline.size().map(|side| (HEAD_ON_SIDE * side / longer).ceil());
    let in_picture = |rectangle| {
        let tiling = tiling(&rectangle, |[x, y]| view.map(Point::new(x / width, y / height)).into(), false);
        Tiling { is_cut_off: picture.cuts_off(tiling.corners, tiling.shape), ..tiling }
    };
    found_in(&picture.rectified(view, width as u32, height as u32), size)
        .into_iter()
        .map(in_picture)
        .collect()
}

fn tiling(rectangle: &Rectangle, to_picture: impl FnMut([f64; 2]) -> [f64; 2], is_square_on: bool) -> Tiling {
    let &Rectangle { extents: [ref across, ref down], shape, score, is_cut_off } = rectangle;
    let corners = [
        [across.start, down.start],
        [across.end, down.start],
        [across.end, down.end],
        [across.start, down.end],
    ];
    let corners = Corners(corners.map(|corner| corner.map(f64::from))).map(to_picture);
    // Most cells are square, and a board is the chief thing in its picture.
    let [width, height] =
        [0, 1].map(|axis| (corners.size()[axis] / [shape.columns(), shape.rows()][axis] as f64) as f32);
    let clarity = score * (width * height).sqrt() / 100.0 * (1.0 - 0.5 * (width / height).ln().abs());
    Tiling { corners, shape, clarity, crispness: score / shape.cells() as f32, is_square_on, is_cut_off }
}

fn found_in(pixels: &Pixels, size: Option<Shape>) -> Vec<Rectangle> {
    let steps = [Steps::new(pixels), Steps::new(&pixels.transposed())];
    // A comb of one axis tells where to look for that of the other.
    let crossing = |axis: usize, other: Comb| {
        let pitches = (other.pitch / 2.0).max(LEAST_PITCH)..=other.pitch * 2.0;
        Comb::best(&steps[axis].support(other.extent()), pitches, 2)
    };
    let mut pairs: Vec<[Comb; 2]> = Vec::new();
    for (axis, seed) in seeds(&steps) {
        for other in crossing(1 - axis, seed) {
            let again =
                crossing(axis, other).into_iter().filter(|comb| comb.extent().contains(&seed.at(0.5)));
            for own in again.take(1).chain([seed]) {
                let pair = if axis == 0 { [own, other] } else { [other, own] };
                let is_same = |old: &[Comb; 2]| {
                    (0..2).all(|axis| {
                        old[axis].has_teeth_of(&pair[axis]) && old[axis].score >= pair[axis].score
                    })
                };
                if !pairs.iter().any(is_same) {
                    pairs.push(pair);
                }
            }
        }
    }
    let mut found: Vec<_> = pairs.into_iter().flat_map(|pair| rectangles(pair, &steps, size)).collect();
    found.retain(|rectangle| rectangle.score > 0.0);
    found
}

/// The best combs in bands of every height, each with its axis. A small board is lost in a band much taller than it.
fn seeds(steps: &[Steps; 2]) -> Vec<(usize, Comb)> {
    let mut seeds = Vec::new();
    for (axis, steps) in steps.iter().enumerate() {
        let whole = steps.height as f32;
        let heights = std::iter::successors(Some(whole), |height| Some(height / 1.6));
        for height in heights.take_while(|&height| height > (3.0 * LEAST_PITCH).max(whole / 12.0)) {
            let bands = (2.0 * (whole / height - 1.0)).ceil() as usize;
            for top in (0..=bands).map(|band| (whole - height) * band as f32 / bands.max(1) as f32) {
                let pitches = (height / MAX_SIDE as f32).max(LEAST_PITCH)..=height * 0.8;
                let combs = Comb::best(&steps.support(top..top + height), pitches, COMBS_OF_A_BAND);
                seeds.extend(combs.into_iter().map(|comb| (axis, comb)));
            }
        }
    }
    seeds.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
    let mut kept: Vec<(usize, Comb)> = Vec::new();
    for (axis, comb) in seeds {
        if kept.len() < MOST_SEEDS && !kept.iter().any(|(own, old)| *own == axis && old.has_teeth_of(&comb)) {
            kept.push((axis, comb));
        }
    }
    kept
}
