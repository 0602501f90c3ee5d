//! A goal as a search sees it when tiles look alike or cells are free.

use super::{StateSpace, Task};
use crate::puzzle::{Metric, Puzzle, Shape, Step, Tile};

/// Tiles that the goal does not tell apart are of one *kind*. The blank is kind 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub shape: Shape,
    pub metric: Metric,
    /// For each tile, named as in `Task::as_given`.
    pub kinds: Vec<u8>,
    /// For each cell, the kind that must end there.
    pub wanted: Vec<Option<u8>>,
}

impl Pattern {
    pub fn new(puzzle: &Puzzle) -> Self {
        let tiles = puzzle.goal().cells();
        // A kind is known by the first cell that asks for it. The tiles that none asks for are one kind.
        let mut first_homes = Vec::new();
        let mut kind_of = |&tile: &u8| {
            let first_home = (0..tiles.len()).find(|&cell| puzzle.is_home(cell, Tile::numbered(tile)));
            if tile != 0 && !first_homes.contains(&first_home) {
                first_homes.push(first_home);
            }
            first_homes
                .iter()
                .position(|&other| other == first_home)
                .filter(|_| tile != 0)
                .map_or(0, |index| index as u8 + 1)
        };
        let kinds: Vec<_> = tiles.iter().map(&mut kind_of).collect();
        let wanted =
            (0..tiles.len()).map(|cell| (!puzzle.rules().is_free(cell)).then_some(kinds[cell])).collect();
        Self { shape: puzzle.shape(), metric: puzzle.metric(), kinds, wanted }
    }

    /// The goal of every task in that state space.
    pub fn of_space(StateSpace { shape, home }: StateSpace, metric: Metric) -> Self {
        let kind = |tile: usize| if tile == home { 0 } else { tile as u8 + u8::from(tile < home) };
        let kinds: Vec<_> = (0..shape.cells()).map(kind).collect();
        Self { shape, metric, wanted: kinds.iter().copied().map(Some).collect(), kinds }
    }

    /// The kind on each cell. The task must name its tiles as the pattern does.
    pub fn cells_of(&self, task: &Task) -> Vec<u8> {
        task.tiles.iter().map(|&tile| self.kinds[usize::from(tile)]).collect()
    }

    pub fn is_met_by(&self, cells: &[u8]) -> bool {
        self.wanted.iter().zip(cells).all(|(wanted, kind)| wanted.is_none_or(|wanted| wanted == *kind))
    }

    /// How many positions there are that look different.
    pub fn positions(&self) -> f64 {
        let alike_so_far =
            |index: usize| self.kinds[..=index].iter().filter(|&&kind| kind == self.kinds[index]).count();
        (0..self.kinds.len()).map(|index| (index + 1) as f64 / alike_so_far(index) as f64).product()
    }
}

/// Makes a legal step on a board of any contents, and returns the blank's new cell.
pub(super) fn make_step(shape: Shape, cells: &mut [u8], blank: usize, step: Step) -> usize {
    step.moves().fold(blank, |blank, direction| {
        let from = shape.neighbour(blank, direction).expect("the step is legal");
        cells.swap(blank, from);
        from
    })
}
