//! The middle of each piece, roughly: enough to tell a plain one, and two that look the same.

use super::cut::Cut;
use crate::scan::Pixels;

const SAMPLES_A_SIDE: usize = 10;

/// In levels of 255. Two pieces look the same if they differ by less than the first overall and the second anywhere.
const LEAST_VISIBLE_DIFFERENCE: f32 = 1.2;
const LEAST_VISIBLE_SPOT: f32 = 5.0;

/// Red, green and blue for each sample.
pub(in crate::scan) struct Face(pub Vec<[f32; 3]>);

impl Face {
    /// The outermost samples are left out, with any rounded corner.
    fn of(piece: &Pixels) -> Self {
        let share = |index: usize, side: u32| {
            let [from, to] = [index + 1, index + 2].map(|index| index * side as usize / (SAMPLES_A_SIDE + 2));
            from..to
        };
        let sample = |index: usize| {
            let (columns, rows) =
                (share(index % SAMPLES_A_SIDE, piece.width), share(index / SAMPLES_A_SIDE, piece.height));
            let (count, mut sums) = ((columns.len() * rows.len()) as f32, [0; 3]);
            for pixel in rows.flat_map(|y| &piece.row(y)[columns.clone()]) {
                (0..3).for_each(|channel| sums[channel] += u32::from(pixel[channel]));
            }
            sums.map(|sum| sum as f32 / count)
        };
        Self((0..SAMPLES_A_SIDE.pow(2)).map(sample).collect())
    }

    pub fn all(cut: &Cut) -> Vec<Self> {
        cut.pieces.iter().map(Self::of).collect()
    }

    /// The middle value of each channel, which a spot of glare does not move.
    pub fn colour(&self) -> [f32; 3] {
        [0, 1, 2].map(|channel| super::cut::median(self.0.iter().map(|sample| sample[channel]).collect()))
    }

    /// How far a sample is from that colour, on average.
    pub fn contrast(&self) -> f32 {
        let colour = self.colour();
        self.0.iter().map(|&sample| distance(sample, colour)).sum::<f32>() / self.0.len() as f32
    }

    /// The logarithm of how much plainer it is than a piece with a picture on it.
    pub(super) fn plainness(&self) -> f32 {
        -((self.contrast() + 0.5) / 20.0).ln().min(0.0)
    }

    fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = f32> {
        self.0.iter().zip(&other.0).map(|(&own, &other)| distance(own, other))
    }

    pub fn difference(&self, other: &Self) -> f32 {
        self.differences(other).sum::<f32>() / self.0.len() as f32
    }

    fn looks_like(&self, other: &Self) -> bool {
        self.difference(other) < LEAST_VISIBLE_DIFFERENCE
            && self.differences(other).all(|spot| spot < LEAST_VISIBLE_SPOT)
    }
}

pub(in crate::scan) fn distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    ((0..3).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>() / 3.0).sqrt()
}

/// For each piece, the first one that looks the same.
pub(super) fn kinds(faces: &[Face]) -> Vec<u8> {
    let mut kinds: Vec<u8> = Vec::new();
    for (piece, face) in faces.iter().enumerate() {
        let first =
            (0..piece).find(|&other| usize::from(kinds[other]) == other && face.looks_like(&faces[other]));
        kinds.push(first.unwrap_or(piece) as u8);
    }
    kinds
}

/// The two pieces that differ least.
pub(super) fn twins(faces: &[Face], gap: usize) -> Option<[usize; 2]> {
    let pieces = || (0..faces.len()).filter(|&piece| piece != gap);
    let pairs = pieces().flat_map(|a| {
        pieces().filter(move |&b| b > a).map(move |b| (faces[a].difference(&faces[b]), [a, b]))
    });
    pairs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pair)| pair)
}
