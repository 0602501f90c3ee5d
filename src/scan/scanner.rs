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

    /// The picture that a picture puzzle's pieces are cut from, with square cells and that longer side: the finished
    /// one if the reading came from one, and otherwise the board.
    pub fn pieces(&self, reading: &Reading, side: u32) -> Option<Pixels> {
        let (picture, corners) = match reading.source {
            Source::Numbers => return None,
            Source::Finished { corners } => (self.finished.as_ref().unwrap_or(&self.picture), corners),
            Source::Edges => (&self.picture, reading.corners),
        };
        rectified(picture, corners, reading.shape(), side)
    }

    /// The two cells of the board whose pieces differ least.
    pub fn twins(&self, reading: &Reading) -> Option<[usize; 2]> {
        const CELL: usize = 8;
        let shape = reading.shape();
        let side = (CELL * shape.columns().max(shape.rows())) as u32;
        let board = &rectified(&self.picture, reading.corners, shape, side)?;
        let bytes = |cell: usize| {
            let (left, top) = (4 * CELL * shape.column(cell), CELL * shape.row(cell));
            board
                .bytes
                .chunks(4 * board.width as usize)
                .skip(top)
                .take(CELL)
                .flat_map(move |row| &row[left..][..4 * CELL])
        };
        let pieces = || (0..shape.cells()).filter(|&cell| reading.tiles[cell] != 0);
        let pairs = pieces().flat_map(|a| pieces().filter(move |&b| b > a).map(move |b| [a, b]));
        pairs.min_by_key(|&[a, b]| {
            bytes(a).zip(bytes(b)).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum::<u32>()
        })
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
