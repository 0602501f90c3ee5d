//! Evenly spaced edges along one axis, as a board's seams are.

use std::ops::{Range, RangeInclusive};

use super::steps::spread;
use crate::puzzle::MAX_SIDE;

const MOST_PEAKS: usize = 24;
const LEAST_PEAK: f32 = 0.2;

/// A tooth on an edge weaker than this counts against its comb, and so does each edge between the teeth.
const COST_OF_A_TOOTH: f32 = 0.35;
const COST_OF_A_STRAY_EDGE: f32 = 0.2;

/// A seam and the bevels beside it are at most this share of a cell wide.
const MOST_SEAM: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Comb {
    pub first: f32,
    pub pitch: f32,
    /// The spaces between its teeth.
    pub spaces: usize,
    pub score: f32,
}

impl Comb {
    /// The best distinct combs whose pitch is in that range, the best first.
    pub fn best(support: &[f32], pitches: RangeInclusive<f32>, count: usize) -> Vec<Self> {
        let near = spread(support, 1, f32::max);
        let is_peak = |&x: &usize| support[x] > LEAST_PEAK && support[x] == near[x];
        let mut peaks: Vec<_> = (0..support.len()).filter(is_peak).collect();
        let mut strays = vec![0.0; support.len() + 1];
        peaks.iter().for_each(|&x| strays[x + 1] = support[x].powi(2));
        (1..strays.len()).for_each(|x| strays[x] += strays[x - 1]);
        peaks.sort_by(|&a, &b| support[b].total_cmp(&support[a]));
        // A seam has two edges and its bevels have more, which must not crowd out a fainter seam.
        let mut ends: Vec<usize> = Vec::new();
        for peak in peaks {
            if ends.len() < MOST_PEAKS && ends.iter().all(|end| end.abs_diff(peak) > 2) {
                ends.push(peak);
            }
        }

        let mut combs = Vec::new();
        for (&first, &last) in
            ends.iter().flat_map(|a| ends.iter().filter(move |&b| b > a).map(move |b| (a, b)))
        {
            for spaces in 1..=MAX_SIDE {
                let mut comb = Self {
                    first: first as f32,
                    pitch: (last - first) as f32 / spaces as f32,
                    spaces,
                    score: 0.0,
                };
                if pitches.contains(&comb.pitch) {
                    let at = |tooth: usize, offset: f32| (comb.at(tooth as f32 + offset) + 0.5) as usize;
                    let tooth =
                        |tooth| near[at(tooth, 0.0)].midpoint(support[at(tooth, 0.0)]) - COST_OF_A_TOOTH;
                    let stray = |space| strays[at(space, 1.0 - MOST_SEAM)] - strays[at(space, MOST_SEAM)];
                    comb.score = (0..=spaces).map(tooth).sum::<f32>()
                        - COST_OF_A_STRAY_EDGE * (0..spaces).map(stray).sum::<f32>();
                    combs.push(comb);
                }
            }
        }
        let mut kept = Vec::new();
        while let Some(&best) =
            combs.iter().max_by(|a, b| a.score.total_cmp(&b.score)).filter(|_| kept.len() < count)
        {
            combs.retain(|other| !best.has_teeth_of(other));
            kept.push(best);
        }
        kept
    }

    pub fn at(self, tooth: f32) -> f32 {
        self.first + tooth * self.pitch
    }

    pub fn extent(self) -> Range<f32> {
        self.first..self.at(self.spaces as f32)
    }

    /// Whether the other is this comb over again, or a part of it, or the other edges of the same seams.
    pub fn has_teeth_of(self, other: &Self) -> bool {
        let [first, last] = [other.first, other.extent().end].map(|at| (at - self.first) / self.pitch);
        let is_on_tooth = |place: f32| (place - place.round()).abs() < MOST_SEAM;
        (other.pitch / self.pitch - 1.0).abs() < 0.06
            && is_on_tooth(first)
            && is_on_tooth(last)
            && last > -0.5
            && first < self.spaces as f32 + 0.5
    }

    /// How far from each tooth the other edge of its seam lies. It is 0 if a seam has just one.
    pub fn seam(self, support: &[f32]) -> f32 {
        let strength = |offset: f32| {
            let edge =
                |tooth: usize| support.get((self.at(tooth as f32) + offset + 0.5).floor() as isize as usize);
            (0..=self.spaces).filter_map(edge).sum::<f32>()
        };
        let reach = (MOST_SEAM * self.pitch) as i16;
        let offsets = (-reach..=reach).map(f32::from).filter(|offset| offset.abs() > 1.5);
        let best = offsets.max_by(|&a, &b| strength(a).total_cmp(&strength(b)));
        best.filter(|&offset| strength(offset) > 0.55 * strength(0.0)).unwrap_or(0.0)
    }
}
