//! Finds the places in a picture that look like a number or a letter, at any angle.

use rten_tensor::NdTensor;
use rten_tensor::prelude::*;

use super::network::DETECTOR;
use crate::scan::geometry::{Point, Vector};
use crate::scan::pyramid::Pyramid;

/// The network sees digits from 7 to 23 pixels high, so it runs with the picture's longer side at each of these.
const SIDES: [f64; 5] = [720.0, 450.0, 280.0, 176.0, 110.0];
const SMALL_SIDE: f64 = 1600.0;

/// As in `training/examples.py` and `training/networks.py`.
const STRIDE: usize = 4;
const USUAL_DIGIT_HEIGHT: f64 = 12.0;
const CONTRAST_BLOCK: usize = 8;
const LEAST_CONTRAST: f32 = 6.0;

const MARGIN: usize = 8;
const LEAST_STRENGTH: f32 = 0.22;
const MOST_DETECTIONS: usize = 300;

#[derive(Clone, Copy, Debug)]
pub(super) struct Detection {
    pub centre: Point,
    /// Of its digits.
    pub height: f64,
    /// From 0 to 1.
    pub strength: f64,
}

/// A list for each scale, the strongest first.
pub(super) fn detect(picture: &Pyramid) -> Vec<Vec<Detection>> {
    let longer_side = picture.size()[0].max(picture.size()[1]);
    let adds_detail = |side: &f64| *side <= 1.6 * longer_side || *side <= SIDES[2];
    SIDES
        .into_iter()
        .filter(adds_detail)
        .map(|side| distinct(detect_at(picture, longer_side / side, Point::origin(), picture.size())))
        .collect()
}

/// The same for labels that are too small for `detect`. The picture is taken a window at a time, to save memory.
pub(super) fn detect_small(picture: &Pyramid) -> Vec<Vec<Detection>> {
    let longer_side = picture.size()[0].max(picture.size()[1]);
    let at_side = |side: f64| {
        let spacing = longer_side / side;
        let (window, stride) = (SIDES[0] * spacing, (SIDES[0] - 6.0 * MARGIN as f64) * spacing);
        let starts = |axis: usize| {
            (0..((picture.size()[axis] - window) / stride + 1.0).ceil().max(1.0) as u32)
                .map(move |index| f64::from(index) * stride)
        };
        let origins = starts(1).flat_map(|y| starts(0).map(move |x| Point::new(x, y)));
        let within = |origin: Point| {
            detect_at(
                picture,
                spacing,
                origin,
                [0, 1].map(|axis| window.min(picture.size()[axis] - origin[axis])),
            )
        };
        distinct(origins.flat_map(within).collect())
    };
    (longer_side > 0.7 * SIDES[0]).then(|| at_side(SMALL_SIDE.min(1.4 * longer_side))).into_iter().collect()
}

/// Keeps the strongest of those that overlap.
pub(super) fn distinct(mut detections: Vec<Detection>) -> Vec<Detection> {
    detections.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    let mut kept: Vec<Detection> = Vec::new();
    for new in detections {
        let is_apart = |old: &Detection| (old.centre - new.centre).norm() > 0.85 * old.height.min(new.height);
        if kept.len() < MOST_DETECTIONS && kept.iter().all(is_apart) {
            kept.push(new);
        }
    }
    kept
}

/// `spacing` is how many of the picture's pixels make one of the network's.
fn detect_at(picture: &Pyramid, spacing: f64, origin: Point, size: [f64; 2]) -> Vec<Detection> {
    let [columns, rows] =
        size.map(|side| ((side / spacing) as usize + 2 * MARGIN).next_multiple_of(CONTRAST_BLOCK));
    let to_picture = |place: Point| origin + (place.coords - Vector::repeat(MARGIN as f64)) * spacing;
    let sampler = picture.sampler(spacing);
    let mut planes = vec![0.0; 3 * rows * columns];
    for index in 0..rows * columns {
        let colour = sampler
            .at(to_picture(Point::new((index % columns) as f64 + 0.5, (index / columns) as f64 + 0.5)));
        (0..3).for_each(|channel| planes[channel * rows * columns + index] = colour[channel]);
    }
    even_out_contrast(&mut planes, columns, rows);
    let maps = DETECTOR.run(NdTensor::from_data([1, 3, rows, columns], planes));

    let strengths = maps.slice((0, 0)).map(|log_odds| 1.0 / (1.0 + (-log_odds).exp()));
    let mut detections = Vec::new();
    for (row, column) in
        (1..rows / STRIDE - 1).flat_map(|row| (1..columns / STRIDE - 1).map(move |column| (row, column)))
    {
        let strength = strengths[[row, column]];
        let around =
            || (row - 1..=row + 1).flat_map(|row| (column - 1..=column + 1).map(move |column| [row, column]));
        if strength > LEAST_STRENGTH && around().all(|place| strengths[place] <= strength) {
            let weight = |place: [usize; 2]| f64::from(strengths[place].powi(2));
            let total: f64 = around().map(weight).sum();
            let mean = |value: &dyn Fn([usize; 2]) -> f64| {
                around().map(|place| weight(place) * value(place)).sum::<f64>() / total
            };
            let centre =
                Point::new(mean(&|[_, column]| column as f64 + 0.5), mean(&|[row, _]| row as f64 + 0.5));
            detections.push(Detection {
                centre: to_picture(centre * STRIDE as f64),
                height: USUAL_DIGIT_HEIGHT
                    * mean(&|[row, column]| maps[[0, 1, row, column]].into()).exp()
                    * spacing,
                strength: strength.into(),
            });
        }
    }
    detections
}

/// Takes away the colour of each place's neighbourhood, and divides by the contrast that is left there.
fn even_out_contrast(planes: &mut [f32], columns: usize, rows: usize) {
    let blocks = Blocks { columns: columns / CONTRAST_BLOCK, rows: rows / CONTRAST_BLOCK };
    let mut energy = vec![0.0; rows * columns];
    for plane in planes.chunks_mut(rows * columns) {
        let means = blocks.enlarged(&blocks.neighbourhood(plane));
        for ((value, mean), energy) in plane.iter_mut().zip(means).zip(&mut energy) {
            *value -= mean;
            *energy += value.powi(2) / 3.0;
        }
    }
    let gains: Vec<_> =
        blocks.neighbourhood(&energy).iter().map(|energy| 1.0 / (energy.sqrt() + LEAST_CONTRAST)).collect();
    planes.iter_mut().zip(blocks.enlarged(&gains).iter().cycle()).for_each(|(value, gain)| *value *= gain);
}

/// A plane, divided into squares of `CONTRAST_BLOCK` pixels.
struct Blocks {
    columns: usize,
    rows: usize,
}

impl Blocks {
    /// For each block, the mean of it and of the blocks that touch it.
    fn neighbourhood(&self, plane: &[f32]) -> Vec<f32> {
        let mut sums = vec![0.0; self.columns * self.rows];
        for (index, run) in plane.chunks(CONTRAST_BLOCK).enumerate() {
            sums[index / self.columns / CONTRAST_BLOCK * self.columns + index % self.columns] +=
                run.iter().sum::<f32>();
        }
        let near = |at: usize, count: usize| at.saturating_sub(1)..count.min(at + 2);
        let mean = |block: usize| {
            let (rows, columns) =
                (near(block / self.columns, self.rows), near(block % self.columns, self.columns));
            let pixels = rows.len() * columns.len() * CONTRAST_BLOCK.pow(2);
            rows.flat_map(|row| &sums[row * self.columns..][columns.clone()]).sum::<f32>() / pixels as f32
        };
        (0..sums.len()).map(mean).collect()
    }

    /// A value for each pixel, interpolated between those of the blocks.
    fn enlarged(&self, values: &[f32]) -> Vec<f32> {
        let weights = |count: usize| -> Vec<_> {
            let place =
                |pixel| ((pixel as f32 + 0.5) / CONTRAST_BLOCK as f32 - 0.5).clamp(0.0, (count - 1) as f32);
            let neighbours = |place: f32| (place as usize, place.ceil() as usize, place.fract());
            (0..count * CONTRAST_BLOCK).map(place).map(neighbours).collect()
        };
        let across = weights(self.columns);
        let widened = |row: &[f32]| {
            across.iter().map(|&(left, right, share)| row[left] + (row[right] - row[left]) * share).collect()
        };
        let wide_rows: Vec<Vec<f32>> = values.chunks(self.columns).map(widened).collect();
        let mut pixels = Vec::with_capacity(values.len() * CONTRAST_BLOCK.pow(2));
        for (top, bottom, share) in weights(self.rows) {
            pixels.extend(
                wide_rows[top]
                    .iter()
                    .zip(&wide_rows[bottom])
                    .map(|(top, bottom)| top + (bottom - top) * share),
            );
        }
        pixels
    }
}
