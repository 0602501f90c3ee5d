//! One way of laying a grid over a board and over its finished picture, and how well their pieces then match.
//!
//! Distances are in units of the picture's own contrast.

use nalgebra::DMatrix;

use super::samples::{Samples, Window};
use crate::puzzle::Shape;
use crate::scan::Corners;
use crate::scan::assignment::Assignment;
use crate::scan::geometry::Vector;
use crate::scan::pyramid::Pyramid;

/// Samples along the board's longer side, and the share of each cell that they cover.
const ROUGH: (usize, f64) = (24, 0.7);
const FINE: (usize, f64) = (64, 0.78);

/// In cells. The pieces of a toy lie loose, so each may be this far from its place.
const PLAY: f64 = 0.035;

/// The steps by which the corners are moved, in cells.
const STEPS: [f64; 5] = [0.16, 0.08, 0.04, 0.02, 0.01];

/// A gap is plain, though a toy's has shadows in it.
const MOST_COST_OF_A_GAP: f32 = 0.7;
const MOST_CONTRAST_OF_A_PLAIN_CELL: f32 = 0.25;
const COST_OF_AN_ABSENT_PIECE: f32 = 0.13;
const COST_OF_NO_GAP: f32 = 0.55;

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub picture: &'a Pyramid,
    pub corners: Corners,
    /// Of a finished picture: the cell whose piece is known to be the absent one.
    pub absent: Option<usize>,
    /// Of a board: for each cell, the first one that is known to look the same. It may be empty.
    pub kinds: &'a [u8],
}

impl<'a> View<'a> {
    pub fn new(picture: &'a Pyramid, corners: Corners) -> Self {
        Self { picture, corners, absent: None, kinds: &[] }
    }

    pub fn rough_board(self, shape: Shape) -> Option<Samples> {
        let samples = self.cut(shape, Window::centred(shape, ROUGH.0, ROUGH.1))?;
        let cells = samples.usual_cells();
        Some(samples.standardised(cells))
    }

    pub fn rough_finished(self, shape: Shape) -> Option<Samples> {
        Some(self.cut(shape, Window::centred(shape, ROUGH.0, ROUGH.1))?.standardised(0..shape.cells()))
    }

    fn cut(self, shape: Shape, window: Window) -> Option<Samples> {
        Samples::cut(self.picture, self.corners, shape, window)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Fit<'a> {
    pub board: View<'a>,
    pub finished: View<'a>,
    pub shape: Shape,
    /// The share of a cell that its piece fills. The rest is seam.
    pub fill: f64,
}

/// Which piece each cell has. Piece N belongs in cell N, counted from 1.
pub(super) struct Matching {
    pub assignment: Assignment,
    /// The root of the cells' mean squared cost.
    pub mismatch: f32,
    pub ambiguity: f32,
    /// The gap's cell, if that is not plain but looks like the finished picture's last. It may be that piece.
    pub gap_like_last_piece: Option<usize>,
}

impl Matching {
    fn new(board: &Samples, distances: &DMatrix<f32>, absent: Option<usize>) -> Self {
        let cells = distances.nrows();
        let last = absent.unwrap_or(cells - 1);
        // A finished picture may show the gap where its last piece would be.
        let as_gap = |cell| board.contrast(cell).min(distances[(cell, last)]).min(MOST_COST_OF_A_GAP);
        let gap_costs: Vec<_> = (0..cells).map(as_gap).collect();
        let cost = |cell: usize, piece: usize| {
            if piece == 0 { gap_costs[cell] } else { distances[(cell, piece - 1)] }
        };
        let absence = |piece| match piece {
            _ if piece == last + 1 => 0.0,
            _ if absent.is_some() => f32::MAX,
            0 => COST_OF_NO_GAP,
            _ => COST_OF_AN_ABSENT_PIECE,
        };
        let assignment = Assignment::cheapest(cells, cost, absence);
        let mut squares: f32 =
            assignment.tiles().iter().enumerate().map(|(cell, &piece)| cost(cell, piece).powi(2)).sum();
        if !assignment.tiles().contains(&0) {
            squares += COST_OF_NO_GAP.powi(2);
        }
        let gap = assignment
            .tiles()
            .iter()
            .position(|&piece| piece == 0)
            .filter(|_| absent.is_none() && !assignment.tiles().contains(&cells));
        let gap_like_last_piece = gap.filter(|&cell| {
            board.contrast(cell) > distances[(cell, cells - 1)].max(MOST_CONTRAST_OF_A_PLAIN_CELL)
        });
        Self {
            mismatch: (squares / cells as f32).sqrt(),
            ambiguity: ambiguity(distances),
            gap_like_last_piece,
            assignment,
        }
    }

    /// Each cell that holds a piece, and the cell where that piece belongs.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        self.assignment
            .tiles()
            .iter()
            .enumerate()
            .filter_map(|(cell, piece)| Some((cell, piece.checked_sub(1)?)))
            .collect()
    }

    /// Lower is better. A fine grid can match smooth pictures by chance, and a coarse one is never ambiguous.
    pub fn badness(&self) -> f32 {
        self.mismatch * self.ambiguity
    }
}

/// How near the cells' best matches are, as a share of their second best. It is near 1 for unrelated pictures.
pub(super) fn ambiguity(distances: &DMatrix<f32>) -> f32 {
    let best_two = |values: &mut dyn Iterator<Item = &f32>| {
        values.fold([f32::MAX; 2], |[best, second], &value| [best.min(value), second.min(best.max(value))])
    };
    let mut rows: Vec<_> = distances.row_iter().map(|row| best_two(&mut row.iter())).collect();
    // The worst row is the gap's.
    rows.sort_by(|a, b| b[0].total_cmp(&a[0]));
    let sum = |rank: usize| rows[1..].iter().map(|row| row[rank] + 0.02).sum::<f32>();
    // Among few pieces, one stands out by chance.
    sum(0) / sum(1) * (1.0 + 2.0 / rows.len() as f32)
}

impl Fit<'_> {
    /// Moves the corners until the pieces match best.
    pub fn refined(mut self) -> Option<(Self, Matching)> {
        let (board, finished) =
            (self.board.rough_board(self.shape)?, self.finished.rough_finished(self.shape)?);
        let mut pairs = Matching::new(&board, &board.distances(&finished), self.finished.absent).pairs();
        for step in STEPS {
            let [board, finished] = [0, 1].map(|side| self.samples(side, ROUGH, Vector::zeros(), &pairs));
            let mut samples = [board?, finished?];
            pairs =
                Matching::new(&samples[0], &samples[0].distances(&samples[1]), self.finished.absent).pairs();
            let error = |[board, finished]: [&Samples; 2]| -> f32 {
                pairs.iter().map(|&(cell, home)| board.distance(cell, finished, home)).sum()
            };
            let mut least = error(samples.each_ref());
            for _ in 0..3 {
                let before = least;
                for (side, change) in (0..2).flat_map(|side| (0..CHANGES).map(move |change| (side, change))) {
                    for changed in [step, -step].map(|step| self.changed(side, change, step)) {
                        let Some(new) = changed.samples(side, ROUGH, Vector::zeros(), &pairs) else {
                            continue;
                        };
                        let error = error(if side == 0 { [&new, &samples[1]] } else { [&samples[0], &new] });
                        // Without a clear gain, the two outlines would drift together.
                        if error < 0.995 * least {
                            (self, least, samples[side]) = (changed, error, new);
                            break;
                        }
                    }
                }
                if least > 0.95 * before {
                    break;
                }
            }
        }
        Some((self, self.fine_matching(&pairs)?))
    }

    fn fine_matching(&self, pairs: &[(usize, usize)]) -> Option<Matching> {
        let board = self.samples(0, FINE, Vector::zeros(), pairs)?;
        let mut least: Option<DMatrix<f32>> = None;
        for offset in
            (0..9).map(|index| Vector::new(f64::from(index % 3 - 1), f64::from(index / 3 - 1)) * PLAY)
        {
            let distances = board.distances(&self.samples(1, FINE, offset, pairs)?);
            least =
                Some(least.map_or_else(|| distances.clone(), |least| least.zip_map(&distances, f32::min)));
        }
        Some(Matching::new(&board, &least?, self.finished.absent))
    }

    /// Side 0 is the board, and side 1 the finished picture. The gap and the absent piece have no say in the colours.
    fn samples(
        &self,
        side: usize,
        (count, share): (usize, f64),
        offset: Vector,
        pairs: &[(usize, usize)],
    ) -> Option<Samples> {
        let (view, share) = if side == 0 { (self.board, share * self.fill) } else { (self.finished, share) };
        let samples = view.cut(self.shape, Window { offset, ..Window::centred(self.shape, count, share) })?;
        Some(samples.standardised(pairs.iter().map(|&(cell, home)| [cell, home][side])))
    }

    /// Moves a whole side, or one corner along one axis, or changes the board's fill.
    fn changed(mut self, side: usize, change: usize, step: f64) -> Self {
        let corners = if side == 0 { &mut self.board.corners } else { &mut self.finished.corners };
        let pixels = step * corners.size()[0] / self.shape.columns() as f64;
        match change {
            0..4 => {
                let [from, to] = [change, (change + 1) % 4].map(|corner| Vector::from(corners.0[corner]));
                let along = (to - from).normalize();
                for (corner, place) in [(change, from), ((change + 1) % 4, to)] {
                    corners.0[corner] = (place + Vector::new(-along.y, along.x) * pixels).into();
                }
            }
            4..12 => corners.0[change / 2 - 2][change % 2] += pixels,
            _ if side == 0 => self.fill = (self.fill + step).clamp(0.75, 1.1),
            _ => {}
        }
        self
    }
}

const CHANGES: usize = 13;
