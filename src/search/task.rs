//! A puzzle as the searches see it.

use super::symmetry::Symmetry;
use crate::puzzle::{Board, Move, Puzzle, Shape};

/// All that is left of a goal once each tile is named after the cell where it belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Arena {
    pub shape: Shape,
    /// Where the blank belongs. It is also the blank's name.
    pub home: usize,
}

impl Arena {
    /// The arena that stands for all mirror images and transposes of `goal`, so that they share tables.
    pub fn folded(goal: &Board) -> Self {
        Self::image(goal, Self::folding(goal))
    }

    /// Makes the board no wider than it is high, and brings the blank's home toward the top left.
    fn folding(goal: &Board) -> Symmetry {
        Symmetry::all().min_by_key(|&symmetry| Self::image(goal, symmetry)).unwrap_or_default()
    }

    /// The sum of the tiles' distances from their homes. The blank is no tile.
    pub fn manhattan(self, tiles: &[u8]) -> usize {
        let strays =
            tiles.iter().map(|&tile| usize::from(tile)).enumerate().filter(|&(_, tile)| tile != self.home);
        strays.map(|(cell, tile)| self.shape.distance(cell, tile)).sum()
    }

    fn image(goal: &Board, symmetry: Symmetry) -> Self {
        Self { shape: symmetry.shape(goal.shape()), home: symmetry.cell(goal.shape(), goal.blank()) }
    }
}

/// A position whose goal is `0, 1, 2, …`.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub arena: Arena,
    /// For each cell, the cell where its tile belongs.
    pub tiles: Vec<u8>,
    pub blank: usize,
    symmetry: Symmetry,
}

impl Task {
    /// The puzzle turned to lie in its folded arena.
    pub fn folded(puzzle: &Puzzle) -> Self {
        Self::image(puzzle, Arena::folding(puzzle.goal()))
    }

    /// The puzzle as it lies.
    pub fn unfolded(puzzle: &Puzzle) -> Self {
        Self::image(puzzle, Symmetry::default())
    }

    /// Where a cell of the puzzle, which has that shape, lies in this task.
    pub fn image_of(&self, shape: Shape, cell: usize) -> usize {
        self.symmetry.cell(shape, cell)
    }

    fn image(puzzle: &Puzzle, symmetry: Symmetry) -> Self {
        let image = |cell| symmetry.cell(puzzle.shape(), cell);
        let mut tiles = vec![0; puzzle.shape().cells()];
        for (cell, home) in puzzle.homes().into_iter().enumerate() {
            tiles[image(cell)] = image(home.into()) as u8;
        }
        let arena = Arena::image(puzzle.goal(), symmetry);
        Self { arena, tiles, blank: image(puzzle.start().blank()), symmetry }
    }

    /// Whether mirroring both the board and its goal in the main diagonal changes neither.
    pub fn is_own_transpose(&self) -> bool {
        let Arena { shape, home } = self.arena;
        let image = |cell| Symmetry::TRANSPOSE.cell(shape, cell);
        let tile = |cell: usize| usize::from(self.tiles[cell]);
        shape == shape.transposed()
            && image(home) == home
            && (0..shape.cells()).all(|cell| tile(image(cell)) == image(tile(cell)))
    }

    /// A route of this task, as a route of the puzzle that it was made from.
    pub fn unfold(&self, route: &[Move]) -> Vec<Move> {
        route.iter().map(|&step| self.symmetry.original_move(step)).collect()
    }
}
