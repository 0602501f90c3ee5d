//! Reads the number or the letter at a given place.

use nalgebra::Matrix2;
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;

use super::network::CLASSIFIER;
use crate::notation::Cell;
use crate::scan::geometry::{Point, Vector};
use crate::scan::pyramid::Pyramid;

/// As in `training/examples.py` and `training/networks.py`.
const CROP_COLUMNS: usize = 40;
const CROP_ROWS: usize = 32;
const CROP_DIGIT_HEIGHTS: [f64; 2] = [2.4, 1.8];
const CROP_MOST_CELLS: f64 = 1.2;
const LEAST_CONTRAST: f32 = 3.0;
const SCORES: usize = 49;

/// A label is counted so: 0 for none, 1 to 99 for themselves, and then a written zero and the letters. Tile 100 is
/// never read, though a full 10×10 frame has one.
pub(super) const ZERO: usize = 101;
pub(super) const FIRST_LETTER: usize = ZERO + 1;
pub(super) const LABELS: usize = FIRST_LETTER + 26;

/// More crops at once would take more memory, and be no faster.
const BATCH: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Crop {
    pub centre: Point,
    /// Its columns are a cell's width and height, as they lie in the picture.
    pub axes: Matrix2<f64>,
    pub digit_height: f64,
}

/// The probabilities of what a crop shows. They add up to 1.
#[derive(Clone)]
pub(super) struct Belief {
    /// For no label, and for each one upright.
    pub labels: [f32; LABELS],
    /// For a label on its side or its head.
    pub turned: f32,
}

impl Belief {
    /// The probability of the likeliest upright label.
    pub fn legibility(&self) -> f32 {
        self.labels[1..].iter().copied().fold(0.0, f32::max)
    }

    /// The probability of an upright letter.
    pub fn letter(&self) -> f32 {
        self.labels[FIRST_LETTER..].iter().sum()
    }

    /// Several looks at one place. A confident one weighs more.
    pub fn pooled(looks: &[&Self]) -> Self {
        let weight = |look: &Self| look.legibility().max(look.labels[0]).powi(2) + 1e-6;
        let total: f32 = looks.iter().map(|look| weight(look)).sum();
        let mean = |part: &dyn Fn(&Self) -> f32| {
            looks.iter().map(|look| weight(look) * part(look)).sum::<f32>() / total
        };
        Self {
            labels: std::array::from_fn(|label| mean(&|look| look.labels[label])),
            turned: mean(&|look| look.turned),
        }
    }

    /// The network scores each digit of the tens, each of the units, each letter, and then no label, upright and turned.
    fn of_scores(scores: &[f32]) -> Self {
        let (tens, units, letters, kinds) =
            (&scores[..10], &scores[10..20], &scores[20..46], softmax(scores[46..].to_vec()));
        let score = |label: usize| match label {
            1..=99 => tens[label / 10] + units[label % 10],
            ZERO => tens[0] + units[0],
            FIRST_LETTER.. => letters[label - FIRST_LETTER],
            _ => f32::MIN,
        };
        let upright = softmax((0..LABELS).map(score).collect());
        let labels =
            std::array::from_fn(|label| if label == 0 { kinds[0] } else { kinds[1] * upright[label] });
        Self { labels, turned: kinds[2] }
    }
}

/// As board text. A 0 there is the gap, so a tile that shows one has a word.
pub(super) fn cell_of(label: usize) -> Cell {
    match label {
        ZERO => Cell::of("zero"),
        FIRST_LETTER.. => Cell::of(&char::from(b'A' + (label - FIRST_LETTER) as u8).to_string()),
        number => Cell::of(&number.to_string()),
    }
}

pub(super) fn classify(picture: &Pyramid, crops: &[Crop]) -> Vec<Belief> {
    let outline = picture.corners();
    let is_inside = |crop: &&Crop| outline.contains(crop.centre.into());
    let inside: Vec<_> = crops.iter().filter(is_inside).collect();
    let mut beliefs = inside.chunks(BATCH).flat_map(|batch| {
        let planes: Vec<_> = batch.iter().flat_map(|crop| standardised(picture, crop)).collect();
        let scores =
            CLASSIFIER.run(NdTensor::from_data([batch.len(), 3, CROP_ROWS, CROP_COLUMNS], planes)).to_vec();
        scores.chunks(SCORES).map(Belief::of_scores).collect::<Vec<_>>()
    });
    let nothing = Belief { labels: std::array::from_fn(|label| f32::from(label == 0)), turned: 0.0 };
    crops
        .iter()
        .map(|crop| is_inside(&crop).then(|| beliefs.next()).flatten().unwrap_or_else(|| nothing.clone()))
        .collect()
}

/// The crop's three planes, without their mean colour and at a fixed contrast.
fn standardised(picture: &Pyramid, &Crop { centre, axes, digit_height }: &Crop) -> Vec<f32> {
    const PIXELS: usize = CROP_ROWS * CROP_COLUMNS;
    let width = (CROP_DIGIT_HEIGHTS[0] * digit_height).min(CROP_MOST_CELLS * axes.column(0).norm());
    let across: Vector = axes.column(0).normalize() * width / CROP_COLUMNS as f64;
    let down: Vector = axes.column(1).normalize() * CROP_DIGIT_HEIGHTS[1] * digit_height / CROP_ROWS as f64;
    let from_middle = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
    let sampler = picture.sampler(down.norm());
    let mut planes = vec![0.0; 3 * PIXELS];
    for index in 0..PIXELS {
        let offset = across * from_middle(index % CROP_COLUMNS, CROP_COLUMNS)
            + down * from_middle(index / CROP_COLUMNS, CROP_ROWS);
        let colour = sampler.at(centre + offset);
        (0..3).for_each(|channel| planes[channel * PIXELS + index] = colour[channel]);
    }
    for plane in planes.chunks_mut(PIXELS) {
        let mean = plane.iter().sum::<f32>() / PIXELS as f32;
        plane.iter_mut().for_each(|value| *value -= mean);
    }
    let contrast = (planes.iter().map(|value| value * value).sum::<f32>() / planes.len() as f32).sqrt();
    planes.iter().map(|value| value / (contrast + LEAST_CONTRAST)).collect()
}

fn softmax(scores: Vec<f32>) -> Vec<f32> {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<_> = scores.iter().map(|score| (score - highest).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.iter().map(|odds| odds / total).collect()
}
