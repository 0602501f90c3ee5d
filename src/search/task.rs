//! A puzzle as the searches see it.

use super::symmetry::Symmetry;
use crate::puzzle::{Board, Move, Puzzle, Shape, reversed};

/// The positions that a search moves among. Once each tile is renamed after the cell where it belongs,
/// two goals differ only in their shape and the blank's home, so those two are all that tables depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct StateSpace {
    pub shape: Shape,
    /// Where the blank belongs. It is also the blank's name.
    pub home: usize,
}

impl StateSpace {
    /// Makes the board no wider than it is high, and brings the blank's home toward the top left. So all mirror
    /// images and transposes of a goal share their tables.
    fn canonical_symmetry(goal: &Board) -> Symmetry {
        Symmetry::all().min_by_key(|&symmetry| Self::image(goal, symmetry)).unwrap_or_default()
    }

    /// Whether mirroring in the main diagonal changes neither the shape nor the blank's home.
    pub fn is_own_transpose(self) -> bool {
        self.shape == self.shape.transposed() && Symmetry::TRANSPOSE.cell(self.shape, self.home) == self.home
    }

    /// The sum of the tiles' distances from their homes. The blank is no tile.
    pub fn manhattan(self, tiles: &[u8]) -> usize {
        let misplaced =
            tiles.iter().map(|&tile| usize::from(tile)).enumerate().filter(|&(_, tile)| tile != self.home);
        misplaced.map(|(cell, tile)| self.shape.distance(cell, tile)).sum()
    }

    fn image(goal: &Board, symmetry: Symmetry) -> Self {
        Self { shape: symmetry.shape(goal.shape()), home: symmetry.cell(goal.shape(), goal.blank()) }
    }
}

/// A position whose tiles are renamed so that its goal is `0, 1, 2, …`.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub space: StateSpace,
    /// For each cell, the cell where its tile belongs.
    pub tiles: Vec<u8>,
    pub blank: usize,
    symmetry: Symmetry,
    /// Whether it leads from the puzzle's goal to its start.
    is_backward: bool,
}

impl Task {
    /// The puzzle, mirrored or transposed into its canonical state space.
    pub fn canonical(puzzle: &Puzzle) -> Self {
        Self::image(puzzle, StateSpace::canonical_symmetry(puzzle.goal()))
    }

    /// The way from an ordinary puzzle's goal to its start, which is just as long, in its canonical state space.
    pub fn backward(puzzle: &Puzzle) -> Self {
        let back = Puzzle::solved(puzzle.start().clone()).with_start(puzzle.goal().clone());
        Self { is_backward: true, ..Self::canonical(&back) }
    }

    /// The puzzle, neither mirrored nor transposed.
    pub fn as_given(puzzle: &Puzzle) -> Self {
        Self::image(puzzle, Symmetry::default())
    }

    /// Where a cell of the puzzle, which has that shape, lies in this task.
    pub fn image_of(&self, shape: Shape, cell: usize) -> usize {
        self.symmetry.cell(shape, cell)
    }

    /// The tiles of its image, where the goal is `0, 1, 2, …` again.
    pub(super) fn tiles_under(&self, symmetry: Symmetry) -> Vec<u8> {
        let (mut tiles, image) = (self.tiles.clone(), |cell| symmetry.cell(self.space.shape, cell));
        for (cell, &tile) in self.tiles.iter().enumerate() {
            tiles[image(cell)] = image(tile.into()) as u8;
        }
        tiles
    }

    fn image(puzzle: &Puzzle, symmetry: Symmetry) -> Self {
        let image = |cell| symmetry.cell(puzzle.shape(), cell);
        let mut tiles = vec![0; puzzle.shape().cells()];
        for (cell, home) in puzzle.homes().into_iter().enumerate() {
            tiles[image(cell)] = image(home.into()) as u8;
        }
        let space = StateSpace::image(puzzle.goal(), symmetry);
        Self { space, tiles, blank: image(puzzle.start().blank()), symmetry, is_backward: false }
    }

    /// Whether mirroring both the board and its goal in the main diagonal changes neither.
    pub fn is_own_transpose(&self) -> bool {
        self.space.is_own_transpose() && self.tiles_under(Symmetry::TRANSPOSE) == self.tiles
    }

    /// A route of this task, as a route of the puzzle that it was made from.
    pub fn original_route(&self, route: &[Move]) -> Vec<Move> {
        let route: Vec<_> = route.iter().map(|&step| self.symmetry.original_move(step)).collect();
        if self.is_backward { reversed(&route) } else { route }
    }
}
