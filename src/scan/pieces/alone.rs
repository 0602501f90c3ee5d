//! Chooses among the grids of a picture by how well their pieces go together, and says how sure the result is.

use super::assembled::{Assembly, Pieces};
use super::faces::twins;
use super::tiles::Tiles;
use crate::scan::jigsaw::Effort;
use crate::scan::labels::Labels;
use crate::scan::pyramid::Pyramid;
use crate::scan::tiling::Tiling;
use crate::scan::{Corners, Reading, Source};

/// A piece's place is sure if the pieces join this well, and every order that gives it another is that far behind.
const LEAST_SURE_COHESION: f32 = 2.0;
const LEAST_SURE_MARGIN: f32 = 7.0;

/// Behind the best grid, in worth: one in the same place is a rival within the first, one elsewhere is another board
/// within the second, and one whose seams alone leave it the third behind is not put together at all.
const MARGIN_OF_A_RIVAL: f32 = 0.2;
const MARGIN_OF_ANOTHER_BOARD: f32 = 1.5;
const MARGIN_OF_NO_HOPE: f32 = 3.0;

const MOST_CONTRAST_OF_A_CLEAR_GAP: f32 = 5.0;

struct Candidate<'a> {
    tiles: &'a Tiles,
    pieces: Pieces,
    worth: f32,
    cohesion: f32,
    has_gap: bool,
}

/// The best grid of each part of the picture that holds a puzzle, the best first, each with its cohesion.
/// A grid that `is_given` is read even if it hardly looks like one.
pub(in crate::scan) fn read_alone(grids: &[Tiles], labels: &Labels, is_given: bool) -> Vec<(Reading, f32)> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for tiles in grids {
        let of_seams = 1.6 * tiles.tiling.clarity.ln() + 0.5 * (tiles.faces.len() as f32).ln();
        if !candidates
            .iter()
            .any(|other| other.is_at(tiles.tiling.corners) && other.worth > of_seams + MARGIN_OF_NO_HOPE)
        {
            candidates.push(Candidate::new(tiles, of_seams));
        }
    }
    candidates.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let read = |(rank, own): (usize, &Candidate)| {
        let (tiling, is_near_best) =
            (own.tiles.tiling, own.worth > candidates[0].worth - MARGIN_OF_ANOTHER_BOARD);
        let is_beaten = candidates[..rank].iter().any(|other| other.is_at(tiling.corners));
        let is_rival = |other: &Candidate| {
            other.tiles.tiling.shape != tiling.shape
                && other.is_at(tiling.corners)
                && other.worth > own.worth - MARGIN_OF_A_RIVAL
        };
        (!is_beaten && is_near_best && (is_given || own.is_puzzle(labels)))
            .then(|| own.read(candidates.iter().any(is_rival)))?
    };
    candidates.iter().enumerate().filter_map(read).collect()
}

impl<'a> Candidate<'a> {
    fn new(tiles: &'a Tiles, worth_of_seams: f32) -> Self {
        let pieces = Pieces::new(&tiles.cut, &tiles.faces);
        let Assembly { cohesion, gap, .. } = pieces.assembled(Effort::Glance);
        let worth =
            worth_of_seams + (cohesion.max(0.0) + 0.5).ln() + 0.2 * tiles.faces[gap].plainness() - 0.7;
        Self {
            tiles,
            pieces,
            worth,
            cohesion,
            has_gap: tiles.faces[gap].contrast() < MOST_CONTRAST_OF_A_CLEAR_GAP,
        }
    }

    /// Any smooth picture joins up if it is cut along faint lines, and so may the cells of another game.
    fn is_puzzle(&self, labels: &Labels) -> bool {
        let Tiling { corners, shape, crispness, .. } = self.tiles.tiling;
        let least_cohesion = match self.has_gap {
            // The more pieces there are, the better each side's rivals.
            true if crispness > 0.25 => 0.7 - 0.025 * shape.cells() as f32,
            true if crispness > 0.05 => 0.5,
            false if crispness > 0.15 => 2.0,
            _ => return false,
        };
        self.cohesion > least_cohesion
            && (self.has_gap && self.cohesion > 5.0 || !labels.fill(corners, shape))
    }

    fn is_at(&self, corners: Corners) -> bool {
        self.tiles.tiling.corners.overlaps(corners)
    }

    fn read(&self, has_rival: bool) -> Option<(Reading, f32)> {
        let (tiling, jigsaw) = (self.tiles.tiling, &self.pieces.jigsaw);
        let Assembly { gap, homes, margins, cohesion } = self.pieces.assembled(Effort::Full);
        let is_unsure =
            |&cell: &usize| has_rival || cohesion < LEAST_SURE_COHESION || margins[cell] < LEAST_SURE_MARGIN;
        let numbers: Vec<_> =
            (0..homes.len()).map(|cell| if cell == gap { 0 } else { homes[cell] + 1 }).collect();
        let mut reading = Reading::of_numbers(
            tiling.shape,
            &numbers,
            (0..homes.len()).filter(is_unsure).collect(),
            tiling.corners,
        )?;
        reading.take_kinds(&jigsaw.kinds);
        let joined = Pyramid::new(self.tiles.cut.joined());
        reading.pieces = joined.pieces(joined.corners(), tiling.shape);
        (reading.source, reading.twins) = (Source::Edges(jigsaw.clone()), twins(&self.tiles.faces, gap));
        reading.is_cut_off = tiling.is_cut_off;
        Some((reading, cohesion))
    }
}
