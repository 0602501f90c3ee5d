//! Reads one picture, by its numbers or by its pieces.

use super::geometry::Homography;
use super::pyramid::Pyramid;
use super::{Corners, Hints, Pixels, Reading, Source, numbers, pieces};
use crate::puzzle::Shape;

/// Less than this cannot show two cells.
const LEAST_SIDE: u32 = 16;

pub(crate) struct Scanner {
    picture: Pyramid,
    finished: Option<Pyramid>,
}

impl Scanner {
    pub fn new(picture: Pixels, finished: Option<Pixels>) -> Self {
        Self {
            finished: finished.filter(|finished| *finished != picture).map(Pyramid::new),
            picture: Pyramid::new(picture),
        }
    }

    /// `None` if there is no board.
    pub fn read(&self, hints: &Hints) -> Option<Reading> {
        let Self { picture, finished } = self;
        if finished.iter().chain([picture]).flat_map(Pyramid::size).any(|side| side < LEAST_SIDE.into()) {
            return None;
        }
        let by_numbers = || numbers::read(picture, hints.size, hints.corners);
        let by_pieces = || pieces::read_against(picture, finished.as_ref().unwrap_or(picture), hints);
        if finished.is_some() || hints.finished_corners.is_some() {
            by_pieces().or_else(by_numbers)
        } else {
            by_numbers().or_else(by_pieces).or_else(|| pieces::guess(picture, hints))
        }
    }

    /// The board seen head on, with square cells and that longer side.
    pub fn board_picture(&self, reading: &Reading, side: u32) -> Option<Pixels> {
        rectified(&self.picture, reading.corners, reading.shape(), side)
    }

    /// The same for the finished picture, if the reading came from one.
    pub fn finished_picture(&self, reading: &Reading, side: u32) -> Option<Pixels> {
        let Source::Finished { corners } = reading.source else { return None };
        rectified(self.finished.as_ref().unwrap_or(&self.picture), corners, reading.shape(), side)
    }
}

fn rectified(picture: &Pyramid, corners: Corners, shape: Shape, side: u32) -> Option<Pixels> {
    let cell = side / shape.columns().max(shape.rows()) as u32;
    Some(picture.rectified(
        Homography::onto(corners)?,
        cell * shape.columns() as u32,
        cell * shape.rows() as u32,
    ))
}
