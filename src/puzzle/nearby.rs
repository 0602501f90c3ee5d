//! The positions within a few moves that fit what is seen of a board.

use super::{Board, Move, Tile};

impl Board {
    /// Calls `visit` with each run of at most `most` moves that ends with every cell's tile accepted. No run takes a
    /// move straight back.
    pub(crate) fn visit_nearby(
        &self,
        most: usize,
        accepts: &dyn Fn(usize, Tile) -> bool,
        visit: &mut dyn FnMut(&[Move], &Self),
    ) {
        let misfits = self.tiles().enumerate().filter(|&(cell, tile)| !accepts(cell, tile)).count();
        Walk { board: self.clone(), moves: Vec::new(), most, accepts, visit }.go_on(misfits);
    }

    /// A shortest of those runs.
    pub(crate) fn shortest_run(
        &self,
        most: usize,
        accepts: &dyn Fn(usize, Tile) -> bool,
    ) -> Option<Vec<Move>> {
        (0..=most).find_map(|length| {
            let mut found = None;
            self.visit_nearby(length, accepts, &mut |moves, _| {
                _ = found.get_or_insert_with(|| moves.to_vec())
            });
            found
        })
    }
}

struct Walk<'a> {
    board: Board,
    moves: Vec<Move>,
    most: usize,
    accepts: &'a dyn Fn(usize, Tile) -> bool,
    visit: &'a mut dyn FnMut(&[Move], &Board),
}

impl Walk<'_> {
    fn go_on(&mut self, misfits: usize) {
        if misfits == 0 {
            (self.visit)(&self.moves, &self.board);
        }
        // Each move gives one cell a tile, and the last also leaves the gap in its place.
        let left = self.most - self.moves.len();
        if left == 0 || misfits > left + 1 {
            return;
        }
        let gap = self.board.blank();
        for (step, next) in self.board.shape().neighbours(gap) {
            if self.moves.last() != Some(&step.opposite()) {
                let count = |walk: &Self| {
                    [gap, next]
                        .into_iter()
                        .filter(|&cell| !(walk.accepts)(cell, walk.board.tile_on(cell)))
                        .count()
                };
                let others = misfits - count(self);
                self.board.slide(step);
                self.moves.push(step);
                self.go_on(others + count(self));
                self.moves.pop();
                self.board.slide(step.opposite());
            }
        }
    }
}
