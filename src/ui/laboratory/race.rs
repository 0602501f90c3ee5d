//! The methods of the race, and their results on one board as a table with a bar under each row.

use yew::prelude::*;

use super::dispatch::use_lab;
use super::figures::{Outcome, bar};
use super::methods::{full_name, heuristic_name, search_name};
use crate::engine::study::{Ending, Heuristic, Method};
use crate::game::laboratory::{LabAction, Lane, Race};
use crate::ui::dispatch::Dispatch;
use crate::ui::widgets::{Checkbox, Clip, Icon, use_copy};
use crate::words::numbers::{duration, grouped, megabytes};
use crate::words::text;

/// Any search can enter with any heuristic.
pub(super) fn entries(methods: &[Method], dispatch: &Dispatch<LabAction>) -> Html {
    let entry = |method: Method, label: String| {
        html! { <Checkbox {label} checked={methods.contains(&method)} onchange={dispatch.with(move |is_in| LabAction::Enter(method, is_in))} /> }
    };
    html! {
        <details class="entries">
            <summary>{ text!("laboratory-race-methods", count = methods.len()) }</summary>
            <fieldset>
                <legend>{ text!("laboratory-race-blind") }</legend>
                for method in Method::BLIND {
                    { entry(method, search_name(method)) }
                }
            </fieldset>
            for search in Method::INFORMED {
                <fieldset>
                    <legend>{ search_name(search(Heuristic::default())) }</legend>
                    for heuristic in Heuristic::ALL {
                        { entry(search(heuristic), heuristic_name(heuristic)) }
                    }
                </fieldset>
            }
        </details>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RaceProgressProps {
    pub text: AttrValue,
    pub is_over: bool,
    pub is_stopped: bool,
}

#[component]
pub(super) fn RaceProgress(&RaceProgressProps { ref text, is_over, is_stopped }: &RaceProgressProps) -> Html {
    let onclick = use_lab().on(LabAction::StopRace(!is_stopped));
    let text = if is_stopped && !is_over { text!("laboratory-race-is-stopped").into() } else { text.clone() };
    html! {
        <div class="progress">
            <Outcome {text} is_settled={is_over || is_stopped} />
            <button hidden={is_over} {onclick}>
                { if is_stopped { text!("laboratory-race-go-on") } else { text!("laboratory-stop") } }
            </button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RaceTableProps {
    pub race: Race,
    pub methods: Vec<Method>,
    pub is_stopped: bool,
}

#[component]
pub(super) fn RaceTable(RaceTableProps { race, methods, is_stopped }: &RaceTableProps) -> Html {
    let copy = use_copy().reform({
        let (race, methods) = (race.clone(), methods.clone());
        move |_| Clip::new(text!("laboratory-tab-race"), race.csv(&methods))
    });
    let lanes: Vec<_> = methods.iter().map(|&method| race.lane(method)).collect();
    let most = lanes.iter().map(|lane| lane.nodes).max().unwrap_or_default();
    let running = race.unfinished(methods).count();
    let progress = match running {
        0 => text!("laboratory-race-over"),
        _ => text!("laboratory-race-running", methods = running),
    };
    html! {
        <>
            <p>{ text!("laboratory-race-intro", seconds = Race::SECONDS, memory = megabytes(Race::BYTES as u64)) }</p>
            <RaceProgress text={progress} is_over={running == 0} {is_stopped} />
            <table class="race">
                <caption>{ text!("laboratory-race-caption") }</caption>
                <thead>
                    <tr>
                        <th>{ text!("laboratory-race-moves") }</th>
                        <th>{ text!("laboratory-nodes") }</th>
                        <th>{ text!("laboratory-race-time") }</th>
                        <th>{ text!("laboratory-race-memory") }</th>
                    </tr>
                </thead>
                for lane in &lanes {
                    { lane_view(lane, most, *is_stopped) }
                }
            </table>
            <button class="plain" onclick={copy}><Icon name="copy" />{ text!("laboratory-race-copy") }</button>
        </>
    }
}

/// `most` is the most nodes of any method.
fn lane_view(lane: &Lane, most: u64, is_stopped: bool) -> Html {
    let shortfall = match lane.ending {
        Some(Ending::Route(_)) if lane.length != Some(lane.ruled_out) => {
            Some(text!("laboratory-race-unproven"))
        }
        Some(Ending::Route(_)) => {
            lane.expanded.map(|count| text!("laboratory-race-expanded", count = grouped(count)))
        }
        Some(Ending::NoTables) => Some(text!("laboratory-race-no-tables")),
        Some(Ending::OutOfMemory) => Some(text!("laboratory-race-out-of-memory")),
        Some(Ending::OutOfTime) => Some(text!("laboratory-race-out-of-time")),
        None if is_stopped => Some(text!("laboratory-growth-stopped")),
        None => Some(text!("laboratory-running")),
    };
    let length = match (lane.length, lane.ruled_out) {
        (Some(length), _) => grouped(length as u64),
        (None, 0) => "–".into(),
        (None, least) => format!("≥ {least}"),
    };
    let time = if lane.seconds < 0.001 { text!("laboratory-race-instant") } else { duration(lane.seconds) };
    let figures = [length, grouped(lane.nodes), time, memory(lane.bytes as u64)];
    html! {
        <tbody>
            <tr>
                <th colspan={figures.len().to_string()} scope="rowgroup">
                    { full_name(lane.method) }{ " " }<em>{ shortfall }</em>
                    { bar(lane.nodes, most, lane.length.is_some()) }
                </th>
            </tr>
            <tr>
                for figure in figures {
                    <td>{ if lane.nodes == 0 { "–".into() } else { figure } }</td>
                }
            </tr>
        </tbody>
    }
}

fn memory(bytes: u64) -> String {
    if bytes < 1_000_000 {
        text!("laboratory-race-kilobytes", kilobytes = ((bytes + 500) / 1000).max(1))
    } else {
        megabytes(bytes)
    }
}
