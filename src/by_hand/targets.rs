//! Which tile goes to which cell, where the goal leaves a choice.
//!
//! A person takes the nearest tile that fits. But only half of the ways to share out the tiles can be reached,
//! so each exchange is made up for by another among the cells that are filled later. Where there is none left
//! to make, the tile cannot be chosen.

use crate::puzzle::{Board, Puzzle, Tile};

pub(super) struct Targets<'a> {
    puzzle: &'a Puzzle,
    /// A position that solves the puzzle and can be reached, tile for tile.
    goal: Board,
}

impl<'a> Targets<'a> {
    /// Begins with the `earlier` choice, if there is one. `None` if that is no such position, or none exists.
    pub fn new(puzzle: &'a Puzzle, earlier: Option<&Board>) -> Option<Self> {
        let goal = match earlier {
            Some(goal) => goal.clone(),
            None if puzzle.rules().has_one_goal() || !puzzle.is_solvable() => puzzle.goal().clone(),
            None => puzzle.nearest_assignment().goal().clone(),
        };
        let is_sound = goal.shape() == puzzle.shape()
            && puzzle.is_goal(&goal)
            && Puzzle::solved(goal.clone()).with_start(puzzle.start().clone()).is_solvable();
        is_sound.then_some(Self { puzzle, goal })
    }

    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// Gives each of a stage's `cells` the nearest tile that can go there.
    pub fn choose_nearest(&mut self, cells: &[usize], board: &Board, fixed: &[bool]) {
        let mut settled = fixed.to_vec();
        for &cell in cells {
            let is_candidate = |&from: &usize| !fixed[from] && self.fits(board.tile_on(from), cell);
            let mut candidates: Vec<_> = (0..fixed.len()).filter(is_candidate).collect();
            candidates.sort_by_cached_key(|&from| board.shape().distance(from, cell));
            candidates.into_iter().find(|&from| self.assign(board.tile_on(from), cell, &settled));
            settled[cell] = true;
        }
    }

    /// Whether a stage's `cells` are filled. Tiles that fit are taken in place of those that were meant.
    pub fn accept(&mut self, cells: &[usize], board: &Board, fixed: &[bool]) -> bool {
        if self.puzzle.is_goal(board) {
            self.goal = board.clone();
            return true;
        }
        let tile_on = |cell: usize| board.tile_on(cell);
        if !cells.iter().all(|&cell| self.fits(tile_on(cell), cell)) {
            return false;
        }
        let (before, mut settled) = (self.goal.clone(), fixed.to_vec());
        for &cell in cells {
            if !self.assign(tile_on(cell), cell, &settled) {
                self.goal = before;
                return false;
            }
            settled[cell] = true;
        }
        true
    }

    /// Makes `cell` the home of `tile`, if that can be done without a change to the `settled` cells.
    fn assign(&mut self, tile: Tile, cell: usize, settled: &[bool]) -> bool {
        let home = self.goal.cell_of(tile).expect("a board has every tile");
        if home == cell {
            return true;
        }
        if settled[home] || !self.can_exchange(home, cell) {
            return false;
        }
        self.goal.swap(home, cell);
        let spare = self.spare_exchange(|other| other != cell && !settled[other]);
        let [a, b] = spare.unwrap_or([home, cell]);
        self.goal.swap(a, b);
        spare.is_some()
    }

    /// Two open cells whose tiles can change places in the goal.
    fn spare_exchange(&self, is_open: impl Fn(usize) -> bool) -> Option<[usize; 2]> {
        let open: Vec<_> = (0..self.goal.cells().len()).rev().filter(|&cell| is_open(cell)).collect();
        let mut pairs =
            open.iter().enumerate().flat_map(|(index, &a)| open[..index].iter().map(move |&b| [a, b]));
        pairs.find(|&[a, b]| self.can_exchange(a, b))
    }

    fn can_exchange(&self, a: usize, b: usize) -> bool {
        self.fits(self.goal.tile_on(a), b) && self.fits(self.goal.tile_on(b), a)
    }

    /// The blank keeps its home, since the order of the stages depends on that.
    fn fits(&self, tile: Tile, cell: usize) -> bool {
        !tile.is_blank() && self.puzzle.accepts(cell, tile)
    }
}
