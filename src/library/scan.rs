//! Finding the board in a picture.

use super::Picture;
use crate::puzzle::{Puzzle, Shape};
use crate::scan::{Corners, Hints, Source, scan};

/// Four corners in the pixels of an upright picture, clockwise from a board's top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline(Corners);

impl Outline {
    /// Each corner is `[x, y]`. `None` unless they go clockwise round a convex shape.
    pub fn new(corners: [[f64; 2]; 4]) -> Option<Self> {
        let is_near = corners.as_flattened().iter().all(|at| at.abs() < 1e6);
        (is_near && Corners(corners).is_convex()).then_some(Self(Corners(corners)))
    }

    /// The corners.
    pub fn corners(self) -> [[f64; 2]; 4] {
        self.0.0
    }

    fn scaled(self, factor: f64) -> Corners {
        self.0.map(|corner| corner.map(|at| at * factor))
    }
}

/// What is known of a picture before it is scanned.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct ScanHints {
    /// The board's shape.
    pub size: Option<Shape>,
    /// Where the board lies.
    pub outline: Option<Outline>,
    /// The finished picture of a picture puzzle, or a picture of the goal of letters or colours.
    pub finished: Option<Picture>,
    /// Where the finished picture lies: in `finished`, or else beside the board.
    pub finished_outline: Option<Outline>,
}

/// The board that a picture shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scan {
    /// With the goal that a picture showed, or else with the tiles in order.
    pub puzzle: Puzzle,
    /// Whether the goal is known. Words and colours have no usual order, so theirs must be seen.
    pub has_goal: bool,
    /// Whether the goal was read from a picture.
    pub is_goal_seen: bool,
    /// The cells that a person should look at, counted from 0 row by row.
    pub unsure: Vec<usize>,
    /// Groups of cells whose pieces look the same.
    pub alike: Vec<Vec<usize>>,
    /// Where it lies.
    pub outline: Outline,
    /// Whether it rests only on the way that the pieces' edges meet.
    pub is_guess: bool,
    /// Whether it seems to go on past the picture's edge. Every cell is then unsure.
    pub is_cut_off: bool,
    /// The other boards in the same picture, in the order of reading.
    pub others: Vec<Scan>,
}

impl Picture {
    /// `None` if it shows no board. Of several, this is the first whose tiles are not in order.
    pub fn scan(self, hints: ScanHints) -> Option<Scan> {
        let ScanHints { size, outline, finished, finished_outline } = hints;
        let (scale, finished_scale) = (self.scale, finished.as_ref().unwrap_or(&self).scale);
        let hints = Hints {
            size,
            corners: outline.map(|outline| outline.scaled(scale.recip())),
            finished_corners: finished_outline.map(|outline| outline.scaled(finished_scale.recip())),
        };
        let readings = scan(self.pixels, finished.map(|finished| finished.pixels), &[], &hints);
        let mut scans = readings.into_iter().map(|reading| Scan {
            puzzle: reading.puzzle(),
            has_goal: reading.goal.is_some() || reading.board.has_order(),
            is_goal_seen: reading.goal.is_some(),
            outline: Outline(Outline(reading.corners).scaled(scale)),
            is_guess: matches!(reading.source, Source::Edges(_)),
            is_cut_off: reading.is_cut_off,
            unsure: reading.unsure,
            alike: reading.alike,
            others: Vec::new(),
        });
        let first = scans.next()?;
        Some(Scan { others: scans.collect(), ..first })
    }
}
