//! The names of the methods and heuristics, and the choice of a heuristic.

use yew::prelude::*;

use crate::engine::study::{Heuristic, Method, USUAL_WEIGHT};
use crate::game::laboratory::LabAction;
use crate::ui::laboratory::dispatch::use_lab;
use crate::ui::widgets::Select;
use crate::words::text;

pub(super) fn heuristic_name(heuristic: Heuristic) -> String {
    match heuristic {
        Heuristic::Misplaced => text!("laboratory-misplaced"),
        Heuristic::Manhattan => text!("laboratory-manhattan"),
        Heuristic::LinearConflict => text!("laboratory-linear-conflict"),
        Heuristic::Tables => text!("laboratory-tables"),
    }
}

/// Without its heuristic.
pub(super) fn search_name(method: Method) -> String {
    match method {
        Method::BreadthFirst => text!("laboratory-breadth-first"),
        Method::DepthFirst => text!("laboratory-depth-first"),
        Method::IterativeDeepening => text!("laboratory-iterative-deepening"),
        Method::Deepening => text!("laboratory-deepening"),
        Method::Greedy(_) => text!("laboratory-greedy"),
        Method::WeightedAStar(_) => text!("laboratory-weighted-a-star", weight = USUAL_WEIGHT),
        Method::AStar(_) => "A*".into(),
        Method::Ida(_) => "IDA*".into(),
    }
}

pub(super) fn full_name(method: Method) -> String {
    let search = search_name(method);
    method.heuristic().map_or(search.clone(), |heuristic| format!("{search} · {}", heuristic_name(heuristic)))
}

#[derive(PartialEq, Properties)]
pub(super) struct HeuristicSelectProps {
    pub heuristic: Heuristic,
}

#[component]
pub(super) fn HeuristicSelect(props: &HeuristicSelectProps) -> Html {
    let onchange = use_lab().with(|index: usize| LabAction::Choose(Heuristic::ALL[index]));
    let options = Heuristic::ALL.map(heuristic_name).to_vec();
    let chosen = props.heuristic as usize;
    html! {
        <label>
            { text!("laboratory-heuristic") }
            <Select label={text!("laboratory-heuristic")} {options} {chosen} {onchange} />
        </label>
    }
}
