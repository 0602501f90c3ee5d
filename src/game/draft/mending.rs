//! The changes to a sheet. Each keeps what the tiles are wherever it can, so a board stays a board.

use super::goals::Layout;
use super::sheet::{Cells, Sheet, Side, filled};
use crate::notation::{Cell, Grid};
use crate::puzzle::Shape;

impl Sheet {
    /// The cells stay in their order, as they would have been entered on the right size.
    pub(super) fn resize(&mut self, shape: Shape) {
        if shape != self.shape {
            self.now.resize(self.now.len().max(shape.cells()), None);
            *self = Self { now: std::mem::take(&mut self.now), ..Self::empty(shape) };
        }
    }

    pub(super) fn aim_for(&mut self, layout: Layout) {
        if let Some(goal) = self.board().filter(Grid::has_gap).and_then(|board| layout.goal(&board)) {
            self.goal = Some(filled(goal.cells));
        }
    }

    pub(super) fn swap(&mut self, side: Side, [a, b]: [usize; 2]) {
        self.cells_mut(side).swap(a, b);
        self.unsure.retain(|&cell| side == Side::Goal || cell != a && cell != b);
    }

    /// How many more cells of that side may have a tile. `None` if there is no telling.
    pub(super) fn room_for(&self, side: Side, tile: &Cell) -> Option<usize> {
        let count = |cells: &[Option<Cell>]| cells.iter().flatten().filter(|other| *other == tile).count();
        let most = match (side, tile) {
            (_, Cell::Any) => return None,
            (_, Cell::Blank) => 1,
            (Side::Goal, _) => count(self.now()),
            (Side::Now, Cell::Number(_)) => count(self.goal.as_deref().unwrap_or_default()).max(1),
            (Side::Now, _) => return None,
        };
        Some(most.saturating_sub(count(&self.cells(side))))
    }

    /// Where there is no room for another such tile, the cell that has one gets what was here.
    pub(super) fn put(&mut self, side: Side, cell: usize, tile: Cell) {
        if side == Side::Now && tile.is_blank() {
            // The cells of a larger size are kept, and must not bring a second gap back.
            self.now[self.shape.cells()..]
                .iter_mut()
                .for_each(|kept| _ = kept.take_if(|kept| kept.is_blank()));
        }
        let cells = self.cells(side);
        let other = cells.iter().rposition(|other| other.as_ref() == Some(&tile));
        match other.filter(|_| self.room_for(side, &tile) == Some(0)) {
            _ if cells[cell].as_ref() == Some(&tile) => {}
            Some(gap) if side == Side::Goal && tile.is_blank() && self.is_counted_off(&cells) => {
                let goal = self.cells_mut(side);
                let gap = goal.remove(gap);
                goal.insert(cell, gap);
            }
            Some(other) => {
                // The photo has a piece where the reader saw the gap, and that piece has the other's place in it.
                if let Some(pieces) =
                    self.pieces.as_mut().filter(|pieces| pieces.is_scrambled && side == Side::Now)
                {
                    pieces.labels.swap(cell, other);
                }
                self.swap(side, [cell, other]);
            }
            None => self.cells_mut(side)[cell] = Some(tile),
        }
        if side == Side::Now {
            self.unsure.retain(|&other| other != cell);
            self.parked.take_if(|_| !self.now.contains(&Some(Cell::Blank)));
        }
        if cells[cell].is_none() {
            self.fill_last(side);
        }
    }

    pub(super) fn erase(&mut self, side: Side, cell: usize) {
        self.cells_mut(side)[cell] = None;
    }

    /// The tile leaves a full frame for its slot.
    pub(super) fn park(&mut self, cell: usize) {
        if self.board().is_some_and(|board| !board.has_gap()) {
            self.parked = self.now[cell].replace(Cell::Blank);
        }
    }

    pub(super) fn set_slot(&mut self, has_slot: bool) {
        self.parked = self.absent_number().filter(|_| has_slot);
    }

    /// The tiles on two cells get one label, and so does every tile that is like either.
    pub(super) fn make_alike(&mut self, side: Side, cells: [usize; 2]) {
        let shown = self.cells(side);
        let [Some(kept), Some(dropped)] = cells.map(|cell| shown[cell].clone().filter(Cell::is_tile)) else {
            return;
        };
        (self.goal, self.parked) = (Some(self.goal()), self.parked());
        self.unsure
            .retain(|&cell| self.now[cell].as_ref().is_none_or(|tile| ![&kept, &dropped].contains(&tile)));
        let in_photo = self.pieces.iter_mut().flat_map(|pieces| &mut pieces.labels);
        let on_boards = self.now.iter_mut().chain(self.goal.iter_mut().flatten()).flatten();
        on_boards.chain(in_photo).filter(|tile| **tile == dropped).for_each(|tile| *tile = kept.clone());
    }

    /// A goal that is changed is no longer a guess.
    fn cells_mut(&mut self, side: Side) -> &mut Cells {
        match side {
            Side::Now => &mut self.now,
            Side::Goal => self.goal.insert(self.goal()),
        }
    }

    /// Whether a goal has its tiles in order around its gap, so that they keep their order if the gap moves.
    fn is_counted_off(&self, goal: &Cells) -> bool {
        let tiles = goal.iter().filter(|cell| **cell != Some(Cell::Blank)).cloned();
        self.pieces.is_none() && self.board().is_some_and(|board| tiles.eq(filled(board.sorted_tiles())))
    }

    /// Fills the last empty cell, if only one tile can be meant. The highest number is left to toys with a slot.
    fn fill_last(&mut self, side: Side) {
        let cells = self.cells(side);
        let count = cells.len() as u8;
        let mut empty = (0..cells.len()).filter(|&cell| cells[cell].is_none());
        let (Some(last), None) = (empty.next(), empty.next()) else { return };
        let tiles: Vec<_> = match side {
            Side::Now => (1..count).map(Cell::Number).chain([Cell::Blank]).collect(),
            Side::Goal => self.now().iter().flatten().cloned().collect(),
        };
        let is_own = cells.iter().flatten().all(|cell| tiles.contains(cell));
        let mut missing = tiles.into_iter().filter(|tile| self.room_for(side, tile) > Some(0));
        if let Some(tile) = missing.next().filter(|_| is_own) {
            self.cells_mut(side)[last] = Some(tile);
        }
    }
}
