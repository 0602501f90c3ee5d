//! How sharply a picture changes from each column of pixels to the next. Transposing the picture gives the rows.

use std::ops::Range;
use std::sync::LazyLock;

use crate::scan::Pixels;

/// A difference, summed over the three channels, that is no more than a JPEG's noise.
const NOISE: f32 = 10.0;
const UNITS: f32 = 256.0;

/// An edge is at most this many pixels wide on each side of its middle. What is wider is texture.
const EDGE_REACH: usize = 3;

/// Standing out from the texture by this much makes half an edge.
const HALF_RISE: f32 = 0.45;

/// A board may reach the picture's own edge, where nothing can be seen of its outline.
const SUPPORT_OF_A_BORDER: f32 = 0.6;

static LOGARITHMS: LazyLock<Vec<u32>> =
    LazyLock::new(|| (0..=765_u16).map(|step| (UNITS * (f32::from(step) / NOISE).ln_1p()) as u32).collect());

/// Boundary `x` lies between the pixels `x - 1` and `x`. Steps are kept as logarithms, so the difference of two tells
/// their ratio, and a seam stands out as well from grass as from the sky.
pub(in crate::scan) struct Steps {
    pub width: usize,
    pub height: usize,
    /// For each boundary, the sum over all the rows above each row.
    sums: Vec<u32>,
}

impl Steps {
    pub fn new(picture: &Pixels) -> Self {
        let (width, height) = (picture.width as usize, picture.height as usize);
        let (mut sums, logarithms) = (vec![0; (width + 1) * (height + 1)], &*LOGARITHMS);
        for (y, row) in picture.bytes.chunks(4 * width).enumerate() {
            let (above, own) = sums[y * (width + 1)..].split_at_mut(width + 1);
            for (x, pair) in (1..).zip(row.as_chunks::<4>().0.windows(2)) {
                let step: usize =
                    (0..3).map(|channel| usize::from(pair[0][channel].abs_diff(pair[1][channel]))).sum();
                own[x] = above[x] + logarithms[step];
            }
        }
        Self { width, height, sums }
    }

    /// The mean step of each of those boundaries, over those rows.
    pub fn profile(&self, boundaries: Range<usize>, rows: Range<f32>) -> Vec<f32> {
        let [top, bottom] = [rows.start, rows.end].map(|y| (y as usize).min(self.height));
        let sums = |y: usize| &self.sums[y * (self.width + 1)..][boundaries.clone()];
        let scale = 1.0 / (UNITS * (bottom - top).max(1) as f32);
        sums(bottom).iter().zip(sums(top)).map(|(bottom, top)| (bottom - top) as f32 * scale).collect()
    }

    /// For each boundary, from 0 to 1, how clearly an edge runs along it through those rows.
    pub fn support(&self, rows: Range<f32>) -> Vec<f32> {
        let profile = self.profile(0..self.width + 1, rows);
        let texture = spread(&spread(&profile, EDGE_REACH, f32::min), EDGE_REACH, f32::max);
        let saturated = |(step, texture): (&f32, f32)| {
            let rise = (step - texture).powi(2);
            rise / (rise + HALF_RISE.powi(2))
        };
        let mut support: Vec<_> = profile.iter().zip(texture).map(saturated).collect();
        (support[0], support[self.width]) = (SUPPORT_OF_A_BORDER, SUPPORT_OF_A_BORDER);
        support
    }
}

/// Each value replaced by the least or the greatest within `reach` of it.
pub(super) fn spread(values: &[f32], reach: usize, pick: impl Fn(f32, f32) -> f32) -> Vec<f32> {
    let mut picked = values.to_vec();
    for offset in 1..=reach.min(values.len()) {
        picked.iter_mut().zip(&values[offset..]).for_each(|(own, &other)| *own = pick(*own, other));
        picked[offset..].iter_mut().zip(values).for_each(|(own, &other)| *own = pick(*own, other));
    }
    picked
}
