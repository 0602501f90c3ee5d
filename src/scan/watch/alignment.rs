//! Moves a board's corners after a toy that shakes or a window that has been nudged.

use super::frame::Crop;
use crate::puzzle::{Board, Shape};
use crate::scan::{Corners, Pixels};

/// Whole cells are compared, with their seams, in this many samples a side.
const CELL_SIDE: usize = 8;
const NOISE: f32 = 300.0;

/// A cell that differs by more than this is covered or has changed, and has no say.
const MOST_COST: f32 = 1.0;

/// In cells. The larger steps only slide the board, unless it is being found again.
const STEPS: [f64; 4] = [0.14, 0.07, 0.035, 0.018];

/// For a point of the board from -1 to 1 on each axis, where a change takes it.
const CHANGES: [fn([f64; 2]) -> [f64; 2]; 8] = [
    |_| [1.0, 0.0],
    |_| [0.0, 1.0],
    |[x, y]| [-y, x],
    |[x, y]| [x, y],
    |[x, y]| [x, -y],
    |[x, y]| [y, x],
    |[x, y]| [x * y, 0.0],
    |[x, y]| [0.0, x * y],
];

/// Each tile's colours, roughly.
pub(super) struct Sketches {
    shape: Shape,
    /// For each tile from the gap on, with its variance.
    sketches: Vec<(Vec<f32>, f32)>,
}

impl Sketches {
    pub fn new(crop: &Crop, corners: Corners, board: &Board) -> Option<Self> {
        let (shape, picture) = (board.shape(), crop.board(corners, board.shape(), CELL_SIDE)?);
        let mut sketches = vec![(Vec::new(), 0.0); shape.cells()];
        for (cell, &tile) in board.cells().iter().enumerate() {
            let values = values(&picture, shape, cell);
            let mean =
                |channel: usize| values[channel..].iter().step_by(3).sum::<f32>() / CELL_SIDE.pow(2) as f32;
            let squares = values
                .iter()
                .zip([0, 1, 2].map(mean).into_iter().cycle())
                .map(|(value, mean)| (value - mean).powi(2));
            sketches[usize::from(tile)] = (values.clone(), squares.sum::<f32>() / values.len() as f32);
        }
        Some(Self { shape, sketches })
    }

    /// `expected` has a tile for each cell. The corners stay unless they then fit a good part of the board.
    pub fn aligned(&self, crop: &Crop, corners: Corners, expected: &[u8], is_thorough: bool) -> Corners {
        let cost = |corners| {
            self.costs(crop, corners, |cell| expected[cell]..expected[cell] + 1)
                .map(|costs| costs.map(|cost| cost.0).sum())
        };
        let (mut best, mut least) = (corners, cost(corners).unwrap_or(f32::MAX));
        for (round, step) in STEPS.into_iter().enumerate() {
            let changes = &CHANGES[..if is_thorough { 8 } else { [2, 2, 4, 8][round] }];
            for _ in 0..if is_thorough { 4 } else { 2 } {
                let before = least;
                for (change, step) in changes.iter().flat_map(|change| [(change, step), (change, -step)]) {
                    let moved = Corners(Corners::of_whole(1, 1).0.map(|corner| {
                        let way = change(corner.map(|at| 2.0 * at - 1.0));
                        best.point_at([0, 1].map(|axis| {
                            corner[axis]
                                + step * way[axis] / [self.shape.columns(), self.shape.rows()][axis] as f64
                        }))
                    }));
                    if let Some(cost) = cost(moved).filter(|&cost| cost < 0.995 * least) {
                        (best, least) = (moved, cost);
                    }
                }
                if least > 0.95 * before {
                    break;
                }
            }
        }
        if least < 0.85 * MOST_COST * self.shape.cells() as f32 { best } else { corners }
    }

    /// The tile that each cell is most like.
    pub fn likeliest(&self, crop: &Crop, corners: Corners) -> Option<Vec<u8>> {
        Some(self.costs(crop, corners, |_| 0..self.shape.cells() as u8)?.map(|(_, tile)| tile).collect())
    }

    /// For each cell, the cheapest of some tiles and its cost.
    fn costs(
        &self,
        crop: &Crop,
        corners: Corners,
        tiles: impl Fn(usize) -> std::ops::Range<u8>,
    ) -> Option<impl Iterator<Item = (f32, u8)>> {
        let picture = crop.board(corners, self.shape, CELL_SIDE)?;
        Some((0..self.shape.cells()).map(move |cell| {
            let own = values(&picture, self.shape, cell);
            let cost = |tile: u8| {
                let (known, variance) = &self.sketches[usize::from(tile)];
                let gain = (own.iter().sum::<f32>() / (known.iter().sum::<f32>() + 1.0)).clamp(0.65, 1.5);
                let squares = own.iter().zip(known).map(|(own, known)| (own - gain * known).powi(2));
                (squares.sum::<f32>() / own.len() as f32 / (variance + NOISE), tile)
            };
            let (cost, tile) = tiles(cell).map(cost).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
            (cost.min(MOST_COST), tile)
        }))
    }
}

fn values(picture: &Pixels, shape: Shape, cell: usize) -> Vec<f32> {
    let mut values = Vec::with_capacity(3 * CELL_SIDE.pow(2));
    for y in 0..CELL_SIDE {
        for pixel in
            &picture.row(shape.row(cell) * CELL_SIDE + y)[shape.column(cell) * CELL_SIDE..][..CELL_SIDE]
        {
            values.extend([pixel[0], pixel[1], pixel[2]].map(f32::from));
        }
    }
    values
}
