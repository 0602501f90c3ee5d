//! From what the picture reader found to a sheet.

use std::rc::Rc;

use super::sheet::{Pieces, Sheet, Side, filled};
use crate::game::scan::Sighting;
use crate::notation::{Cell, Grid};
use crate::scan::Source;
use crate::words::in_spoken_colours;

impl Sheet {
    pub(super) fn of_sighting(sighting: &Sighting) -> Self {
        let reading = &sighting.reading;
        if let Some(known) = &sighting.known {
            return Self { metric: None, ..Self::of_play(known) }.with_pieces_as_in(sighting);
        }
        let spoken = |grid: &Grid| {
            let cell = |cell: &Cell| cell.label().and_then(in_spoken_colours).map_or(cell.clone(), Cell::of);
            Grid { shape: grid.shape, cells: grid.cells.iter().map(cell).collect() }
        };
        let board = spoken(&reading.board);
        let jigsaw =
            if let Source::Edges(jigsaw) = &reading.source { Some(Rc::new(jigsaw.clone())) } else { None };
        let pieces = sighting.pieces.clone().map(|photo| Pieces {
            photo,
            labels: if jigsaw.is_some() {
                board.cells.clone()
            } else {
                (1..=board.cells.len() as u8).map(Cell::Number).collect()
            },
            is_scrambled: jigsaw.is_some(),
            twins: reading.twins.map(|cells| cells.map(|cell| board.cells[cell].clone())),
            jigsaw,
            placed: Vec::new(),
        });
        let mut sheet = Self {
            goal: reading.goal.as_ref().map(|goal| filled(spoken(goal).cells)),
            parked: board.absent_number().filter(|_| reading.fills_frame),
            pieces,
            is_cut_off: reading.is_cut_off,
            ..Self::of_board(board)
        };
        for pair in reading.alike.iter().flat_map(|group| group.windows(2)) {
            sheet.make_alike(Side::Now, [pair[0], pair[1]]);
        }
        Self { unsure: reading.unsure.clone(), ..sheet }
    }

    /// The same puzzle, with its goal and its slot, in the position that a new picture shows. `None` if the picture is
    /// of other tiles.
    pub(super) fn moved_to(&self, sighting: &Sighting) -> Option<Self> {
        let seen = Self::of_sighting(sighting);
        let photo = |sheet: &Self| sheet.pieces.as_ref().map(|pieces| pieces.photo.clone());
        let is_same = seen.shape == self.shape && photo(&seen) == photo(self);
        let moved = Self { now: seen.now, unsure: seen.unsure, is_cut_off: seen.is_cut_off, ..self.clone() };
        (is_same && moved.puzzle().is_ok()).then_some(moved)
    }

    /// The same puzzle in another position.
    pub(in crate::game) fn showing(self, board: &Grid) -> Self {
        Self { now: filled(board.cells.clone()), ..self }
    }

    /// The sighting's numbers are places in this sheet's own photo.
    fn with_pieces_as_in(self, sighting: &Sighting) -> Self {
        let (reading, labels) =
            (&sighting.reading, self.pieces.as_ref().map_or(&[][..], |pieces| &pieces.labels));
        let label = |tile: &Cell| match tile.number() {
            Some(place) => labels.get(usize::from(place) - 1).filter(|label| label.is_tile()).cloned(),
            None => Some(Cell::Blank),
        };
        let now: Vec<_> = reading.board.cells.iter().map(label).collect();
        // It does not matter which of two look-alikes is which.
        let has_no_twin = |&cell: &usize| now.iter().filter(|&other| *other == now[cell]).count() == 1;
        let unsure = reading.unsure.iter().copied().filter(has_no_twin).collect();
        Self { unsure, is_cut_off: reading.is_cut_off, now, ..self }
    }
}
