//! One heuristic's value, taken apart.

use yew::prelude::*;

use super::figures::{Mark, MarkedBoard, Outcome, Term};
use crate::engine::study::{Conflict, Estimates, Group, Heuristic};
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
    pub heuristic: Heuristic,
}

#[component]
pub(super) fn Breakdown(props: &BreakdownProps) -> Html {
    let rules = use_rules();
    let BreakdownProps { board, values, heuristic } = props;
    let explanation = match values.of(*heuristic) {
        None => html! { <Outcome text={text!("laboratory-no-tables")} is_settled=true /> },
        Some(total) if *heuristic == Heuristic::Tables => by_groups(board, &values.views, &total),
        Some(total) => by_tiles(values, *heuristic, total, &rules),
    };
    html! { <div class="explanation">{ explanation }</div> }
}

fn conflicts(values: &Estimates, heuristic: Heuristic) -> &[Conflict] {
    if heuristic == Heuristic::LinearConflict { &values.conflicts } else { &[] }
}

/// What each tile adds to the estimate, or its group, for the large board.
pub(super) fn marks(board: &Board, values: &Estimates, heuristic: Heuristic) -> Vec<Mark> {
    if heuristic == Heuristic::Tables {
        return values
            .views
            .first()
            .map_or_else(|| Mark::only(None, board), |groups| group_marks(board, groups));
    }
    let mark = |(tile, &distance): (Tile, &usize)| {
        let cost = if heuristic == Heuristic::Misplaced { distance.min(1) } else { distance };
        if conflicts(values, heuristic).iter().any(|conflict| conflict.tiles.contains(&tile)) {
            Mark { class: "marked", note: Some(cost.to_string()) }
        } else if cost == 0 {
            Mark { class: "at-home", note: None }
        } else {
            Mark { class: "", note: Some(cost.to_string()) }
        }
    };
    board.tiles().zip(&values.distances).map(mark).collect()
}

fn by_tiles(values: &Estimates, heuristic: Heuristic, total: usize, rules: &Rules) -> Html {
    let conflicts = conflicts(values, heuristic);
    let (idea, sum_name) = match heuristic {
        Heuristic::Misplaced => (text!("laboratory-misplaced-idea"), text!("laboratory-misplaced-sum")),
        Heuristic::LinearConflict => (text!("laboratory-conflict-idea"), text!("laboratory-conflict-sum")),
        _ => (text!("laboratory-manhattan-idea"), text!("laboratory-manhattan-sum")),
    };
    let penalties: usize = conflicts.iter().map(|conflict| 2 * conflict.must_leave).sum();
    html! {
        <>
            <p>{ idea }</p>
            <ul class="terms">
                <Term name={sum_name} value={total - penalties} />
                for conflict in conflicts {
                    <Term class="marked" name={conflict_name(conflict, rules)} value={2 * conflict.must_leave} />
                }
                <Term class="total" name={text!("laboratory-heuristic")} value={total} />
            </ul>
        </>
    }
}

fn conflict_name(conflict: &Conflict, rules: &Rules) -> String {
    let tiles = conflict.tiles.iter().map(|&tile| rules.label(tile)).collect::<Vec<_>>().join(", ");
    if conflict.is_row {
        text!("laboratory-conflict-in-row", tiles = tiles)
    } else {
        text!("laboratory-conflict-in-column", tiles = tiles)
    }
}

/// `views` has the groups of the plain lookup, and of any mirrored one.
fn by_groups(board: &Board, views: &[Vec<Group>], total: &usize) -> Html {
    let idea = if views[0].len() == 1 {
        text!("laboratory-one-table-idea")
    } else {
        text!("laboratory-tables-idea")
    };
    let sum = |groups: &[Group]| groups.iter().map(|group| group.moves).sum::<usize>();
    html! {
        <>
            <p>{ idea }</p>
            for (index, groups) in views.iter().enumerate() {
                if index > 0 {
                    <p>{ text!("laboratory-tables-mirrored", total = total) }</p>
                }
                <div class="beside">
                    <MarkedBoard board={board.clone()} marks={group_marks(board, groups)} />
                    <ul class="terms">
                        for (group, (letter, class)) in groups.iter().zip(GROUPS) {
                            <Term {class} name={text!("laboratory-group", letter = letter)} value={group.moves} />
                        }
                        <Term class="total" name={text!("laboratory-sum")} value={sum(groups)} />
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
