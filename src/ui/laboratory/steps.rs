//! A search, one step at a time.

use yew::prelude::*;

use super::figures::{Outcome, Term};
use super::frontier;
use super::methods::{HeuristicSelect, search_name};
use super::tree::TreeView;
use crate::engine::study::{Finished, Heuristic, Method, Visit};
use crate::game::laboratory::{Expanding, LabAction, Laboratory, Moment, Stage, Tree, TreeNode, Walk};
use crate::game::link::Search;
use crate::game::play::Slide;
use crate::ui::dispatch::Dispatch;
use crate::ui::widgets::{Choice, aria_disabled};
use crate::words::numbers::grouped;
use crate::words::text;

/// What stands under the board: the buttons, the last step in words, and the choice of a search.
pub(super) fn controls(laboratory: &Laboratory, tree: Option<&Tree>, dispatch: &Dispatch<LabAction>) -> Html {
    let (search, is_running) = (laboratory.view.search, laboratory.is_running);
    let is_over = aria_disabled(laboratory.is_over() || laboratory.findings.lacks_tables);
    let name = |search| match search {
        Search::BreadthFirst => search_name(Method::BreadthFirst),
        Search::AStar => search_name(Method::AStar(Heuristic::default())),
        Search::Ida => search_name(Method::Ida(Heuristic::default())),
    };
    html! {
        <>
            <div class="stepper">
                <button aria-disabled={aria_disabled(!laboratory.can_step_back())} onclick={dispatch.on(LabAction::StepBack)}>
                    { text!("laboratory-back") }
                </button>
                <button class="primary" aria-disabled={is_over} onclick={dispatch.on(LabAction::Step)}>{ text!("laboratory-step") }</button>
                <button aria-disabled={is_over} onclick={dispatch.on(LabAction::Run(!is_running))}>
                    { if is_running { text!("laboratory-stop") } else { text!("laboratory-run") } }
                </button>
                <button aria-disabled={is_over} onclick={dispatch.on(LabAction::Skip)}>
                    { if search == Search::Ida { text!("laboratory-next-iteration") } else { text!("laboratory-to-the-end") } }
                </button>
                <button onclick={dispatch.on(LabAction::Restart)}>{ text!("laboratory-restart") }</button>
            </div>
            <div class="story">
                <Outcome text={narration(laboratory, tree)} is_settled={!is_running && tree.is_some()} />
            </div>
            <div class="tabs" role="group" aria-label={text!("laboratory-search")}>
                for other in Search::ALL {
                    <Choice label={name(other)} is_chosen={other == search} onclick={dispatch.on(LabAction::ChooseSearch(other))} />
                }
            </div>
            if search != Search::BreadthFirst {
                <HeuristicSelect heuristic={laboratory.heuristic()} />
            }
        </>
    }
}

/// The tree, what the search holds, and its counts.
pub(super) fn figures(laboratory: &Laboratory, tree: Option<Tree>, dispatch: &Dispatch<LabAction>) -> Html {
    let Some(tree) = tree else { return Html::default() };
    let (search, findings) = (laboratory.view.search, &laboratory.findings);
    let shown = laboratory.peeked.unwrap_or(tree.present);
    let TreeNode { g, h, .. } = tree.nodes[shown];
    let (caption, held) = (caption(search), frontier::view(laboratory, &tree, dispatch));
    let prunes_duplicates = search == Search::Ida
        && laboratory.heuristic() == Heuristic::Tables
        && laboratory.specimen.start().shape().cells() > 9;
    html! {
        <>
            <TreeView tree={tree.clone()} {shown} {caption} />
            { held }
            <div class="tally">
                <ul class="terms">
                    <Term name={text!("laboratory-g")} value={g} />
                    if search != Search::BreadthFirst {
                        <Term name={text!("laboratory-h")} value={h} />
                        <Term class="total" name={text!("laboratory-f")} value={g + h} />
                    }
                    if search == Search::Ida {
                        <Term name={text!("laboratory-bound")} value={findings.walk.trace().map(|trace| trace.bound)} />
                        <Term name={text!("laboratory-next-bound")} value={findings.walk.least_cut()} />
                    } else {
                        <Term name={text!("laboratory-expanded")} value={findings.expanding.expanded()} />
                        <Term name={text!("laboratory-generated")} value={tree.nodes.len()} />
                        <Term name={text!("laboratory-waiting")} value={tree.frontier.len()} />
                    }
                </ul>
                <p>{ if prunes_duplicates { text!("laboratory-prunes-duplicates") } else { text!("laboratory-prunes-undoing") } }</p>
            </div>
        </>
    }
}

fn caption(search: Search) -> String {
    match search {
        Search::BreadthFirst => text!("laboratory-breadth-first-caption"),
        Search::AStar => text!("laboratory-a-star-caption"),
        Search::Ida => text!("laboratory-tree-caption"),
    }
}

fn narration(laboratory: &Laboratory, tree: Option<&Tree>) -> String {
    let (findings, specimen) = (&laboratory.findings, &laboratory.specimen);
    let Some(tree) = tree else {
        return match findings.walk.nodes_skipped {
            _ if findings.lacks_tables => text!("laboratory-no-tables"),
            0 => text!("laboratory-searching"),
            nodes => text!("laboratory-skipping", nodes = grouped(nodes)),
        };
    };
    if let Some(node) = laboratory.peeked.filter(|&node| node != tree.present) {
        return text!("laboratory-peeking", moves = tree.nodes[node].g);
    } else if laboratory.view.search != Search::Ida {
        return of_expansion(
            &findings.expanding,
            tree.nodes[tree.present],
            laboratory.view.search == Search::AStar,
        );
    }
    let last_slide = Slide::along(specimen.start(), tree.moves_to(tree.present)).pop();
    let label = |slide: Slide| specimen.rules().label(slide.tile);
    let slide =
        last_slide.map(|slide| text!("laboratory-slide", tile = label(slide), direction = slide.direction));
    of_visit(&findings.walk, slide.unwrap_or_default())
}

fn of_expansion(expanding: &Expanding, TreeNode { g, h, .. }: TreeNode, is_informed: bool) -> String {
    match (expanding.stage().unwrap_or(Stage::Beginning), is_informed) {
        (Stage::Beginning, _) => text!("laboratory-frontier-begins"),
        (Stage::Expanded { added, repeated }, true) => {
            text!("laboratory-a-star-expands", g = g, h = h, f = g + h, added = added, repeated = repeated)
        }
        (Stage::Expanded { added, repeated }, false) => {
            text!("laboratory-breadth-first-expands", g = g, added = added, repeated = repeated)
        }
        (Stage::Goal, true) => text!("laboratory-a-star-goal", moves = g),
        (Stage::Goal, false) => text!("laboratory-breadth-first-goal", moves = g),
        (Stage::EndOfRecord, _) => text!("laboratory-end-of-record", most = grouped(Expanding::MOST as u64)),
    }
}

fn of_visit(walk: &Walk, slide: String) -> String {
    let Some((trace, moment)) = walk.trace().zip(walk.moment()) else { return String::new() };
    let bound = trace.bound;
    match moment {
        Moment::Beginning(None) => text!("laboratory-first-iteration", bound = bound),
        Moment::Beginning(Some(Finished { bound: failed, nodes })) => text!(
            "laboratory-later-iteration",
            number = trace.iterations.len() + 1,
            failed = failed,
            nodes = grouped(nodes),
            bound = bound,
        ),
        Moment::Deeper(Visit { g, h, .. }) => {
            text!("laboratory-deeper", slide = slide, g = g, h = h, f = g + h, bound = bound)
        }
        Moment::Cut(Visit { g, h, .. }) => {
            text!("laboratory-cut", slide = slide, g = g, h = h, f = g + h, bound = bound)
        }
        Moment::Exhausted { next_bound } => text!("laboratory-exhausted", bound = bound, next = next_bound),
        Moment::Goal { length } => text!("laboratory-goal", slide = slide, moves = length),
    }
}
