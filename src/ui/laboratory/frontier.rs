//! What a search holds: the frontier of breadth-first search and A*, or the branch of IDA*.

use yew::prelude::*;

use super::figures::Scroller;
use crate::game::laboratory::{LabAction, Laboratory, Tree, TreeNode};
use crate::game::link::Search;
use crate::notation::write_board;
use crate::ui::dispatch::Dispatch;
use crate::words::text;

const MOST_ROWS: usize = 100;

pub(super) fn view(laboratory: &Laboratory, tree: &Tree, dispatch: &Dispatch<LabAction>) -> Html {
    let (search, specimen) = (laboratory.view.search, &laboratory.specimen);
    let (title, nodes, order) = match search {
        Search::Ida => (
            text!("laboratory-branch"),
            tree.ancestry(tree.present).collect(),
            text!("laboratory-branch-order"),
        ),
        Search::AStar => {
            (text!("laboratory-frontier"), tree.frontier.clone(), text!("laboratory-a-star-order"))
        }
        Search::BreadthFirst => {
            (text!("laboratory-frontier"), tree.frontier.clone(), text!("laboratory-breadth-first-order"))
        }
    };
    let row = |&node: &usize| {
        let TreeNode { g, h, .. } = tree.nodes[node];
        let board = specimen.start().after_all(&tree.moves_to(node)).expect("a search makes legal moves");
        html! {
            <li>
                <button aria-current={(laboratory.peeked == Some(node)).then_some("true")} onclick={dispatch.on(LabAction::Peek(node))}>
                    <b>{ if search == Search::BreadthFirst { format!("g = {g}") } else { format!("{g} + {h} = {}", g + h) } }</b>
                    { " " }
                    <span>{ write_board(&board, specimen.rules()) }</span>
                </button>
            </li>
        }
    };
    html! {
        <div class="held">
            <h3>{ &title }</h3>
            <p>{ order }</p>
            <Scroller class="frontier" name={title}>
                <ol>{ for nodes.iter().take(MOST_ROWS).map(row) }</ol>
                if nodes.len() > MOST_ROWS {
                    <p>{ text!("laboratory-more-rows", count = nodes.len() - MOST_ROWS) }</p>
                }
            </Scroller>
        </div>
    }
}
