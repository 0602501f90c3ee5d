//! Each bound, its nodes, and the growth from one to the next.

use std::rc::Rc;

use yew::prelude::*;

use super::figures::{Outcome, bar};
use super::methods::HeuristicSelect;
use crate::engine::study::{Effort, Ending, Heuristic};
use crate::game::laboratory::TIME_LIMIT_SECONDS;
use crate::words::numbers::{duration, grouped};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct IterationsProps {
    pub heuristic: Heuristic,
    /// `None` until the search first reports.
    pub effort: Option<Rc<Effort>>,
}

#[component]
pub(super) fn Iterations(props: &IterationsProps) -> Html {
    let effort = props.effort.as_ref();
    let summary = effort.map_or_else(|| text!("laboratory-iterations-starting"), |effort| summary(effort));
    html! {
        <>
            <p>{ text!("laboratory-iterations-intro") }</p>
            <HeuristicSelect heuristic={props.heuristic} />
            <Outcome text={summary} is_settled={effort.is_some_and(|effort| effort.ending.is_some())} />
            if let Some(effort) = effort.filter(|effort| effort.ending != Some(Ending::NoTables)) {
                { iteration_table(effort) }
            }
        </>
    }
}

fn summary(effort: &Effort) -> String {
    let bound = effort.bound;
    let nodes = grouped(effort.nodes);
    let time = duration(effort.seconds);
    match effort.ending {
        None => text!("laboratory-iterations-trying", bound = bound, nodes = nodes),
        Some(Ending::NoTables) => text!("laboratory-no-tables"),
        Some(Ending::Route(_)) if effort.iterations.is_empty() => {
            text!("laboratory-iterations-found-at-once", moves = bound, nodes = nodes, time = time)
        }
        Some(Ending::Route(_)) => {
            text!("laboratory-iterations-found", moves = bound, nodes = nodes, time = time)
        }
        Some(_) => {
            text!("laboratory-iterations-stopped", seconds = TIME_LIMIT_SECONDS, nodes = nodes, moves = bound)
        }
    }
}

fn iteration_table(effort: &Effort) -> Html {
    let rows = rows(effort);
    let most = rows.iter().map(|row| row.nodes).max().unwrap_or_default();
    html! {
        <table class="iterations">
            <caption>{ text!("laboratory-iterations-caption") }</caption>
            <thead>
                <tr>
                    <th>{ text!("laboratory-bound") }</th>
                    <th>{ text!("laboratory-nodes") }</th>
                    <th>{ text!("laboratory-growth") }</th>
                </tr>
            </thead>
            <tbody>
                for Row { bound, nodes, growth, is_finished } in rows {
                    <tr>
                        <td>{ bound }</td>
                        <td>{ bar(nodes, most, is_finished) }<span>{ grouped(nodes) }</span></td>
                        <td>{ growth }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

struct Row {
    bound: usize,
    nodes: u64,
    growth: String,
    is_finished: bool,
}

/// The iterations that failed, and then the last one, which has the rest of the nodes.
fn rows(effort: &Effort) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for iteration in &effort.iterations {
        let growth = match rows.last() {
            None => text!("laboratory-growth-first"),
            Some(before) => {
                text!("laboratory-growth-factor", factor = ratio(iteration.nodes, before.nodes.max(1)))
            }
        };
        rows.push(Row { bound: iteration.bound, nodes: iteration.nodes, growth, is_finished: true });
    }
    rows.push(Row {
        bound: effort.bound,
        nodes: effort.nodes - rows.iter().map(|row| row.nodes).sum::<u64>(),
        growth: match effort.ending {
            Some(Ending::Route(_)) => text!("laboratory-growth-goal"),
            Some(_) => text!("laboratory-growth-stopped"),
            None => text!("laboratory-running"),
        },
        is_finished: matches!(effort.ending, Some(Ending::Route(_))),
    });
    rows
}

/// To the nearest tenth, with halves rounded up.
fn ratio(nodes: u64, before: u64) -> String {
    let tenths = (nodes * 10 + before / 2) / before;
    format!("{}.{}", tenths / 10, tenths % 10)
}
