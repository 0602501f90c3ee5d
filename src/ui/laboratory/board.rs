//! The large board, on which the search is seen to move.

use yew::prelude::*;

use super::figures::{Mark, description};
use crate::notation::write_board;
use crate::puzzle::{Board, Rules};
use crate::ui::widgets::{label_view, shape_style};

/// `marks` has one for each cell.
pub(super) fn large_board(board: &Board, marks: &[Mark], rules: &Rules) -> Html {
    let shape = board.shape();
    // Each tile keeps its element, and so slides to its next cell.
    let mut tiles: Vec<_> =
        board.tiles().zip(marks).enumerate().filter(|(_, (tile, _))| !tile.is_blank()).collect();
    tiles.sort_by_cached_key(|(_, (tile, _))| usize::from(tile.number()));
    html! {
        <div class="board" role="img" aria-label={description(board, marks, rules)} data-board={write_board(board, rules)} style={shape_style(shape)}>
            <div class="grid">
                for (cell, (tile, mark)) in tiles {
                    <span class={classes!("tile", mark.class)} style={format!("transform:translate({}%,{}%)", 100 * shape.column(cell), 100 * shape.row(cell))}>
                        <span class="face">{ label_view(rules.label(tile)) }<small>{ mark.note.clone() }</small></span>
                    </span>
                }
            </div>
        </div>
    }
}
