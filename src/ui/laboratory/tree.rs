//! A search's tree, drawn as far as it has been stepped through.

use web_sys::Element;
use yew::prelude::*;

use super::dispatch::use_lab;
use super::scroll::{pan, use_scroll_to_present};
use crate::game::laboratory::{Fate, LabAction, Tree};
use crate::words::text;

/// Of a larger tree only the latest nodes are drawn, with their ancestors.
const MOST_NODES: usize = 500;

/// The pixels from one leaf to the next, and from one depth to the next.
const COLUMN: usize = 32;
const ROW: usize = 40;

#[derive(PartialEq, Properties)]
pub(super) struct TreeViewProps {
    pub tree: Tree,
    /// The node that the board shows.
    pub shown: usize,
    pub caption: AttrValue,
}

#[component]
pub(super) fn TreeView(TreeViewProps { tree, shown, caption }: &TreeViewProps) -> Html {
    let frame = use_scroll_to_present((tree.nodes.len(), *shown));
    let lab = use_lab();
    let onclick = move |click: MouseEvent| {
        let node = click.target_unchecked_into::<Element>().closest("[data-node]").ok().flatten();
        if let Some(node) = node.and_then(|node| node.get_attribute("data-node")?.parse().ok()) {
            lab.send(LabAction::Peek(node));
        }
    };
    let (across, width) = layout(tree, *shown);
    let drawn = || {
        tree.nodes.iter().zip(&across).enumerate().filter_map(|(place, (node, x))| Some((place, node, (*x)?)))
    };
    let height = (drawn().map(|(_, node, _)| node.g).max().unwrap_or_default() + 1) * ROW;
    let edge = |place: usize| {
        let (node, x) = (tree.nodes[place], across[place]?);
        Some(format!(
            "M{} {}V{}H{x}V{}",
            across[node.parent?.0]?,
            y_of(node.g - 1),
            node.g * ROW,
            y_of(node.g)
        ))
    };
    let dropped = tree.nodes.iter().filter(|node| node.fate == Fate::Dropped).count();
    let description = text!("laboratory-tree-description", visited = tree.nodes.len() - 1, cut = dropped);
    html! {
        <div class="growth">
            <h3>{ text!("laboratory-tree") }</h3>
            <p>
                { caption }
                if across.contains(&None) {
                    { " " }{ text!("laboratory-tree-is-cut-short") }
                }
            </p>
            <div class="tree" ref={&frame} role="group" aria-label={text!("laboratory-tree")} tabindex="0" onpointermove={pan(&frame)} {onclick}>
                <svg width={width.to_string()} height={height.to_string()} role="img" aria-label={description}>
                    <path d={(0..across.len()).filter_map(edge).collect::<String>()} />
                    <path class="bold" d={tree.ancestry(*shown).filter_map(edge).collect::<String>()} />
                    for (place, node, x) in drawn() {
                        <g class={classes!(fate_class(node.fate), (place == *shown).then_some("present"))} data-node={place.to_string()} transform={format!("translate({x} {})", y_of(node.g))}>
                            <circle r="13" />
                            <text>{ node.g + node.h }</text>
                        </g>
                    }
                </svg>
            </div>
        </div>
    }
}

fn fate_class(fate: Fate) -> &'static str {
    match fate {
        Fate::Waiting => "waiting",
        Fate::Expanded => "expanded",
        Fate::Dropped => "cut",
    }
}

fn y_of(depth: usize) -> usize {
    depth * ROW + ROW / 2
}

/// The x of each node that is drawn, and the whole width. Leaves stand side by side, and every other node is centred
/// over its own. A parent always comes before its children.
fn layout(tree: &Tree, shown: usize) -> (Vec<Option<usize>>, usize) {
    let count = tree.nodes.len();
    let mut leaves = vec![0; count];
    for place in (0..count).rev() {
        if place + MOST_NODES >= count || place == shown || place == tree.present {
            leaves[place] = leaves[place].max(1);
        }
        if let Some((parent, _)) = tree.nodes[place].parent {
            leaves[parent] += leaves[place];
        }
    }
    // For each node, the first column that its children have not taken yet.
    let (mut free, mut across) = (vec![0; count], Vec::new());
    for (place, node) in tree.nodes.iter().enumerate() {
        if let Some((parent, _)) = node.parent {
            free[place] = free[parent];
            free[parent] += leaves[place];
        }
        across.push((leaves[place] > 0).then(|| (2 * free[place] + leaves[place]) * COLUMN / 2));
    }
    (across, leaves[0] * COLUMN)
}
