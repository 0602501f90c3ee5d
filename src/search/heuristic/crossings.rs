//! A heuristic for any rules, which needs no tables and no assignment of like tiles to homes.
//!
//! Cut the board between two columns. If the right part wants more tiles of a kind than it has, that many must cross
//! the cut. A move takes one tile across one cut, so the moves are at least the sum over all cuts, which for
//! distinct tiles is Manhattan distance. A push takes at most one tile across each cut, so the pushes in one direction
//! are at least those of its busiest cut.

use super::Heuristic;
use crate::puzzle::{MAX_CELLS, MAX_SIDE, Metric};
use crate::search::pattern::make_step;
use crate::search::pruning::AllowedMove;
use crate::search::{Pattern, Task};

pub(crate) struct Crossings {
    pattern: Pattern,
    /// For columns and then for rows: the cells of each line.
    lines: [Vec<Vec<usize>>; 2],
}

impl Crossings {
    pub fn new(pattern: Pattern) -> Self {
        let shape = pattern.shape;
        let line = |is_on: &dyn Fn(usize) -> bool| (0..shape.cells()).filter(|&cell| is_on(cell)).collect();
        let columns = (0..shape.columns()).map(|column| line(&|cell| shape.column(cell) == column)).collect();
        let rows = (0..shape.rows()).map(|row| line(&|cell| shape.row(cell) == row)).collect();
        Self { pattern, lines: [columns, rows] }
    }

    pub fn of(&self, cells: &[u8]) -> usize {
        let shortfalls = self.lines.iter().flat_map(|lines| {
            [self.shortfalls(cells, lines.iter()), self.shortfalls(cells, lines.iter().rev())]
        });
        let misplaced = self
            .pattern
            .wanted
            .iter()
            .zip(cells)
            .filter(|&(wanted, &kind)| wanted.is_some_and(|wanted| wanted != kind && wanted != 0));
        let at_least = match self.pattern.metric {
            Metric::Moves => shortfalls.flatten().sum::<usize>().max(misplaced.count()),
            Metric::Pushes => shortfalls.filter_map(|cuts| cuts.into_iter().max()).sum(),
        };
        if at_least == 0 { usize::from(!self.pattern.is_met_by(cells)) } else { at_least }
    }

    /// For each cut, how many tiles the lines before it lack.
    fn shortfalls<'a>(
        &self,
        cells: &[u8],
        lines: impl ExactSizeIterator<Item = &'a Vec<usize>>,
    ) -> [usize; MAX_SIDE] {
        let (mut lacking, mut shortfalls, cuts) = ([0_i8; MAX_CELLS], [0; MAX_SIDE], lines.len() - 1);
        let mut total = 0;
        for (line, shortfall) in lines.take(cuts).zip(&mut shortfalls) {
            for &cell in line {
                let (wanted, present) =
                    (usize::from(self.pattern.wanted[cell].unwrap_or(0)), usize::from(cells[cell]));
                lacking[wanted] += 1;
                total += usize::from((wanted != 0) & (lacking[wanted] > 0));
                total -= usize::from((present != 0) & (lacking[present] > 0));
                lacking[present] -= 1;
            }
            *shortfall = total;
        }
        shortfalls
    }
}

impl Heuristic for Crossings {
    /// The kind on each cell.
    type State = [u8; MAX_CELLS];

    /// The new estimate.
    type Change = u16;

    const KEEPS_PARITY: bool = false;

    fn start(&self, task: &Task) -> (Self::State, usize) {
        let mut cells = [0; MAX_CELLS];
        cells[..task.tiles.len()].copy_from_slice(&self.pattern.cells_of(task));
        (cells, self.of(&cells))
    }

    fn change(&self, state: &Self::State, step: &AllowedMove) -> u16 {
        let mut cells = *state;
        self.apply(&mut cells, step, &0);
        self.of(&cells) as u16
    }

    fn estimate(&self, &estimate: &u16) -> usize {
        estimate.into()
    }

    fn apply(&self, state: &mut Self::State, step: &AllowedMove, _: &u16) {
        make_step(self.pattern.shape, state, step.to.into(), step.step());
    }
}
