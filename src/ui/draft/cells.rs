//! A sheet's board or goal, in the puzzle's own labels or pieces.

use yew::prelude::*;

use crate::game::draft::{Cells, DraftAction, Edit, Pieces, Side};
use crate::notation::Cell;
use crate::puzzle::Shape;
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{label_view, piece_style, shape_style};
use crate::words::text;

/// A cell's class, its style and its contents.
pub(super) fn looks(
    cell: Option<&Cell>,
    shape: Shape,
    pieces: Option<&Pieces>,
) -> (&'static str, Option<String>, Html) {
    match (cell, pieces) {
        (None, _) => ("empty", None, Html::default()),
        (Some(Cell::Any), _) => ("free", None, "?".into()),
        (Some(cell), _) if cell.is_blank() => ("gap", None, Html::default()),
        (Some(tile), Some(pieces)) => {
            ("piece", pieces.place_of(tile).map(|place| piece_style(shape, place)), Html::default())
        }
        (Some(tile), None) => ("piece", None, label_view(tile.to_string())),
    }
}

/// A small picture, for a button that has a name of its own.
pub(super) fn drawing(shape: Shape, cells: &[Option<Cell>], pieces: Option<&Pieces>) -> Html {
    let cell = |cell: &Option<Cell>| {
        let (class, style, contents) = looks(cell.as_ref(), shape, pieces);
        html! { <span {class} {style}>{ contents }</span> }
    };
    html! {
        <span class={classes!("cells", pieces.map(|_| "pictured"))} style={shape_style(shape)} aria-hidden="true">
            { for cells.iter().map(cell) }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CellsViewProps {
    pub side: Side,
    pub shape: Shape,
    pub cells: Cells,
    pub pieces: Option<Pieces>,
    pub cursor: Option<usize>,
    /// The cells to look at.
    pub marked: Vec<usize>,
    /// A tap chooses the tile that goes into the slot.
    pub parks: bool,
}

#[component]
pub(super) fn CellsView(props: &CellsViewProps) -> Html {
    let &CellsViewProps { side, shape, ref cells, ref pieces, parks, .. } = props;
    let dispatch = use_dispatch();
    let button = |(place, cell): (usize, &Option<Cell>)| {
        let (class, style, contents) = looks(cell.as_ref(), shape, pieces.as_ref());
        let holds = match cell {
            None => text!("draft-empty"),
            Some(Cell::Any) => text!("draft-any"),
            Some(tile) if tile.is_blank() => text!("draft-gap"),
            Some(_) if pieces.is_some() => text!("draft-piece"),
            Some(tile) => tile.to_string(),
        };
        let mut name =
            text!("draft-cell", row = shape.row(place) + 1, column = shape.column(place) + 1, holds = holds);
        let is_marked = props.marked.contains(&place);
        if is_marked {
            name = text!("draft-cell-marked", name = name);
        }
        let is_placed =
            side == Side::Goal && pieces.as_ref().is_some_and(|pieces| pieces.placed.contains(&place));
        if is_placed {
            name = text!("draft-cell-placed", name = name);
        }
        html! {
            <button
                class={classes!(class, is_marked.then_some("marked"), is_placed.then_some("placed"))}
                {style}
                aria-label={name}
                aria-pressed={(props.cursor == Some(place)).to_string()}
                onclick={dispatch.on(DraftAction::Edit(if parks { Edit::Park(place) } else { Edit::Touch(side, place) }))}
            >
                { contents }
            </button>
        }
    };
    let (class, title) =
        if side == Side::Now { ("now", text!("draft-now")) } else { ("finished", text!("draft-goal")) };
    html! {
        <div {class} role="group" aria-label={title.clone()}>
            <h3>{ title }</h3>
            <div class={classes!("cells", pieces.as_ref().map(|_| "pictured"))} style={shape_style(shape)}>
                { for cells.iter().enumerate().map(button) }
            </div>
        </div>
    }
}
