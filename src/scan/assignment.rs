//! Gives each cell a tile, with no tile used twice, and tells how near the next best choice is.
//!
//! A board of N cells chooses among the gap and the tiles 1 to N, so one of those is left out. It is usually the
//! last tile. It is another in a game with an absent tile, and the gap in a toy whose parking slot is empty.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

/// The solver takes whole numbers.
const STEPS_IN_A_UNIT: f32 = 1e5;
const MOST_COST: f32 = 1e4;

#[derive(Clone)]
pub(super) struct Assignment {
    /// A row for each cell, and a last one for being left out. A column for the gap, and one for each tile.
    costs: Matrix<f32>,
    /// The column of each row.
    choices: Vec<usize>,
}

impl Assignment {
    /// `cost` is that of a tile on a cell, and `absence` that of leaving the tile out. Tile 0 is the gap.
    pub fn cheapest(
        cells: usize,
        cost: impl Fn(usize, usize) -> f32,
        absence: impl Fn(usize) -> f32,
    ) -> Self {
        let entry = |(row, tile)| if row < cells { cost(row, tile) } else { absence(tile) };
        let costs = Matrix::from_fn(cells + 1, cells + 1, |place| entry(place).min(MOST_COST));
        let (_, choices) = kuhn_munkres_min(&costs.clone().map(|cost| (cost * STEPS_IN_A_UNIT) as i64));
        Self { costs, choices }
    }

    /// Each cell's tile.
    pub fn tiles(&self) -> &[usize] {
        &self.choices[..self.choices.len() - 1]
    }

    pub fn cost_of(&self, cell: usize, tile: usize) -> f32 {
        self.costs[(cell, tile)]
    }

    pub fn total(&self) -> f32 {
        (0..self.choices.len()).map(|row| self.cost_of(row, self.choices[row])).sum()
    }

    /// What it would add to exchange the tiles of two cells.
    pub fn cost_of_exchange(&self, a: usize, b: usize) -> f32 {
        self.regret(a, b) + self.regret(b, a)
    }

    /// For each cell, what the cheapest assignment that gives it another tile would add.
    ///
    /// Another assignment passes tiles round a cycle of rows. Floyd and Warshall's algorithm finds the cheapest
    /// cycle through every row at once. A tile that is passed between two cells that `are_alike` changes nothing.
    pub fn margins(&self, are_alike: impl Fn(usize, usize) -> bool) -> Vec<f32> {
        let rows = self.choices.len();
        let step = |(from, to)| {
            if from == to || are_alike(from, to) {
                f32::INFINITY
            } else {
                self.regret(from, to) + 1.0 / STEPS_IN_A_UNIT
            }
        };
        let mut paths = Matrix::from_fn(rows, rows, step);
        for via in 0..rows {
            for from in 0..rows {
                for to in 0..rows {
                    paths[(from, to)] = paths[(from, to)].min(paths[(from, via)] + paths[(via, to)]);
                }
            }
        }
        (0..rows - 1).map(|cell| paths[(cell, cell)]).collect()
    }

    fn regret(&self, row: usize, other: usize) -> f32 {
        self.cost_of(row, self.choices[other]) - self.cost_of(row, self.choices[row])
    }
}
