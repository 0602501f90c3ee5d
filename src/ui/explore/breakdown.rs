//! One heuristic's value, taken apart on the board.

use yew::prelude::*;

use super::figures::{Mark, MarkedBoard, Outcome, Term};
use crate::engine::study::{Conflict, Estimates, Group, Method};
use crate::puzzle::Tile;
use crate::puzzle::{Board, Rules};
use crate::ui::widgets::use_rules;
use crate::words::text;

/// Each table group has a letter as well as a colour.
const GROUPS: [(&str, &str); 4] = [("A", "group-a"), ("B", "group-b"), ("C", "group-c"), ("D", "group-d")];

#[derive(PartialEq, Properties)]
pub(super) struct BreakdownProps {
    pub board: Board,
    pub values: Estimates,
    pub method: Method,
}

#[component]
pub(super) fn Breakdown(props: &BreakdownProps) -> Html {
    let board = props.board.clone();
    let method = props.method;
    let explanation = match props.values.of(method) {
        None => html! { <Outcome text={text!("explore-no-tables")} is_settled=true /> },
        Some(total) if method == Method::IdaTables => by_groups(&board, &props.values.views, &total),
        Some(total) => html! { <ByTiles {board} values={props.values.clone()} {method} {total} /> },
    };
    html! { <div class="explanation">{ explanation }</div> }
}

#[derive(PartialEq, Properties)]
struct ByTilesProps {
    board: Board,
    values: Estimates,
    method: Method,
    total: usize,
}

#[component]
fn ByTiles(ByTilesProps { board, values, method, total }: &ByTilesProps) -> Html {
    let rules = use_rules();
    let conflicts: &[Conflict] = if *method == Method::IdaLinearConflict { &values.conflicts } else { &[] };
    let mark = |(tile, &distance): (Tile, &usize)| {
        let cost = if *method == Method::IdaMisplaced { distance.min(1) } else { distance };
        if conflicts.iter().any(|conflict| conflict.tiles.contains(&tile)) {
            Mark { class: "marked", note: Some(cost.to_string()) }
        } else if cost == 0 {
            Mark { class: "at-home", note: None }
        } else {
            Mark { class: "", note: Some(cost.to_string()) }
        }
    };
    let marks: Vec<_> = board.tiles().zip(&values.distances).map(mark).collect();
    let (idea, sum_name) = match method {
        Method::IdaMisplaced => (text!("explore-misplaced-idea"), text!("explore-misplaced-sum")),
        Method::IdaLinearConflict => (text!("explore-conflict-idea"), text!("explore-conflict-sum")),
        _ => (text!("explore-manhattan-idea"), text!("explore-manhattan-sum")),
    };
    let penalties: usize = conflicts.iter().map(|conflict| 2 * conflict.must_leave).sum();
    html! {
        <>
            <p>{ idea }</p>
            <div class="beside">
                <MarkedBoard board={board.clone()} {marks} />
                <ul class="terms">
                    <Term name={sum_name} value={total - penalties} />
                    for conflict in conflicts {
                        <Term class="marked" name={conflict_name(conflict, &rules)} value={2 * conflict.must_leave} />
                    }
                    <Term class="total" name={text!("explore-heuristic")} value={*total} />
                </ul>
            </div>
        </>
    }
}

fn conflict_name(conflict: &Conflict, rules: &Rules) -> String {
    let tiles = conflict.tiles.iter().map(|&tile| rules.label(tile)).collect::<Vec<_>>().join(", ");
    if conflict.is_row {
        text!("explore-conflict-in-row", tiles = tiles)
    } else {
        text!("explore-conflict-in-column", tiles = tiles)
    }
}

/// `views` has the groups of the plain lookup, and of any mirrored one.
fn by_groups(board: &Board, views: &[Vec<Group>], total: &usize) -> Html {
    let idea =
        if views[0].len() == 1 { text!("explore-one-table-idea") } else { text!("explore-tables-idea") };
    let sum = |groups: &[Group]| groups.iter().map(|group| group.moves).sum::<usize>();
    html! {
        <>
            <p>{ idea }</p>
            for (index, groups) in views.iter().enumerate() {
                if index > 0 {
                    <p>{ text!("explore-tables-mirrored", total = total) }</p>
                }
                <div class="beside">
                    <MarkedBoard board={board.clone()} marks={group_marks(board, groups)} />
                    <ul class="terms">
                        for (group, (letter, class)) in groups.iter().zip(GROUPS) {
                            <Term {class} name={text!("explore-group", letter = letter)} value={group.moves} />
                        }
                        <Term class="total" name={text!("explore-sum")} value={sum(groups)} />
                    </ul>
                </div>
            }
        </>
    }
}

fn group_marks(board: &Board, groups: &[Group]) -> Vec<Mark> {
    let mark = |tile: Tile| {
        let group = groups.iter().position(|group| group.tiles.contains(&tile.number()));
        let (letter, class) = GROUPS[group.unwrap_or_default()];
        Mark { class, note: Some(letter.into()) }
    };
    board.tiles().map(mark).collect()
}
