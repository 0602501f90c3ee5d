//! Small pictures of a board.

use yew::prelude::*;

use super::parts::list;
use super::picture::Pieces;
use crate::puzzle::{Board, Shape};

pub(super) fn miniature(board: &Board, name: &str, pieces: Option<Pieces>) -> Html {
    let cell = |&tile: &u8| {
        let (number, style) = ((tile > 0).then_some(tile), pieces.as_ref().map(|pieces| pieces.style(tile)));
        html! { <span class={classes!(number.map(|_| "piece"))} {style}><span>{ number }</span></span> }
    };
    let class = classes!("miniature", pieces.as_ref().map(Pieces::class));
    html! {
        <div {class} role="img" aria-label={format!("{name}: {board}")} style={shape_style(board.shape())}>
            { list(board.cells().iter().map(cell).collect()) }
        </div>
    }
}

pub(super) fn shape_style(shape: Shape) -> String {
    format!("--columns:{};--rows:{};", shape.columns(), shape.rows())
}
