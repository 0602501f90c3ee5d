//! Reading a board of numbers or letters: detect them, find their lattice, classify each cell, and assign the tiles.

mod candidate;
mod classifier;
mod detector;
mod growth;
mod lattice;
mod network;
mod spelling;

use candidate::{Candidate, LEAST_SURE_MARGIN, SCORE_OF_A_CLEAR_LABEL};
use classifier::{Belief, Crop, cell_of, classify};
use detector::{Detection, detect, detect_small, distinct};
use growth::lattices;
use nalgebra::Matrix2;

use super::geometry::{Homography, Point, Vector};
use super::pyramid::Pyramid;
use super::{Corners, Reading};
use crate::notation::Grid;
use crate::puzzle::Shape;

/// Below these scores there is no board, and below the next every cell is in doubt.
const LEAST_SCORE: f32 = 4.0;
const LEAST_SCORE_PER_TILE: f32 = 0.5;
const LEAST_SURE_SCORE_PER_TILE: f32 = 1.5;

/// A board with this score ends the search.
const CLEAR_SCORE_PER_TILE: f32 = 2.5;

/// So few cells may be a corner of a larger board, or a chance in a table of numbers.
const MOST_CELLS_OF_A_SMALL_BOARD: usize = 6;

/// People place corners roughly, so this share of the board's side is added all round.
const ROOM_AROUND_CORNERS: f64 = 0.12;
const RECTIFIED_SIDE: u32 = 800;

const MOST_SIFTED: usize = 30;
const MOST_SAMPLED: usize = 6;

/// Another board in the same picture is believed only if it is this clear.
const LEAST_SCORE_PER_TILE_OF_ANOTHER: f32 = 2.0;
const MOST_SIZES_OF_TEXT: usize = 2;
const MOST_BOARDS: usize = 12;

/// A picture, with the places in it that look like labels.
pub(super) struct Labels<'a> {
    picture: &'a Pyramid,
    size: Option<Shape>,
    corners: Option<Corners>,
    scales: Vec<Vec<Detection>>,
}

impl<'a> Labels<'a> {
    pub fn new(picture: &'a Pyramid, size: Option<Shape>, corners: Option<Corners>) -> Self {
        Self { picture, size, corners, scales: if corners.is_some() { Vec::new() } else { detect(picture) } }
    }

    /// Every board, the clearest first. Corners leave only one. It gives up early where there is no sign of any.
    pub fn read(&self) -> Vec<Reading> {
        match self.corners {
            Some(corners) => read_within(self.picture, self.size, corners).into_iter().collect(),
            None => read_all(self.picture, self.size, self.scales.clone(), false),
        }
    }

    /// Whether most cells of a grid have a label. Plain tiles draw the detector too, so a few are read.
    pub fn fill(&self, corners: Corners, shape: Shape) -> bool {
        let cell = corners.size()[1] / shape.rows() as f64;
        let is_on_tile = |detection: &&Detection| {
            (0.1..0.85).contains(&(detection.height / cell)) && corners.contains(detection.centre.into())
        };
        let fills = |detections: &Vec<Detection>| {
            let on_tiles: Vec<_> = detections.iter().filter(is_on_tile).map(upright_crop).collect();
            let is_label = |belief: &&Belief| belief.legibility() + belief.turned > 0.8;
            let is_legible = || {
                2 * classify(self.picture, &on_tiles[..on_tiles.len().min(MOST_SAMPLED)])
                    .iter()
                    .filter(is_label)
                    .count()
                    > MOST_SAMPLED
            };
            2 * on_tiles.len() >= shape.cells() && is_legible()
        };
        self.scales.iter().any(fills)
    }

    /// For labels on patterned tiles, and for a small board in a large window. It takes several times as long.
    pub fn read_patiently(&self) -> Vec<Reading> {
        let &Self { picture, size, corners: None, ref scales } = self else { return Vec::new() };
        let readings = read_all(picture, size, scales.clone(), true);
        if readings.is_empty() { read_all(picture, size, detect_small(picture), false) } else { readings }
    }
}

fn read_within(picture: &Pyramid, size: Option<Shape>, corners: Corners) -> Option<Reading> {
    let origin = Point::from([-ROOM_AROUND_CORNERS; 2]);
    let region = Homography::onto(corners)?.of_part(origin, Vector::repeat(1.0 + 2.0 * ROOM_AROUND_CORNERS));
    let longer = corners.size()[0].max(corners.size()[1]);
    let [width, height] = corners.size().map(|side| (f64::from(RECTIFIED_SIDE) * side / longer).ceil());
    let head_on = Pyramid::new(picture.rectified(region, width as u32, height as u32));
    let mut reading = read_best(&head_on, size, &detect(&head_on), &[], true)?;
    reading.corners = reading.corners.map(|[x, y]| region.map(Point::new(x / width, y / height)).into());
    reading.is_cut_off = picture.cuts_off(reading.corners, reading.shape());
    Some(reading)
}

/// Each board takes its detections with it, and the rest are searched again.
fn read_all(
    picture: &Pyramid,
    size: Option<Shape>,
    mut scales: Vec<Vec<Detection>>,
    is_patient: bool,
) -> Vec<Reading> {
    let mut readings = Vec::new();
    while let Some(reading) = (readings.len() < MOST_BOARDS)
        .then(|| read_best(picture, size, &scales, &readings, is_patient))
        .flatten()
    {
        for detections in &mut scales {
            detections.retain(|detection| {
                detection.strength > 0.45 && !reading.corners.contains(detection.centre.into())
            });
        }
        readings.push(reading);
    }
    readings
}

fn read_best(
    picture: &Pyramid,
    size: Option<Shape>,
    scales: &[Vec<Detection>],
    found: &[Reading],
    is_patient: bool,
) -> Option<Reading> {
    let (mut search, mut scales) = (Search::new(picture, size, scales), scales.to_vec());
    // A page of letters outscores any board near it, so whatever has their size is put aside.
    for _ in 0..MOST_SIZES_OF_TEXT {
        let Some(height) = search.best().filter(|best| best.is_text()).map(Candidate::label_height) else {
            break;
        };
        scales.iter_mut().for_each(|detections| {
            detections.retain(|detection| (detection.height / height).ln().abs() > 0.4)
        });
        search = Search::new(picture, size, &scales);
    }
    if !search.is_over()
        && found.is_empty()
        && (is_patient || search.best().is_some_and(|best| best.score() > LEAST_SCORE))
    {
        search.try_lattices(&scales.iter().map(|detections| sifted(picture, detections)).collect::<Vec<_>>());
    }
    search
        .candidates
        .retain(|candidate| !found.iter().any(|other| other.corners.overlaps(candidate.corners())));
    let mut best = search.best()?.clone();
    best.look_again(picture);
    // A calendar or a sudoku goes on beyond any rectangle that reads as a board.
    let goes_on = best.labels_beside >= best.shape.columns().min(best.shape.rows()).min(3) && size.is_none();
    let (cells, corners) = (best.shape.cells(), best.corners());
    let is_stray = |first: &Reading| {
        best.score_per_tile() < LEAST_SCORE_PER_TILE_OF_ANOTHER
            || cells <= MOST_CELLS_OF_A_SMALL_BOARD && best.shape != first.shape()
    };
    if best.score() < LEAST_SCORE
        || best.score_per_tile() < LEAST_SCORE_PER_TILE
        || goes_on
        || best.spelling.is_monotonous()
        || found.first().is_some_and(is_stray)
    {
        return None;
    }
    let has_rival = |other: &Candidate| {
        other.corners().distance_from(corners) > 0.1
            && other.corners().overlaps(corners)
            && other.score() > best.score() - 0.75 * LEAST_SURE_MARGIN
    };
    let is_doubtful = best.score_per_tile() < LEAST_SURE_SCORE_PER_TILE
        || best.labels_beside >= 2
        || cells <= MOST_CELLS_OF_A_SMALL_BOARD && search.largest_lattice >= 2 * cells
        || search.candidates.iter().any(has_rival);
    let (unsure, labels) =
        (if is_doubtful { (0..cells).collect() } else { best.unsure_cells() }, &best.spelling.labels);
    let reading = match best.spelling.is_of_numbers() {
        true => Reading::of_numbers(best.shape, labels, unsure, corners)?,
        false => Reading::new(
            Grid { shape: best.shape, cells: labels.iter().copied().map(cell_of).collect() },
            unsure,
            corners,
        ),
    };
    Some(Reading { is_cut_off: picture.cuts_off(corners, best.shape), ..reading })
        .filter(|reading| reading.board.has_gap())
}

struct Search<'a> {
    picture: &'a Pyramid,
    size: Option<Shape>,
    candidates: Vec<Candidate>,
    /// The most members of a lattice that reads as labels.
    largest_lattice: usize,
}

impl<'a> Search<'a> {
    fn new(picture: &'a Pyramid, size: Option<Shape>, scales: &[Vec<Detection>]) -> Self {
        let mut search = Self { picture, size, candidates: Vec::new(), largest_lattice: 0 };
        search.try_lattices(scales);
        search
    }

    fn try_lattices(&mut self, scales: &[Vec<Detection>]) {
        for lattice in lattices(scales) {
            let ceiling = SCORE_OF_A_CLEAR_LABEL * lattice.members.len() as f32;
            if !self.is_over() && self.best().is_none_or(|best| ceiling > best.score()) {
                let found = Candidate::all_on(self.picture, &lattice, self.size);
                if !found.is_empty() {
                    self.largest_lattice = self.largest_lattice.max(lattice.members.len());
                }
                self.candidates.extend(found);
            }
        }
    }

    fn best(&self) -> Option<&Candidate> {
        self.candidates.iter().max_by(|a, b| a.score().total_cmp(&b.score()))
    }

    fn is_over(&self) -> bool {
        self.best().is_some_and(|best| {
            best.score_per_tile() > CLEAR_SCORE_PER_TILE
                && best.labels_beside < 2
                && (best.shape.cells() > MOST_CELLS_OF_A_SMALL_BOARD
                    || self.largest_lattice <= best.shape.cells())
        })
    }
}

/// The detections that the classifier takes for upright labels. Patterned tiles give the detector many others.
fn sifted(picture: &Pyramid, detections: &[Detection]) -> Vec<Detection> {
    // A busy spot must not use up all the looks, so a detection counts for less with each stronger one near it.
    let reach = picture.size()[0].max(picture.size()[1]) / 10.0;
    let rank = |index: usize| {
        let stronger_near = detections[..index]
            .iter()
            .filter(|other| (other.centre - detections[index].centre).norm() < reach);
        detections[index].strength - 0.08 * stronger_near.count() as f64
    };
    let mut ranked: Vec<_> = (0..detections.len()).map(|index| (rank(index), detections[index])).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.truncate(MOST_SIFTED);
    let beliefs =
        classify(picture, &ranked.iter().map(|(_, detection)| upright_crop(detection)).collect::<Vec<_>>());
    let judged = ranked.into_iter().zip(beliefs).map(|((_, detection), belief)| Detection {
        strength: detection.strength.sqrt() * f64::from(belief.legibility()),
        ..detection
    });
    distinct(judged.filter(|detection| detection.strength > 0.2).collect())
}

fn upright_crop(&Detection { centre, height, .. }: &Detection) -> Crop {
    Crop { centre, axes: Matrix2::identity() * 3.0 * height, digit_height: height }
}
