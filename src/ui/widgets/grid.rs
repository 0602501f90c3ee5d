//! What every drawing of a board needs: its shape for the style sheets, its picture, and the cell under a pointer.

use web_sys::Element;
use yew::PointerEvent;

use crate::puzzle::{Board, Shape, Tile};

pub fn shape_style(shape: Shape) -> String {
    format!("--columns:{};--rows:{};", shape.columns(), shape.rows())
}

/// A pointer outside the grid is taken to the nearest cell.
pub fn cell_under(event: &PointerEvent, grid: &Element, shape: Shape) -> usize {
    let area = grid.get_bounding_client_rect();
    let line = |share: f64, count: usize| ((share * count as f64) as usize).min(count - 1);
    let column = line((f64::from(event.client_x()) - area.left()) / area.width(), shape.columns());
    let row = line((f64::from(event.client_y()) - area.top()) / area.height(), shape.rows());
    shape.cell(column, row)
}

/// Which part of the player's picture each tile carries. `picture.css` crops the picture and cuts it up.
#[derive(Clone, PartialEq)]
pub struct Pieces {
    /// Where each tile's piece is in the picture.
    pub layout: Board,
    pub hides_numbers: bool,
}

impl Pieces {
    /// For the element around the pieces.
    pub fn class(&self) -> &'static str {
        if self.hides_numbers { "pictured unnumbered" } else { "pictured" }
    }

    /// For the element of one piece.
    pub fn style(&self, tile: Tile) -> String {
        piece_style(self.layout.shape(), self.layout.cell_of(tile).unwrap_or_default())
    }
}

/// For an element that shows that cell of the picture.
pub fn piece_style(shape: Shape, cell: usize) -> String {
    format!("--home-column:{};--home-row:{};", shape.column(cell), shape.row(cell))
}
