//! What is known of a picture beforehand, and what was read in it.

use serde::{Deserialize, Serialize};

use super::Corners;
use crate::puzzle::{Board, Goal, Puzzle, Rules, Shape};

/// What a person has said of the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hints {
    pub size: Option<Shape>,
    pub corners: Option<Corners>,
    /// Those of the finished picture, in its own file or else beside the board.
    pub finished_corners: Option<Corners>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reading {
    pub columns: usize,
    /// Row by row, with 0 for the gap. They are the numbers from 1 to the number of cells, but for one.
    pub tiles: Vec<u8>,
    /// The cells that a person should look at, counted from 0.
    pub unsure: Vec<usize>,
    pub corners: Corners,
    pub source: Source,
    /// The frame had no gap, and the 0 stands for a tile that goes into a slot.
    pub fills_frame: bool,
}

/// What told the tiles apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    Numbers,
    /// The finished picture, which has those corners.
    Finished {
        corners: Corners,
    },
    /// Nothing but the way that the pieces' edges meet.
    Edges,
}

impl Reading {
    /// A frame with no gap is a toy with a parking slot. The tile beside the slot goes into it, and that is a corner
    /// tile which is at home. With no such tile the numbers are not a puzzle, but a calculator's keys or the like.
    pub(super) fn new(
        shape: Shape,
        tiles: &[usize],
        mut unsure: Vec<usize>,
        corners: Corners,
        source: Source,
    ) -> Option<Self> {
        let mut tiles: Vec<_> = tiles.iter().map(|&tile| tile as u8).collect();
        let fills_frame = !tiles.contains(&0);
        if fills_frame {
            let (columns, cells) = (shape.columns(), shape.cells());
            let corner_cells = [0, cells - 1, columns - 1, cells - columns];
            let at_home: Vec<_> =
                corner_cells.into_iter().filter(|&cell| usize::from(tiles[cell]) == cell + 1).collect();
            tiles[*at_home.first()?] = 0;
            if at_home.len() > 1 {
                unsure.extend(at_home);
                unsure.sort_unstable();
                unsure.dedup();
            }
        }
        Some(Self { columns: shape.columns(), tiles, unsure, corners, source, fills_frame })
    }

    pub fn shape(&self) -> Shape {
        Shape::new(self.columns, self.tiles.len() / self.columns).expect("a reading has a board's shape")
    }

    /// With the tiles in order as its goal.
    pub fn puzzle(&self) -> Puzzle {
        let cells = self.tiles.len() as u8;
        let absent = (1..cells).find(|tile| !self.tiles.contains(tile));
        let tiles: Vec<_> =
            self.tiles.iter().map(|&number| absent.filter(|_| number == cells).unwrap_or(number)).collect();
        let board = Board::new(self.shape(), &tiles).expect("a reading has each tile once");
        Puzzle::under(Rules::parking(absent, self.shape()), board, &Goal::BlankLast)
            .expect("a named goal fits")
    }
}
