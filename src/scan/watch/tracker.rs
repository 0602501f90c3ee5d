//! Follows one puzzle from frame to frame, at about ten a second.

use super::alignment::Sketches;
use super::frame::{Crop, Frame};
use super::inference::{Inference, infer};
use super::looks::{CELL_SIDE, Looks, Seen};
use super::stillness::Stillness;
use crate::notation::{Cell, Grid};
use crate::puzzle::{Board, Shape};
use crate::scan::labels::Labels;
use crate::scan::pieces::distance;
use crate::scan::pyramid::Pyramid;
use crate::scan::tiling::tilings;
use crate::scan::{Confirmed, Corners, MOST_SIDE, Pixels, Sight};

/// A position is believed after this many frames in a row, since one frame may catch a tile on its way.
const FRAMES_OF_A_NEAR_POSITION: u32 = 2;
const FRAMES_OF_A_FAR_POSITION: u32 = 3;

/// A quick player needs this many frames for a move.
const FRAMES_OF_A_MOVE: u32 = 2;

/// Seams that are further than this from the confirmed corners are not the board's.
const MOST_CELLS_OFF: f64 = 0.2;

const FRAMES_BEFORE_SAYING_HIDDEN: u32 = 30;

/// The whole frame is searched for a board that is lost after this many frames, and then ever less often.
const FIRST_WAIT_TO_SEARCH: u32 = 4;
const LONGEST_WAIT_TO_SEARCH: u32 = 40;

/// While it watches a screen, the page draws its own board in a frame of this colour: see `watch.css`.
const OWN_FRAME: [f32; 3] = [142.0, 22.0, 80.0];

pub(crate) struct Tracker {
    /// For each tile from the gap on.
    labels: Vec<Cell>,
    looks: Looks,
    sketches: Sketches,
    has_pieces: bool,
    /// The real puzzle has a frame of the page's colour too.
    looks_like_own_board: bool,
    corners: Corners,
    /// Where the board was when its position was last known. A frame that fits no position can pull the corners away.
    trusted_corners: Corners,
    position: Board,
    /// The last frame's board and what was seen on it. A screen often shows the same again.
    last_seen: Option<(Pixels, Vec<Seen>)>,
    /// The last inference, and for how many frames it has held.
    inference: (Inference, u32),
    frames_unknown: u32,
    frames_lost: u32,
    wait_to_search: u32,
    stillness: Stillness,
}

impl Tracker {
    /// `None` if the corners enclose nothing.
    pub fn new(Confirmed { frame, corners, board, has_pieces }: Confirmed) -> Option<Self> {
        let (frame, shape) = (Pyramid::new(frame), board.shape);
        // Labels tell only roughly where their tiles end.
        let near = tilings(&frame, Some(shape), Some(corners))
            .into_iter()
            .map(|tiling| (tiling.corners.distance_from(corners), tiling.corners));
        let nearest = near
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|&(distance, _)| distance * (shape.rows() as f64) < MOST_CELLS_OFF);
        let corners = nearest.map_or(corners, |(_, corners)| corners);
        let labels: Vec<_> = [Cell::Blank]
            .into_iter()
            .chain(board.cells.iter().filter(|cell| cell.is_tile()).cloned())
            .collect();
        let mut numbers = 1..;
        let tiles: Vec<_> = board
            .cells
            .iter()
            .map(|cell| if cell.is_tile() { numbers.next().unwrap_or(0) } else { 0 })
            .collect();
        let position = Board::new(shape, &tiles).ok()?;
        let alike = |own: &Cell| {
            (0..labels.len()).filter(|&tile| labels[tile] == *own).fold(0, |tiles, tile| tiles | 1 << tile)
        };
        let crop = Crop::around(corners, shape, &frame);
        Some(Self {
            looks: Looks::new(
                &crop.board(corners, shape, CELL_SIDE)?,
                &position,
                labels.iter().map(alike).collect(),
                !has_pieces,
            ),
            sketches: Sketches::new(&crop, corners, &position)?,
            looks_like_own_board: is_own_board(&crop, corners, shape),
            labels,
            has_pieces,
            corners,
            trusted_corners: corners,
            position,
            last_seen: None,
            inference: (Inference::Open, 0),
            // The puzzle may have moved while its first frame was being confirmed, and the first position is reported.
            frames_unknown: FRAMES_BEFORE_SAYING_HIDDEN + 1,
            frames_lost: 0,
            wait_to_search: FIRST_WAIT_TO_SEARCH,
            stillness: Stillness::default(),
        })
    }

    /// What has changed with this frame.
    pub fn see(&mut self, frame: &dyn Frame) -> Option<Sight> {
        let seen = self.look(frame)?;
        let unseen_moves = 2 + (self.frames_unknown / FRAMES_OF_A_MOVE) as usize;
        let is_lost = 2 * known(&seen) < seen.len();
        let inference =
            if is_lost { Inference::Open } else { infer(&self.position, &seen, unseen_moves, &self.looks) };
        let is_stuck = inference == Inference::Open && self.frames_unknown > FRAMES_BEFORE_SAYING_HIDDEN;
        self.frames_lost = if is_lost || is_stuck || inference == Inference::Contradiction {
            self.frames_lost + 1
        } else {
            0
        };
        if self.frames_lost >= self.wait_to_search && self.stillness.is_clear(frame) {
            self.search(frame);
        }
        self.inference =
            (inference.clone(), if inference == self.inference.0 { self.inference.1 + 1 } else { 1 });
        match self.inference.clone() {
            (Inference::Near(board), FRAMES_OF_A_NEAR_POSITION..)
            | (Inference::Far(board), FRAMES_OF_A_FAR_POSITION..) => {
                let is_news = board != self.position || self.frames_unknown >= FRAMES_BEFORE_SAYING_HIDDEN;
                (self.position, self.frames_unknown, self.wait_to_search) = (board, 0, FIRST_WAIT_TO_SEARCH);
                self.trusted_corners = self.corners;
                is_news.then(|| Sight::Position(self.grid()))
            }
            _ => {
                self.frames_unknown += 1;
                // The second is for a puzzle that has not been seen at all.
                [1, 2]
                    .map(|times| times * FRAMES_BEFORE_SAYING_HIDDEN)
                    .contains(&self.frames_unknown)
                    .then_some(Sight::Hidden)
            }
        }
    }

    fn grid(&self) -> Grid {
        let cells = self.position.cells().iter().map(|&tile| self.labels[usize::from(tile)].clone());
        Grid { shape: self.position.shape(), cells: cells.collect() }
    }

    fn look(&mut self, frame: &dyn Frame) -> Option<Vec<Seen>> {
        let shape = self.position.shape();
        let crop = Crop::around(self.corners, shape, frame);
        let mut picture = crop.board(self.corners, shape, CELL_SIDE)?;
        if let Some((_, seen)) = self.last_seen.as_ref().filter(|(last, _)| *last == picture) {
            return Some(seen.clone());
        }
        let corners = self.sketches.aligned(&crop, self.corners, self.position.cells(), false);
        let mut seen = self.looks.tiles_on(&picture, &self.position);
        if corners != self.corners {
            let moved = crop.board(corners, shape, CELL_SIDE)?;
            let seen_there = self.looks.tiles_on(&moved, &self.position);
            // Tiles in mid-slide can pull the corners off a board that has not moved.
            if clarity(&seen_there) >= clarity(&seen) {
                (self.corners, picture, seen) = (corners, moved, seen_there);
            }
        }
        if !self.looks_like_own_board && is_own_board(&crop, self.corners, shape) {
            seen.fill(Seen::HIDDEN);
        }
        self.last_seen = Some((picture, seen.clone()));
        Some(seen)
    }

    /// The picture reader says only where boards are. What is on them is still told by the tiles' looks.
    fn search(&mut self, frame: &dyn Frame) {
        let (whole, shape) = (Pyramid::new(frame.whole(MOST_SIDE)), self.position.shape());
        let by_seams =
            || tilings(&whole, Some(shape), None).into_iter().map(|tiling| tiling.corners).collect();
        let by_labels = || {
            Labels::new(&whole, Some(shape), None).read().into_iter().map(|reading| reading.corners).collect()
        };
        let mut found = self.best_of(vec![self.trusted_corners, self.corners], &whole);
        // A place that is one cell off fits fairly well too.
        if found.is_none_or(|(clarity, _)| clarity < 2 * shape.cells()) {
            found =
                self.best_of(by_seams(), &whole).into_iter().chain(found).max_by_key(|&(clarity, _)| clarity);
        }
        if let Some((_, corners)) =
            found.or_else(|| self.best_of(if self.has_pieces { Vec::new() } else { by_labels() }, &whole))
        {
            (self.corners, self.last_seen) = (corners, None);
        }
        (self.frames_lost, self.wait_to_search) = (0, (2 * self.wait_to_search).min(LONGEST_WAIT_TO_SEARCH));
    }

    fn best_of(&self, places: Vec<Corners>, whole: &Pyramid) -> Option<(usize, Corners)> {
        let shape = self.position.shape();
        let judged = |rough: Corners| {
            // It is taken to lie the way up that it did.
            let top = |corners: Corners| [0, 1].map(|axis| corners.0[1][axis] - corners.0[0][axis]);
            let agreement =
                |corners| (0..2).map(|axis| top(corners)[axis] * top(self.corners)[axis]).sum::<f64>();
            let mut corners = (0..4)
                .map(|quarters| rough.turned(quarters))
                .max_by(|&a, &b| agreement(a).total_cmp(&agreement(b)))?;
            let crop = Crop::around(corners, shape, whole);
            for _ in 0..2 {
                corners =
                    self.sketches.aligned(&crop, corners, &self.sketches.likeliest(&crop, corners)?, true);
            }
            let seen = self.looks.tiles_on(&crop.board(corners, shape, CELL_SIDE)?, &self.position);
            let fits = 4 * known(&seen) >= 3 * seen.len()
                && infer(&self.position, &seen, 0, &self.looks) != Inference::Contradiction;
            (fits && (self.looks_like_own_board || !is_own_board(&crop, corners, shape)))
                .then_some((clarity(&seen), corners))
        };
        places.into_iter().filter_map(judged).rev().max_by_key(|&(clarity, _)| clarity)
    }
}

/// Corners that are a little off hide few cells, but leave many in doubt.
fn clarity(seen: &[Seen]) -> usize {
    known(seen) + seen.iter().filter(|seen| !seen.is_hidden() && seen.possible == seen.likeliest).count()
}

fn known(seen: &[Seen]) -> usize {
    seen.iter().filter(|seen| !seen.is_hidden()).count()
}

/// The page's own board follows the instructions, so it would confirm whatever they said.
fn is_own_board(crop: &Crop, corners: Corners, shape: Shape) -> bool {
    let outside = 0.02 / shape.rows() as f64;
    let rim = [0.2, 0.5, 0.8].into_iter().flat_map(|along| {
        [[along, -outside], [along, 1.0 + outside], [-outside, along], [1.0 + outside, along]]
    });
    rim.filter(|&point| distance(crop.colour_at(corners.point_at(point)), OWN_FRAME) < 25.0).count() >= 7
}
