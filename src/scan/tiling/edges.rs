//! The straight edges of a picture that run from top to bottom. Transposing the picture gives the others.

use nalgebra::Vector3;

use crate::scan::Pixels;

type Colour = Vector3<f32>;

/// An edge leans by at most this many pixels across for each pixel down.
const MOST_SLOPE: f32 = 0.7;

/// A pixel votes for the lines within this of its own slope.
const SLOPE_DOUBT: f32 = 0.08;

/// A difference of colour that makes half an edge.
const HALF_CONTRAST: f32 = 14.0;

/// Texture cancels out over this many pixels on each side, and a straight edge does not.
const RUN: usize = 3;

pub(super) struct Plane {
    pub width: usize,
    pub height: usize,
    colours: Vec<Colour>,
}

/// `x = top + slope * y`
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub top: f32,
    pub slope: f32,
}

impl Line {
    pub fn at(self, y: f32) -> f32 {
        self.top + self.slope * y
    }
}

/// A pixel on an edge.
struct Voter {
    x: f32,
    y: f32,
    slope: f32,
    weight: f32,
}

impl Plane {
    pub fn new(picture: &Pixels) -> Self {
        let colours = picture
            .bytes
            .chunks(4)
            .map(|pixel| Colour::from_fn(|channel, _| pixel[channel].into()))
            .collect();
        Self { width: picture.width as usize, height: picture.height as usize, colours }
    }

    pub fn transposed(&self) -> Self {
        let colours =
            (0..self.colours.len()).map(|index| self.at(index / self.height, index % self.height)).collect();
        Self { width: self.height, height: self.width, colours }
    }

    /// For each row, from 0 to 1, how clearly there is an edge within a pixel of the line.
    pub fn support(&self, line: Line) -> Vec<f32> {
        let mut support = vec![0.0_f32; self.height];
        for offset in [-1.0, 0.0, 1.0] {
            let step = |y: usize| {
                let x = line.at(y as f32 + 0.5) + offset;
                self.between(x + 1.0, y) - self.between(x - 1.0, y)
            };
            let steps: Vec<_> = (0..self.height).map(step).collect();
            for (y, support) in support.iter_mut().enumerate() {
                let run = &steps[y.saturating_sub(RUN)..self.height.min(y + RUN + 1)];
                *support = support.max(saturated(run.iter().sum::<Colour>().norm() / run.len() as f32));
            }
        }
        support
    }

    /// A Hough transform. Each line that is taken withdraws the votes of its pixels, so none is found twice.
    pub fn lines(&self, count: usize) -> Vec<Line> {
        let (middle, slope_step) = (self.height as f32 / 2.0, 2.0 / self.height as f32);
        let half_slopes = (MOST_SLOPE / slope_step) as usize;
        let (margin, places) = (self.height / 2, self.width + self.height);
        let slope_of = |index: usize| (index as f32 - half_slopes as f32) * slope_step;
        let cast = |votes: &mut [f32], voter: &Voter, sign: f32| {
            let index_of =
                |slope: f32| ((slope / slope_step + half_slopes as f32) as usize).min(2 * half_slopes);
            for index in index_of(voter.slope - SLOPE_DOUBT)..=index_of(voter.slope + SLOPE_DOUBT) {
                let place = voter.x - slope_of(index) * (voter.y - middle) + margin as f32;
                // A short edge fits several slopes, and in a screenshot the right one is 0.
                let prior = if index == half_slopes { 1.1 } else { 1.0 };
                for place in [place - 0.5, place + 0.5] {
                    votes[index * places + (place as usize).min(places - 1)] += sign * prior * voter.weight;
                }
            }
        };
        let (mut votes, mut voters) = (vec![0.0; (2 * half_slopes + 1) * places], self.voters());
        voters.iter().for_each(|voter| cast(&mut votes, voter, 1.0));
        let mut lines = Vec::new();
        while lines.len() < count {
            let most = votes.iter().fold(0.0, |most, &votes| if votes > most { votes } else { most });
            let Some(peak) =
                votes.iter().position(|&votes| votes == most).filter(|_| most > 0.03 * self.height as f32)
            else {
                break;
            };
            let slope = slope_of(peak / places);
            let rough = Line { top: (peak % places) as f32 + 0.5 - margin as f32 - slope * middle, slope };
            let (mut offsets, mut total) = (0.0, f32::MIN_POSITIVE);
            for voter in voters.extract_if(.., |voter| {
                (voter.x - rough.at(voter.y)).abs() < 1.6 && (voter.slope - slope).abs() < 3.0 * SLOPE_DOUBT
            }) {
                cast(&mut votes, &voter, -1.0);
                offsets += voter.weight * (voter.x - rough.at(voter.y));
                total += voter.weight;
            }
            votes[peak] = 0.0;
            lines.push(Line { top: rough.top + offsets / total, slope });
        }
        lines
    }

    /// The pixels where the colour changes more than on either side, with the slope that their surroundings have.
    fn voters(&self) -> Vec<Voter> {
        let across = |x: usize, y| self.at(x + 1, y) - self.at(x - 1, y);
        let mut voters = Vec::new();
        for y in RUN + 1..self.height.saturating_sub(RUN + 1) {
            let contrasts: Vec<_> = (0..self.width)
                .map(|x| if x == 0 || x + 1 == self.width { 0.0 } else { across(x, y).norm() })
                .collect();
            for x in 2..self.width.saturating_sub(2) {
                if contrasts[x] < HALF_CONTRAST / 2.0
                    || contrasts[x] < contrasts[x - 1]
                    || contrasts[x] <= contrasts[x + 1]
                {
                    continue;
                }
                // The structure tensor.
                let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
                for (x, y) in (y - RUN..=y + RUN).flat_map(|y| (x - 1..=x + 1).map(move |x| (x, y))) {
                    let (across, down) = (across(x, y), self.at(x, y + 1) - self.at(x, y - 1));
                    (xx, xy, yy) = (xx + across.dot(&across), xy + across.dot(&down), yy + down.dot(&down));
                }
                let coherence = (xx - yy).hypot(2.0 * xy) / (xx + yy);
                let slope = -((2.0 * xy).atan2(xx - yy) / 2.0).tan();
                if slope.abs() < MOST_SLOPE && coherence > 0.6 {
                    voters.push(Voter {
                        x: x as f32 + 0.5,
                        y: y as f32 + 0.5,
                        slope,
                        weight: coherence * saturated(contrasts[x]),
                    });
                }
            }
        }
        voters
    }

    fn at(&self, x: usize, y: usize) -> Colour {
        self.colours[y * self.width + x]
    }

    fn between(&self, x: f32, y: usize) -> Colour {
        let place = (x - 0.5).clamp(0.0, (self.width - 1) as f32);
        self.at(place as usize, y).lerp(&self.at(place.ceil() as usize, y), place.fract())
    }
}

fn saturated(contrast: f32) -> f32 {
    contrast.powi(2) / (contrast.powi(2) + HALF_CONTRAST.powi(2))
}
