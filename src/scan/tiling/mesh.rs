//! Two combs that cross, and the rectangle of their cells that is most like a board.
//!
//! Inside a board two seams cross at every corner of a cell. At its rim they end, and in a window's clutter they
//! seldom cross at all.

use std::ops::Range;

use super::comb::Comb;
use super::steps::{Steps, spread};
use crate::puzzle::{MAX_SIDE, Shape};

/// Cells beyond a comb's own that may belong to the board.
const MORE_CELLS: i16 = 3;

/// A cell is tried if at least this share of it is in the picture, and is whole if the second is.
const LEAST_SHARE_SEEN: f32 = 0.25;
const SHARE_OF_A_WHOLE_CELL: f32 = 0.85;

const MOST_OF_A_MESH: usize = 3;

const COST_OF_A_CROSSING: f32 = 0.36;
const WEIGHT_OF_THE_RIM: f32 = 0.33;
const COST_OF_THE_RIM: f32 = 0.9;
const SCORE_OF_A_SQUARE: f32 = 0.5;

/// A rectangle of cells, in the pixels of the picture that it was found in.
#[derive(Clone, Debug)]
pub(super) struct Rectangle {
    pub extents: [Range<f32>; 2],
    pub shape: Shape,
    pub score: f32,
    pub is_cut_off: bool,
}

/// The lines of one axis, each in the middle of its seam.
struct Lines {
    comb: Comb,
    /// How far both edges of a seam are from its line.
    half_seam: f32,
}

impl Lines {
    fn new(comb: Comb, steps: &Steps, across: Range<f32>) -> Self {
        let half_seam = comb.seam(&steps.support(across)) / 2.0;
        let comb = Comb { first: comb.first + half_seam, ..comb };
        let beyond = (1.0 - LEAST_SHARE_SEEN) * comb.pitch;
        let is_seen = |&tooth: &i16| (-beyond..steps.width as f32 + beyond).contains(&comb.at(tooth.into()));
        let teeth: Vec<_> = (-MORE_CELLS..=comb.spaces as i16 + MORE_CELLS).filter(is_seen).collect();
        Self { comb: Comb { first: comb.at(teeth[0].into()), spaces: teeth.len() - 1, ..comb }, half_seam }
    }

    /// For each cell of the other axis, the support of each of these lines beside it.
    fn segments(&self, steps: &Steps, other: Comb) -> Vec<Vec<f32>> {
        let beside = |cell: usize| {
            let rows = other.at(cell as f32 + 0.12)..other.at(cell as f32 + 0.88);
            let support = spread(&steps.support(rows), 1, f32::max);
            let edge = |line: usize, offset: f32| {
                support[((self.comb.at(line as f32) + offset + 0.5) as usize).min(steps.width)]
            };
            // Stripes or a pattern would give about as much support to a line anywhere in the cell.
            let by_chance = |cell: usize| {
                let inside = (self.comb.at(cell as f32 + 0.2) as usize
                    ..self.comb.at(cell as f32 + 0.8) as usize)
                    .filter_map(|x| support.get(x));
                inside.sum::<f32>() / (0.6 * self.comb.pitch)
            };
            let chances: Vec<_> = (0..self.comb.spaces).map(by_chance).collect();
            let segment = |line: usize| {
                let chance = chances[line.saturating_sub(1)].midpoint(chances[line.min(chances.len() - 1)]);
                (edge(line, self.half_seam).max(edge(line, -self.half_seam)) - chance).max(0.0)
            };
            (0..=self.comb.spaces).map(segment).collect()
        };
        (0..other.spaces).map(beside).collect()
    }
}

/// The best few, the best first.
pub(super) fn rectangles(combs: [Comb; 2], steps: &[Steps; 2], size: Option<Shape>) -> Vec<Rectangle> {
    let lines = [0, 1].map(|axis| Lines::new(combs[axis], &steps[axis], combs[1 - axis].extent()));
    let combs = [lines[0].comb, lines[1].comb];
    let [upright, level] = [0, 1].map(|axis| lines[axis].segments(&steps[axis], combs[1 - axis]));
    let crossing = |x: usize, y: usize| {
        let arms = [upright[y - 1][x], upright[y][x], level[x - 1][y], level[x][y]];
        0.7 * arms.into_iter().fold(1.0, f32::min) + 0.3 * arms.iter().sum::<f32>() / 4.0 - COST_OF_A_CROSSING
    };
    // For each corner of a cell, the sum of the crossings above it and to its left, itself included.
    let mut sums = vec![vec![0.0; combs[0].spaces]; combs[1].spaces];
    for (x, y) in (1..combs[1].spaces).flat_map(|y| (1..combs[0].spaces).map(move |x| (x, y))) {
        sums[y][x] = crossing(x, y) + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
    }
    let spans = |comb: Comb| {
        (0..comb.spaces)
            .flat_map(move |first| (first + 2..=comb.spaces.min(first + MAX_SIDE)).map(move |end| first..end))
    };
    // Two rows of cells are too common in a window to be taken for a board, unless someone says so.
    let is_wanted = |shape: &Shape| size.map_or(shape.columns().min(shape.rows()) > 2, |size| size == *shape);
    let mut found: Vec<Rectangle> = Vec::new();
    for (across, down) in
        spans(combs[0]).flat_map(|across| spans(combs[1]).map(move |down| (across.clone(), down)))
    {
        let Some(shape) = Shape::new(across.len(), down.len()).ok().filter(is_wanted) else {
            continue;
        };
        let (left, right, top, bottom) = (across.start, across.end, down.start, down.end);
        let inside =
            sums[bottom - 1][right - 1] - sums[top][right - 1] - sums[bottom - 1][left] + sums[top][left];
        let rim = down.clone().map(|y| upright[y][left] + upright[y][right] - COST_OF_THE_RIM).sum::<f32>()
            + across.clone().map(|x| level[x][top] + level[x][bottom] - COST_OF_THE_RIM).sum::<f32>();
        let score = inside
            + WEIGHT_OF_THE_RIM * rim
            + if shape == shape.transposed() { SCORE_OF_A_SQUARE } else { 0.0 };
        if found.get(MOST_OF_A_MESH - 1).is_none_or(|last| score > last.score) {
            let extents = [(0, across), (1, down)]
                .map(|(axis, span)| combs[axis].at(span.start as f32)..combs[axis].at(span.end as f32));
            let is_cut_off = (0..2).any(|axis| {
                let beyond = (-extents[axis].start).max(extents[axis].end - steps[axis].width as f32);
                beyond > (1.0 - SHARE_OF_A_WHOLE_CELL) * combs[axis].pitch
            });
            found.insert(
                found.partition_point(|other| other.score > score),
                Rectangle { extents, shape, score, is_cut_off },
            );
            found.truncate(MOST_OF_A_MESH);
        }
    }
    found
}
