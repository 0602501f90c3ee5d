//! Reads one picture: by its labels, its colours or its pieces.

use super::colours::Colours;
use super::labels::Labels;
use super::pieces::{Tiles, read_against, read_alone, read_known};
use super::pyramid::Pyramid;
use super::tiling::{self, Tiling};
use super::{Hints, Known, Pixels, Reading, Source};

/// Less than this cannot show two cells.
const LEAST_SIDE: u32 = 16;

/// Pieces that join this well are a picture puzzle, so no more time is spent on looking for labels.
const CLEAR_COHESION: f32 = 3.0;

/// Every board in the picture. The likeliest start comes first, and the rest follow in the order of reading.
pub(crate) fn scan(
    picture: Pixels,
    finished: Option<Pixels>,
    known: &[Known],
    hints: &Hints,
) -> Vec<Reading> {
    if finished.iter().chain([&picture]).any(|picture| picture.width.min(picture.height) < LEAST_SIDE) {
        return Vec::new();
    }
    let finished = finished.filter(|finished| *finished != picture).map(Pyramid::new);
    let known = known.iter().map(|known| (Pyramid::new(known.pieces.clone()), known)).collect();
    let scanner = Scanner { picture: Pyramid::new(picture), finished, known, hints: *hints };
    let mut readings = scanner.read();
    for reading in &mut readings {
        reading.is_cut_off |=
            hints.size.is_none() && scanner.picture.may_hide_a_line(reading.corners, reading.shape());
        if reading.is_cut_off {
            reading.unsure = (0..reading.shape().cells()).collect();
        }
    }
    let line_height = readings.iter().map(|reading| reading.corners.size()[1]).fold(1.0, f64::max);
    let top = readings.iter().map(|reading| reading.corners.centre()[1]).fold(f64::MAX, f64::min);
    readings.sort_by_key(|reading| {
        let [x, y] = reading.corners.centre();
        (((y - top) / line_height).round() as u32, x as u32)
    });
    let start = readings.iter().position(|reading| !reading.is_in_order()).unwrap_or(0);
    if let Some(first) = readings.get_mut(..=start) {
        first.rotate_right(1);
    }
    readings
}

struct Scanner<'a> {
    picture: Pyramid,
    finished: Option<Pyramid>,
    known: Vec<(Pyramid, &'a Known)>,
    hints: Hints,
}

impl Scanner<'_> {
    /// The quick and common kinds are tried first.
    fn read(&self) -> Vec<Reading> {
        let Self { picture, hints, .. } = self;
        let labels = Labels::new(picture, hints.size, hints.corners);
        let labelled = labels.read();
        let is_clear = |reading: &Reading| 2 * reading.unsure.len() < reading.board.cells.len();
        let has_numbers = labelled.first().is_some_and(|first| first.board.absent_number().is_some());
        // Numbers may be printed on the pieces of a picture, and whoever has that picture means the pieces.
        let has_picture =
            self.finished.is_some() || hints.finished_corners.is_some() || !self.known.is_empty();
        let mut grids = Vec::new();
        if has_picture && (has_numbers || !labelled.iter().any(is_clear)) {
            grids = grids_of(picture, hints);
            if let Some(reading) =
                self.by_colours(&grids).or_else(|| self.by_picture(&grids, labelled.is_empty()))
            {
                return reading;
            }
        }
        if labelled.iter().any(is_clear) {
            return self.with_goal(labelled);
        } else if !has_picture {
            grids = grids_of(picture, hints);
            if let Some(readings) = self.by_colours(&grids) {
                return readings;
            }
        }

        let (assembled, cohesions): (Vec<_>, Vec<_>) =
            read_alone(&grids, &labels, hints.corners.is_some()).into_iter().unzip();
        if assembled.first().is_some_and(|first| first.unsure.is_empty()) {
            return assembled;
        } else if let Some(reading) = read_against(picture, &grids, picture, hints) {
            return vec![reading];
        }
        let is_picture = |(first, &cohesion): (&Reading, &f32)| {
            cohesion > CLEAR_COHESION && !labels.fill(first.corners, first.shape())
        };
        let is_picture = assembled.iter().zip(&cohesions).next().is_some_and(is_picture);
        let labelled = if labelled.is_empty() && !is_picture { labels.read_patiently() } else { labelled };
        if labelled.is_empty() || is_picture { assembled } else { self.with_goal(labelled) }
    }

    fn by_picture(&self, grids: &[Tiles], may_be_tilted: bool) -> Option<Vec<Reading>> {
        let Self { picture, finished, known, hints } = self;
        let given = finished.as_ref().or(hints.finished_corners.and(Some(picture)));
        let may_be_tilted = may_be_tilted && !grids.first().is_some_and(|tiles| tiles.tiling.is_square_on);
        let reading = given.and_then(|given| read_against(picture, grids, given, hints));
        Some(vec![reading.or_else(|| read_known(picture, grids, known, hints, may_be_tilted))?])
    }

    /// The goal may be a pattern beside the board, or in the second picture.
    fn by_colours(&self, grids: &[Tiles]) -> Option<Vec<Reading>> {
        let mut boards: Vec<Colours> = Vec::new();
        for (rank, tiles) in grids.iter().enumerate() {
            // A part of a picture puzzle may be plain.
            let is_clearer = |other: &Tiles| {
                other.tiling.has_cells_of(&tiles.tiling) && other.tiling.clarity > 1.15 * tiles.tiling.clarity
            };
            let is_taken = boards.iter().any(|board| board.reading.corners.overlaps(tiles.tiling.corners));
            if !is_taken
                && !grids[..rank].iter().any(is_clearer)
                && tiles.tiling.clarity > 0.15 * grids[0].tiling.clarity
            {
                boards.extend(Colours::read(tiles));
            }
        }
        let first = boards.first()?;
        let patterns = self.finished.as_ref().map(|finished| {
            grids_of(finished, &Hints { corners: self.hints.finished_corners, ..Hints::default() })
        });
        let is_pattern = |tiles: &&Tiles| {
            tiles.tiling.shape != first.reading.shape()
                && !tiles.tiling.corners.overlaps(first.reading.corners)
        };
        let mut patterns = patterns.iter().flatten().chain(grids.iter().filter(is_pattern));
        if let Some((goal, pattern)) = patterns.find_map(|tiles| Some((first.goal_of(tiles)?, tiles.tiling)))
        {
            boards.retain(|board| {
                board.reading.shape() == goal.shape || board.reading.corners != pattern.corners
            });
            boards[0].reading.goal = Some(goal);
        }
        Some(boards.into_iter().map(|board| board.reading).collect())
    }

    /// The second picture is the goal of a board that has its tiles.
    fn with_goal(&self, mut readings: Vec<Reading>) -> Vec<Reading> {
        let Some(finished) = &self.finished else { return readings };
        let goals = Labels::new(finished, Some(readings[0].shape()), self.hints.finished_corners).read();
        for reading in &mut readings {
            let is_own = |goal: &&Reading| {
                goal.source == Source::Labels && goal.board.sorted_tiles() == reading.board.sorted_tiles()
            };
            reading.goal = goals.iter().find(is_own).map(|goal| goal.board.clone());
        }
        readings
    }
}

/// The clearest first.
fn grids_of(picture: &Pyramid, hints: &Hints) -> Vec<Tiles> {
    let tilings: Vec<Tiling> = tiling::tilings(picture, hints.size, hints.corners);
    tilings.into_iter().filter_map(|tiling| Tiles::new(picture, tiling)).collect()
}
