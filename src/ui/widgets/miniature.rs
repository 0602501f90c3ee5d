//! A small picture of a board.

use yew::prelude::*;

use super::grid::{Pieces, shape_style};
use super::label::label_view;
use super::rules::use_rules;
use crate::notation::{write_board, write_goal};
use crate::puzzle::{Board, Goal, Puzzle, Tile};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub struct MiniatureProps {
    pub board: Board,
    /// What the board is, such as "Goal". The accessible name adds the tiles.
    pub label: AttrValue,
    #[prop_or_default]
    pub pieces: Option<Pieces>,
    /// A goal shows its free cells.
    #[prop_or_default]
    pub is_goal: bool,
}

#[component]
pub fn Miniature(MiniatureProps { board, label, pieces, is_goal }: &MiniatureProps) -> Html {
    let rules = use_rules();
    let cells = board.tiles().enumerate().map(|(cell, tile)| match tile {
        _ if *is_goal && rules.is_free(cell) => html! { <span class="free">{ "?" }</span> },
        Tile::BLANK => html! { <span /> },
        _ => {
            let style = pieces.as_ref().map(|pieces| pieces.style(tile));
            html! { <span class="piece" {style}>{ label_view(rules.label(tile)) }</span> }
        }
    });
    let as_goal =
        Puzzle::under(rules.clone(), board.clone(), &Goal::Board(board.clone())).ok().filter(|_| *is_goal);
    let text = as_goal.map_or_else(|| write_board(board, &rules), |puzzle| write_goal(&puzzle));
    html! {
        <div
            class={classes!("miniature", pieces.as_ref().map(Pieces::class))}
            role="img"
            aria-label={text!("common-board", label = label.as_str(), board = text)}
            style={shape_style(board.shape())}
        >
            { for cells }
        </div>
    }
}
