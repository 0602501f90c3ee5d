//! Every method on one board, as a table with a bar under each row.

use std::rc::Rc;

use yew::prelude::*;

use super::figures::{Outcome, bar};
use super::methods::full_name;
use crate::engine::study::{Effort, Ending, Method};
use crate::game::explore::Race;
use crate::ui::widgets::{Clip, Icon, use_copy};
use crate::words::numbers::{duration, grouped, megabytes};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct RaceTableProps {
    pub race: Race,
}

#[component]
pub(super) fn RaceTable(RaceTableProps { race }: &RaceTableProps) -> Html {
    let copy = use_copy().reform({
        let race = race.clone();
        move |_| Clip::new(text!("explore-tab-race"), race.csv())
    });
    let efforts = Method::ALL.map(|method| race.effort(method).cloned().unwrap_or_default());
    let most = efforts.iter().map(|effort| effort.nodes).max().unwrap_or_default();
    let progress = match race.still_running() {
        0 => text!("explore-race-over"),
        methods => text!("explore-race-running", methods = methods),
    };
    html! {
        <>
            <p>{ text!("explore-race-intro", seconds = Race::SECONDS, memory = megabytes(Race::BYTES as u64)) }</p>
            <table class="race">
                <caption>{ text!("explore-race-caption") }</caption>
                <thead>
                    <tr>
                        <th>{ text!("explore-race-moves") }</th>
                        <th>{ text!("explore-nodes") }</th>
                        <th>{ text!("explore-race-time") }</th>
                        <th>{ text!("explore-race-memory") }</th>
                    </tr>
                </thead>
                for (method, effort) in Method::ALL.into_iter().zip(efforts) {
                    <Lane {method} {effort} {most} />
                }
            </table>
            <div class="route-foot">
                <Outcome text={progress} is_settled={race.still_running() == 0} />
                <button class="plain" onclick={copy}><Icon name="copy" />{ text!("explore-race-copy") }</button>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LaneProps {
    method: Method,
    effort: Rc<Effort>,
    /// The most nodes of any method.
    most: u64,
}

#[component]
fn Lane(LaneProps { method, effort, most }: &LaneProps) -> Html {
    let shortfall = match effort.ending {
        Some(Ending::Route(_)) if effort.length() != Some(effort.bound) => {
            Some(text!("explore-race-unproven"))
        }
        Some(Ending::Route(_)) => None,
        Some(Ending::NoTables) => Some(text!("explore-race-no-tables")),
        Some(Ending::OutOfMemory) => Some(text!("explore-race-out-of-memory")),
        Some(Ending::OutOfTime) => Some(text!("explore-race-out-of-time")),
        None => Some(text!("explore-running")),
    };
    let is_finished = effort.length().is_some();
    let length =
        effort.length().map_or_else(|| format!("≥ {}", effort.bound), |length| grouped(length as u64));
    let time = if effort.seconds < 0.001 { text!("explore-race-instant") } else { duration(effort.seconds) };
    let figures =
        [length, grouped(effort.nodes), time, memory((effort.held.bytes + effort.table_bytes) as u64)];
    html! {
        <tbody>
            <tr>
                <th colspan={figures.len().to_string()} scope="rowgroup">
                    { full_name(*method) }{ " " }<em>{ shortfall }</em>
                    { bar(effort.nodes, *most, is_finished) }
                </th>
            </tr>
            <tr>
                for figure in figures {
                    <td>{ if effort.nodes == 0 { "–".into() } else { figure } }</td>
                }
            </tr>
        </tbody>
    }
}

fn memory(bytes: u64) -> String {
    if bytes < 1_000_000 {
        text!("explore-race-kilobytes", kilobytes = ((bytes + 500) / 1000).max(1))
    } else {
        megabytes(bytes)
    }
}
