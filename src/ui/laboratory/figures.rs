//! The small components that the sections share.

use yew::prelude::*;

use crate::notation::write_board;
use crate::puzzle::{Board, Rules, Tile};
use crate::ui::widgets::{shape_style, use_rules};
use crate::words::text;

/// How a tile stands out on a `MarkedBoard`.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Mark {
    pub class: &'static str,
    /// Written in the tile's corner.
    pub note: Option<String>,
}

impl Mark {
    /// The marks of a board on which one tile at most stands out.
    pub fn only(tile: Option<Tile>, board: &Board) -> Vec<Self> {
        let mark = |other| Self { class: if Some(other) == tile { "marked" } else { "" }, note: None };
        board.tiles().map(mark).collect()
    }
}

pub(super) fn description(board: &Board, marks: &[Mark], rules: &Rules) -> String {
    let notes = board.tiles().zip(marks).filter_map(|(tile, mark)| Some((tile, mark.note.as_ref()?)));
    let add = |description: String, (tile, note): (Tile, &String)| {
        text!("laboratory-board-note", description = description, tile = rules.label(tile), note = note)
    };
    notes
        .filter(|(tile, _)| !tile.is_blank())
        .fold(text!("laboratory-board", board = write_board(board, rules)), add)
}

#[derive(PartialEq, Properties)]
pub(super) struct MarkedBoardProps {
    pub board: Board,
    /// One for each cell. The blank's is ignored.
    pub marks: Vec<Mark>,
}

#[component]
pub(super) fn MarkedBoard(MarkedBoardProps { board, marks }: &MarkedBoardProps) -> Html {
    let rules = use_rules();
    let cells = || board.tiles().zip(marks);
    let description = description(board, marks, &rules);
    html! {
        <div class="miniature" role="img" aria-label={description} style={shape_style(board.shape())}>
            for (tile, mark) in cells() {
                if tile.is_blank() {
                    <span />
                } else {
                    <span class={classes!("piece", mark.class)}>{ rules.label(tile) }<small>{ mark.note.clone() }</small></span>
                }
            }
        </div>
    }
}

/// A bar on a logarithmic scale that is ruled at each power of ten, up to the one above `most`.
pub(super) fn bar(nodes: u64, most: u64, is_finished: bool) -> Html {
    let decades = most.max(1).ilog10() + 1;
    let hundredths = ((nodes.max(1) as f32).log10() * 100.0) as u32;
    html! {
        <div
            class={classes!("bar", (!is_finished).then_some("unfinished"))}
            style={format!("--decades:{decades};--hundredths:{hundredths}")}
        />
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct TermProps {
    #[prop_or_default]
    pub class: Classes,
    pub name: AttrValue,
    /// A dash stands for a value that is not known yet.
    pub value: Option<usize>,
}

/// A named number, in a list of the class `terms`.
#[component]
pub(super) fn Term(props: &TermProps) -> Html {
    let value = props.value.map_or("–".into(), |value| value.to_string());
    html! { <li class={props.class.clone()}>{ &props.name }{ " " }<b>{ value }</b></li> }
}

#[derive(PartialEq, Properties)]
pub(super) struct OutcomeProps {
    pub text: AttrValue,
    pub is_settled: bool,
}

/// The result of a section. A screen reader hears it only once it has stopped changing.
#[component]
pub(super) fn Outcome(props: &OutcomeProps) -> Html {
    html! { <p class="outcome" aria-live={if props.is_settled { "polite" } else { "off" }}>{ &props.text }</p> }
}

#[derive(PartialEq, Properties)]
pub(super) struct ScrollerProps {
    pub class: &'static str,
    pub name: AttrValue,
    #[prop_or_default]
    pub node: NodeRef,
    pub children: Html,
}

/// A box with its own scroll bars, which the keyboard can reach.
#[component]
pub(super) fn Scroller(props: &ScrollerProps) -> Html {
    html! {
        <div class={props.class} ref={&props.node} role="group" aria-label={&props.name} tabindex="0">
            { props.children.clone() }
        </div>
    }
}
