//! The four-sided outlines in a picture that could be a board's, or a finished picture's.
//!
//! A good outline has an edge along all of each side, and none beyond its corners. That sets the whole board apart
//! from the rectangles that its seams make inside it.

use super::edges::{Line, Plane};
use crate::scan::Corners;
use crate::scan::geometry::Homography;
use crate::scan::pyramid::Pyramid;

const WORKING_SIDE: f64 = 440.0;
const LINES_EACH_WAY: usize = 26;
const MOST_OUTLINES: usize = 16;

/// A frame gives many outlines that are nearly the same, which must not crowd out the others.
const MOST_OF_ONE_FRAME: usize = 4;

/// Nor must those that any two stripes of a background make with the picture's edges.
const MOST_AT_A_BORDER: usize = 3;

/// In pixels of the working copy.
const LEAST_SIDE: f32 = 28.0;

/// A board may reach the picture's own edge, where nothing can be seen of its outline.
const SUPPORT_OF_A_BORDER: f32 = 0.6;
const LEAST_SCORE: f32 = 0.3;

/// The whole picture, and then the best outlines in it.
pub(in crate::scan) fn outlines(picture: &Pyramid) -> Vec<Corners> {
    let whole = picture.corners();
    let [width, height] =
        picture.size().map(|side| (side * WORKING_SIDE / picture.size()[0].max(picture.size()[1])).ceil());
    let Some(outline) = Homography::onto(whole) else { return Vec::new() };
    let plane = Plane::new(&picture.rectified(outline, width as u32, height as u32));
    let (uprights, levels) = (sides(&plane), sides(&plane.transposed()));

    let mut scored = Vec::new();
    for (left, right) in pairs(&uprights) {
        for (top, bottom) in pairs(&levels) {
            let corners =
                [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(upright, level)| {
                    let y = level.line.at(upright.line.top) / (1.0 - upright.line.slope * level.line.slope);
                    [upright.line.at(y), y]
                });
            let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
            let stretches = [(top, x0, x1), (right, y1, y2), (bottom, x3, x2), (left, y0, y3)];
            if let Some(score) =
                score(stretches, (width * height) as f32).filter(|&score| score > LEAST_SCORE)
            {
                let in_picture = |[x, y]: [f32; 2]| {
                    [f64::from(x) / width * picture.size()[0], f64::from(y) / height * picture.size()[1]]
                };
                let is_at_border = stretches.iter().any(|(side, ..)| side.is_border);
                scored.push((score, is_at_border, Corners(corners.map(in_picture))));
            }
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut kept = vec![whole];
    let mut at_border = 0;
    for (_, is_at_border, corners) in scored {
        if is_at_border && at_border == MOST_AT_A_BORDER {
            continue;
        }
        let within = |distance| kept.iter().filter(|other| corners.distance_from(**other) < distance).count();
        if kept.len() <= MOST_OUTLINES && within(0.04) == 0 && within(0.2) < MOST_OF_ONE_FRAME {
            kept.push(corners);
            at_border += usize::from(is_at_border);
        }
    }
    kept
}

/// A line that could be a side.
struct Side {
    line: Line,
    /// The support of all the rows above each row.
    sums: Vec<f32>,
    is_border: bool,
}

impl Side {
    /// There is none outside the picture.
    fn support(&self, from: f32, to: f32) -> f32 {
        let sum = |at: f32| self.sums[(at as usize).min(self.sums.len() - 1)];
        (sum(to) - sum(from)) / (to - from)
    }
}

/// From left to right.
fn sides(plane: &Plane) -> Vec<Side> {
    let side = |line, support: Vec<f32>, is_border| {
        let sums = [0.0]
            .into_iter()
            .chain(support)
            .scan(0.0, |sum, support| Some(*sum + support).inspect(|&new| *sum = new));
        Side { line, sums: sums.collect(), is_border }
    };
    let border = |x| side(Line { top: x, slope: 0.0 }, vec![SUPPORT_OF_A_BORDER; plane.height], true);
    let mut sides = Vec::from([0.0, plane.width as f32].map(border));
    sides.extend(plane.lines(LINES_EACH_WAY).into_iter().map(|line| side(line, plane.support(line), false)));
    let middle = plane.height as f32 / 2.0;
    sides.sort_by(|a, b| a.line.at(middle).total_cmp(&b.line.at(middle)));
    sides
}

fn pairs(sides: &[Side]) -> impl Iterator<Item = (&Side, &Side)> {
    sides
        .iter()
        .enumerate()
        .flat_map(|(index, first)| sides[index + 1..].iter().map(move |second| (first, second)))
}

/// Each stretch is a side, and where along it the outline begins and ends. `None` for a shape that no board has.
fn score(stretches: [(&Side, f32, f32); 4], whole_area: f32) -> Option<f32> {
    let [top, right, bottom, left] = stretches.map(|(_, from, to)| to - from);
    let is_within = |a: f32, b: f32, ratio: f32| a < ratio * b && b < ratio * a;
    if top.min(left) < LEAST_SIDE
        || !is_within(top, bottom, 1.6)
        || !is_within(left, right, 1.6)
        || !is_within(top, left, 2.6)
    {
        return None;
    }
    let along = stretches.map(|(side, from, to)| side.support(from, to));
    let beyond = stretches.map(|(side, from, to)| {
        let (gap, reach) = (0.04 * (to - from), 0.2 * (to - from));
        if side.is_border {
            0.5
        } else {
            side.support(from - reach, from - gap) + side.support(to + gap, to + reach)
        }
    });
    // The gap may take a part out of two sides.
    let weakest = along.into_iter().fold(0.8, f32::min);
    let size = (top * left / whole_area).sqrt();
    Some(along.iter().sum::<f32>() / 8.0 + weakest / 2.0 - beyond.iter().sum::<f32>() / 10.0 + 0.2 * size)
}
