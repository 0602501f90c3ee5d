//! How well each piece continues each other one.
//!
//! A seam may hide a strip of the picture. Without one, the last lines of pixels tell the most, and with a wide one only
//! coarse shapes cross it. So several measures are taken, and weighed by how closely the board's best joins agree.
//! The weights are those of a logistic regression on seeded screenshots.

use std::ops::Range;

use nalgebra::{DMatrix, Matrix3, Vector3};

use super::cut::median;
use crate::scan::Pixels;

/// Brightness, redness and blueness.
type Colour = Vector3<f32>;

/// How far a line of the picture may move along a seam while it crosses, in samples.
const REACH: isize = 4;
const SHIFTS: usize = 2 * REACH as usize + 1;

/// For each measure in `scores`, its weight where a seam hides much and where it hides nothing.
const WEIGHTS: [(f32, f32); 4] = [(0.2, 7.5), (1.3, 7.7), (3.5, 0.0), (2.0, 0.8)];

/// Lines of samples along one side of a piece, the outermost first.
struct Side {
    fine: Lines,
    wide: Lines,
    coarse: Slope,
}

/// The scores of the column's piece to the right of the row's. Their differences are logarithms of odds.
pub(super) fn scores(pieces: &[Pixels]) -> DMatrix<f32> {
    let rows = straight_rows(pieces);
    let sides =
        |is_right| pieces.iter().map(|piece| Side::of(piece, rows.clone(), is_right)).collect::<Vec<_>>();
    let (rights, lefts, count) = (sides(true), sides(false), pieces.len());
    let measures = DMatrix::from_fn(count, count, |a, b| {
        let (right, left) = (&rights[a], &lefts[b]);
        let ([difference, discord], [_, wide_discord]) =
            (right.fine.against(&left.fine), right.wide.against(&left.wide));
        [
            difference,
            discord,
            wide_discord,
            (right.coarse.surprise(&left.coarse) + left.coarse.surprise(&right.coarse) + 0.3).ln(),
        ]
    });
    let lead = |a: usize| {
        let discords: Vec<_> = (0..count).filter(|&b| b != a).map(|b| measures[(a, b)][1]).collect();
        -discords.iter().copied().fold(f32::MAX, f32::min) + median(discords)
    };
    let tightness = ((0..count).map(lead).sum::<f32>() / count as f32).min(1.0);
    let weights = WEIGHTS.map(|(loose, tight)| loose + (tight - loose) * tightness);
    measures.map(|measures| -(0..4).map(|index| weights[index] * measures[index]).sum::<f32>())
}

/// The rows between the rounded corners, where every piece shows the same floor.
fn straight_rows(pieces: &[Pixels]) -> Range<usize> {
    let (width, height) = (pieces[0].width as usize, pieces[0].height as usize);
    let variety = |y: usize| {
        let ends =
            |piece: &Pixels| [0, width - 1].map(|x| [y, height - 1 - y].map(|y| colour(piece.row(y)[x])));
        let colours: Vec<_> = pieces.iter().flat_map(ends).flatten().collect();
        let usual =
            Colour::from_fn(|channel, _| median(colours.iter().map(|colour| colour[channel]).collect()));
        let colours_inside = pieces.iter().map(|piece| colour(piece.row(height / 2)[width / 2]));
        [
            colours.iter().map(|colour| (colour - usual).norm()).collect(),
            colours_inside.map(|colour| (colour - usual).norm()).collect(),
        ]
        .map(median)
    };
    let is_floor = |&y: &usize| {
        let [among_corners, from_pieces] = variety(y);
        among_corners < 0.4 * from_pieces
    };
    let radius = (0..height / 6).take_while(is_floor).count();
    let radius = if radius == 0 { 0 } else { radius + 1 + radius / 2 };
    radius..height - radius
}

impl Side {
    fn of(piece: &Pixels, rows: Range<usize>, is_right: bool) -> Self {
        let (width, height) = (piece.width as usize, rows.len());
        let line = |depth: usize| -> Vec<Colour> {
            let x = if is_right { width - 1 - depth } else { depth };
            rows.clone().map(|y| colour(piece.row(y)[x])).collect()
        };
        let lines: Vec<_> = (0..(width / 5 + 3).max(9).min(width)).map(line).collect();
        // Rounding leaves a line of the seam on some pieces.
        let step = |depth: usize| {
            median(
                (height / 6..height - height / 6)
                    .map(|y| (lines[depth][y] - lines[depth + 1][y]).lp_norm(1))
                    .collect(),
            )
        };
        let sharp = 2.5 * median((2..7).map(step).collect()) + 5.0;
        let first = (0..2).rfind(|&depth| step(depth) > sharp).map_or(0, |depth| depth + 1);
        // The piece is taken as a square of that many samples a side.
        let squared = |side: usize, depth: usize| {
            let [from, to] = [depth, depth + 1].map(|depth| first + depth * width / side);
            let band = &lines[from..to.max(from + 1)];
            let means =
                (0..height).map(|y| band.iter().map(|line| line[y]).sum::<Colour>() / band.len() as f32);
            resampled(&means.collect::<Vec<_>>(), side)
        };
        Self {
            fine: Lines::new(resampled(&lines[first], 48), &resampled(&lines[first + 3], 48), 8),
            wide: Lines::new(squared(24, 0), &squared(24, 3), 6),
            coarse: Slope::new(squared(12, 0), &squared(12, 1)),
        }
    }
}

fn colour([red, green, blue, _]: [u8; 4]) -> Colour {
    Matrix3::new(0.3, 0.55, 0.15, 0.6, -0.5, -0.1, -0.2, -0.35, 0.55)
        * Colour::new(red.into(), green.into(), blue.into())
}

/// Each sample is the mean of its share of the line.
fn resampled(line: &[Colour], count: usize) -> Vec<Colour> {
    let share = line.len() as f32 / count as f32;
    let sample = |index: usize| {
        let (from, to) = (index as f32 * share, (index + 1) as f32 * share);
        let overlap = |at: usize| line[at] * (to.min(at as f32 + 1.0) - from.max(at as f32));
        (from as usize..(to.ceil() as usize).min(line.len())).map(overlap).sum::<Colour>() / share
    };
    (0..count).map(sample).collect()
}

/// A side's outermost line, which is compared a stretch at a time, since each stretch may slant in its own way.
struct Lines {
    /// Both have `REACH` more samples at each end.
    colours: Vec<f32>,
    changes: Vec<f32>,
    stretch: usize,
    /// For each stretch and each shift, how much worse than the best it continues a line from further in.
    bends: Vec<[f32; SHIFTS]>,
}

impl Lines {
    fn new(outer: Vec<Colour>, inner: &[Colour], stretch: usize) -> Self {
        let padded = |line: &[Colour], shift: isize| -> Vec<f32> {
            let at = |index: isize| {
                <[f32; 3]>::from(line[(index + shift).clamp(0, line.len() as isize - 1) as usize])
            };
            (-REACH..line.len() as isize + REACH).flat_map(at).collect()
        };
        let changes =
            padded(&outer, 1).iter().zip(padded(&outer, -1)).map(|(next, last)| next - last).collect();
        let (mut lines, inner) =
            (Self { colours: padded(&outer, 0), changes, stretch, bends: Vec::new() }, padded(inner, 0));
        for index in 0..outer.len() / stretch {
            let bends: [f32; SHIFTS] =
                std::array::from_fn(|shift| lines.difference([&inner, &lines.colours], index, shift).ln_1p());
            let least = bends.into_iter().fold(f32::MAX, f32::min);
            lines.bends.push(bends.map(|bend| bend - least));
        }
        lines
    }

    /// One stretch of two lines, each moved half the way.
    fn shifted<'a>(
        &self,
        [a, b]: [&'a [f32]; 2],
        index: usize,
        shift: usize,
    ) -> impl Iterator<Item = (&'a f32, &'a f32)> + use<'a> {
        let (shift, start) = (shift as isize - REACH, (index * self.stretch) as isize + REACH);
        let part = |line: &'a [f32], by: isize| &line[3 * (start + by) as usize..][..3 * self.stretch];
        part(a, shift.div_euclid(2)).iter().zip(part(b, shift.div_euclid(2) - shift))
    }

    fn difference(&self, lines: [&[f32]; 2], index: usize, shift: usize) -> f32 {
        self.shifted(lines, index, shift).map(|(a, b)| (a - b).abs()).sum::<f32>() / self.stretch as f32
    }

    /// As logarithms: how far the colours differ, and how little their changes along the seam go together.
    fn against(&self, other: &Self) -> [f32; 2] {
        let mut sums = [0.0; 2];
        for (index, (own, others)) in self.bends.iter().zip(&other.bends).enumerate() {
            let (mut least_difference, mut most_accord) = (f32::MAX, -1.0_f32);
            for shift in 0..SHIFTS {
                let slant = 1.0 + 0.04 * shift.abs_diff(REACH as usize) as f32;
                let difference =
                    (slant * self.difference([&self.colours, &other.colours], index, shift)).ln_1p();
                least_difference =
                    least_difference.min(difference + own[shift].midpoint(others[SHIFTS - 1 - shift]));
                let pairs = self.shifted([&self.changes, &other.changes], index, shift);
                let (product, energy) = pairs
                    .fold((0.0, 30.0), |(product, energy), (a, b)| (product + a * b, energy + a * a + b * b));
                most_accord = most_accord.max(2.0 * product / energy);
            }
            sums = [sums[0] + least_difference, sums[1] + (1.05 - most_accord).ln()];
        }
        sums.map(|sum| sum / self.bends.len() as f32)
    }
}

/// For Gallagher's Mahalanobis gradient compatibility (CVPR 2012): the step across a true join is like the steps just
/// inside the piece.
struct Slope {
    outer: Vec<Colour>,
    mean: Colour,
    precision: Matrix3<f32>,
}

impl Slope {
    fn new(outer: Vec<Colour>, inner: &[Colour]) -> Self {
        let steps = || outer.iter().zip(inner).map(|(outer, inner)| outer - inner);
        let mean = steps().sum::<Colour>() / outer.len() as f32;
        let covariance = steps().map(|step| (step - mean) * (step - mean).transpose()).sum::<Matrix3<f32>>()
            / outer.len() as f32;
        let precision =
            (covariance + Matrix3::identity() * 2.0).try_inverse().unwrap_or_else(Matrix3::identity);
        Self { outer, mean, precision }
    }

    fn surprise(&self, other: &Self) -> f32 {
        let distance = |(own, other): (&Colour, &Colour)| {
            let step = other - own - self.mean;
            step.dot(&(self.precision * step)).max(0.0).sqrt()
        };
        self.outer.iter().zip(&other.outer).map(distance).sum::<f32>() / self.outer.len() as f32
    }
}
