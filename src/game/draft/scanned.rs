//! From what the picture reader found to a sheet.

use super::sheet::{Pieces, Sheet};
use crate::game::scan::Sighting;
use crate::notation::{Cell, Grid};
use crate::scan::Source;

impl Sheet {
    pub(super) fn of_sighting(sighting: &Sighting) -> Self {
        let reading = &sighting.reading;
        let cell = |&number: &u8| if number == 0 { Cell::Blank } else { Cell::Number(number) };
        let board = Grid { shape: reading.shape(), cells: reading.tiles.iter().map(cell).collect() };
        let is_scrambled = reading.source == Source::Edges;
        let pieces = sighting.pieces.clone().map(|photo| Pieces {
            photo,
            labels: if is_scrambled {
                board.cells.clone()
            } else {
                (1..=board.cells.len() as u8).map(Cell::Number).collect()
            },
            is_scrambled,
            twins: sighting.twins.map(|cells| cells.map(|cell| board.cells[cell].clone())),
        });
        Self {
            parked: board.absent_number().filter(|_| reading.fills_frame),
            unsure: if is_scrambled { Vec::new() } else { reading.unsure.clone() },
            pieces,
            ..Self::of_board(board)
        }
    }

    /// The same puzzle, with its goal and its slot, in the position that a new picture shows. Pieces were matched
    /// against this sheet's own photo. `None` if the picture is of other tiles.
    pub(super) fn moved_to(&self, sighting: &Sighting) -> Option<Self> {
        let seen = Self::of_sighting(sighting);
        let own_label = |tile: &Cell| match (&self.pieces, tile.number()) {
            (Some(pieces), Some(place)) => {
                pieces.labels.get(usize::from(place) - 1).filter(|label| label.is_tile()).cloned()
            }
            _ => Some(tile.clone()),
        };
        let is_matched = matches!(sighting.reading.source, Source::Finished { .. });
        let now = seen.now.iter().flatten().map(own_label).collect();
        let moved = Self { now, unsure: seen.unsure, ..self.clone() };
        let is_same = seen.shape == self.shape
            && if self.pieces.is_some() {
                is_matched
            } else {
                seen.pieces.is_none() && moved.puzzle().is_ok()
            };
        is_same.then_some(moved)
    }
}
