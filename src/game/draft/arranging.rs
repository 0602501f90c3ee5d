//! Mending a picture that was put together from its pieces.

use super::sheet::{Sheet, Side};
use crate::notation::Cell;
use crate::puzzle::Move;
use crate::scan::{Clues, Effort, Jigsaw, rolled};

impl Sheet {
    /// Whether the goal is a picture that can be put together again.
    pub fn is_jigsaw(&self) -> bool {
        self.pieces.as_ref().is_some_and(|pieces| pieces.jigsaw.is_some())
    }

    /// Whether the goal was put together from the pieces, and not seen in a finished picture.
    pub fn is_assembled(&self) -> bool {
        self.pieces.as_ref().is_some_and(|pieces| pieces.is_scrambled)
    }

    /// The cells of the goal whose pieces are a guess, and that nobody has placed.
    pub fn guessed(&self) -> Vec<usize> {
        let Some(pieces) = self.pieces.as_ref().filter(|pieces| pieces.is_scrambled) else {
            return Vec::new();
        };
        let goal = self.goal();
        let is_guessed = |cell: &usize| {
            !pieces.placed.contains(cell) && self.unsure.iter().any(|&own| self.now[own] == goal[*cell])
        };
        (0..goal.len()).filter(is_guessed).collect()
    }

    /// The piece goes to that cell of the goal and stays there. The others are put together again around it.
    pub(super) fn place(&mut self, from: usize, to: usize) {
        self.swap(Side::Goal, [from, to]);
        if let Some(pieces) = self.pieces.as_mut().filter(|pieces| pieces.jigsaw.is_some()) {
            pieces.placed.retain(|&cell| cell != from && cell != to);
            pieces.placed.push(to);
        }
        self.goal = self.arranged().or(self.goal.take());
    }

    /// The whole picture moves by one row or column, and what falls off comes in on the other side. A gap
    /// in the last cell stays, since a guess puts it there by custom, and its rolled place then gets the piece left over.
    pub(super) fn roll(&mut self, direction: Move) {
        let shape = self.shape;
        let by =
            [shape.cells() - shape.columns(), shape.columns() - 1, 1, shape.columns()][direction as usize];
        let sources = rolled(&(0..shape.cells()).collect::<Vec<_>>(), shape, by);
        let goal = self.goal();
        self.goal = Some(sources.iter().map(|&cell| goal[cell].clone()).collect());
        if let Some(pieces) = &mut self.pieces {
            pieces.placed =
                (0..shape.cells()).filter(|&cell| pieces.placed.contains(&sources[cell])).collect();
        }
        let last = shape.cells() - 1;
        if goal[last] == Some(Cell::Blank) {
            self.swap(Side::Goal, [last, sources.iter().position(|&source| source == last).unwrap_or(last)]);
        }
    }

    fn arranged(&self) -> Option<Vec<Option<Cell>>> {
        let pieces = self.pieces.as_ref()?;
        let labels = &pieces.labels;
        // Look-alikes have one label, so each cell takes the first such piece that is left.
        let mut before: Vec<u8> = Vec::new();
        for label in self.goal() {
            before.push((0..labels.len() as u8).find(|piece| {
                Some(&labels[usize::from(*piece)]) == label.as_ref() && !before.contains(piece)
            })?);
        }
        let kinds = labels.iter().map(|label| pieces.place_of(label).unwrap_or_default() as u8).collect();
        let jigsaw = Jigsaw { kinds, ..Jigsaw::clone(pieces.jigsaw.as_ref()?) };
        let pins: Vec<_> = pieces.placed.iter().map(|&cell| [before[cell], cell as u8]).collect();
        let clues = Clues { gap: pieces.place_of(&Cell::Blank)?, pins: &pins, before: &before };
        let (_, best) = jigsaw.orders(&clues, Effort::Full).into_iter().max_by_key(|order| order.0)?;
        Some(best.into_iter().map(|piece| Some(labels[usize::from(piece)].clone())).collect())
    }
}
