//! Each bound, its nodes, and the growth from one to the next.

use std::rc::Rc;

use yew::prelude::*;

use super::figures::{Outcome, bar};
use super::methods::HeuristicSelect;
use crate::engine::study::{Effort, Ending, Method};
use crate::game::explore::TIME_LIMIT_SECONDS;
use crate::words::numbers::{duration, grouped};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct IterationsProps {
    pub method: Method,
    /// `None` until the search first reports.
    pub effort: Option<Rc<Effort>>,
}

#[component]
pub(super) fn Iterations(props: &IterationsProps) -> Html {
    let effort = props.effort.as_ref();
    let summary = effort.map_or_else(|| text!("explore-iterations-starting"), |effort| summary(effort));
    html! {
        <>
            <p>{ text!("explore-iterations-intro") }</p>
            <HeuristicSelect method={props.method} />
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
        None => text!("explore-iterations-trying", bound = bound, nodes = nodes),
        Some(Ending::NoTables) => text!("explore-no-tables"),
        Some(Ending::Route(_)) if effort.iterations.is_empty() => {
            text!("explore-iterations-found-at-once", moves = bound, nodes = nodes, time = time)
        }
        Some(Ending::Route(_)) => {
            text!("explore-iterations-found", moves = bound, nodes = nodes, time = time)
        }
        Some(_) => {
            text!("explore-iterations-stopped", seconds = TIME_LIMIT_SECONDS, nodes = nodes, moves = bound)
        }
    }
}

fn iteration_table(effort: &Effort) -> Html {
    let rows = rows(effort);
    let most = rows.iter().map(|row| row.nodes).max().unwrap_or_default();
    html! {
        <table class="iterations">
            <caption>{ text!("explore-iterations-caption") }</caption>
            <thead>
                <tr>
                    <th>{ text!("explore-bound") }</th>
                    <th>{ text!("explore-nodes") }</th>
                    <th>{ text!("explore-growth") }</th>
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
            None => text!("explore-growth-first"),
            Some(before) => {
                text!("explore-growth-factor", factor = ratio(iteration.nodes, before.nodes.max(1)))
            }
        };
        rows.push(Row { bound: iteration.bound, nodes: iteration.nodes, growth, is_finished: true });
    }
    rows.push(Row {
        bound: effort.bound,
        nodes: effort.nodes - rows.iter().map(|row| row.nodes).sum::<u64>(),
        growth: match effort.ending {
            Some(Ending::Route(_)) => text!("explore-growth-goal"),
            Some(_) => text!("explore-growth-stopped"),
            None => text!("explore-running"),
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
