//! The race on a set of boards: the boards, the plot, and each method's means.

use web_sys::{Element, File, HtmlTextAreaElement};
use yew::prelude::*;

use super::methods::full_name;
use super::race::RaceProgress;
use super::race_plot::RacePlot;
use crate::browser::{download, read_text};
use crate::engine::study::Method;
use crate::game::laboratory::{RaceSet, RaceSetAction};
use crate::ui::laboratory::dispatch::use_lab;
use crate::ui::widgets::{Choice, FileButton, Spoken};
use crate::words::numbers::grouped;
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct RaceChoiceProps {
    pub is_set: bool,
}

#[component]
pub(super) fn RaceChoice(&RaceChoiceProps { is_set }: &RaceChoiceProps) -> Html {
    let dispatch = use_lab();
    html! {
        <div class="tabs">
            <Choice label={text!("laboratory-set-one")} is_chosen={!is_set} onclick={dispatch.on(RaceSetAction::Show(false))} />
            <Choice label={text!("laboratory-set-many")} is_chosen={is_set} onclick={dispatch.on(RaceSetAction::Show(true))} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RaceOnSetProps {
    pub set: RaceSet,
    pub methods: Vec<Method>,
    pub is_stopped: bool,
}

#[component]
pub(super) fn RaceOnSet(RaceOnSetProps { set, methods, is_stopped }: &RaceOnSetProps) -> Html {
    let dispatch = use_lab();
    let oninput = dispatch.with(|event: InputEvent| {
        RaceSetAction::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value().into())
    });
    let onfile = dispatch.later(async |file: File| RaceSetAction::Load(read_text(&file).await));
    html! {
        <>
            <p>{ text!("laboratory-set-intro") }</p>
            <textarea
                aria-label={text!("laboratory-set-boards")}
                aria-invalid={set.refusal.is_some().to_string()}
                rows="4"
                wrap="off"
                spellcheck="false"
                value={AttrValue::Rc(set.typed.clone())}
                {oninput}
            />
            <Spoken class="refusal">
                { set.refusal.as_ref().map(|why| text!("laboratory-set-refused", cause = why.to_string())) }
            </Spoken>
            <div class="setting-buttons">
                <button class="primary" onclick={dispatch.on(RaceSetAction::Start)}>{ text!("laboratory-set-start") }</button>
                <FileButton label={text!("laboratory-set-open")} {onfile} />
            </div>
            if !set.races.is_empty() {
                <Results set={RaceSet { races: set.races.clone(), ..RaceSet::default() }} methods={methods.clone()} {is_stopped} />
            }
        </>
    }
}

#[component]
fn Results(RaceOnSetProps { set, methods, is_stopped }: &RaceOnSetProps) -> Html {
    let plot = use_node_ref();
    let save_plot = {
        let plot = plot.clone();
        move |_| plot.cast::<Element>().map_or((), |svg| download("slidestar-race.svg", &svg.outer_html()))
    };
    let save_data = {
        let (set, methods) = (set.clone(), methods.clone());
        move |_| download("slidestar-race.csv", &set.csv(&methods))
    };
    let left = set.boards_left(methods);
    let progress = match left {
        0 => text!("laboratory-race-over"),
        _ => text!("laboratory-set-running", number = set.races.len() - left + 1, boards = set.races.len()),
    };
    html! {
        <>
            <RaceProgress text={progress} is_over={left == 0} {is_stopped} />
            <RacePlot set={set.clone()} methods={methods.clone()} node={plot} />
            <div class="setting-buttons">
                <button onclick={save_plot}>{ text!("laboratory-set-save-plot") }</button>
                <button onclick={save_data}>{ text!("laboratory-set-save-data") }</button>
            </div>
            <table class="race">
                <caption>{ text!("laboratory-set-caption") }</caption>
                <thead>
                    <tr>
                        <th>{ text!("laboratory-race-moves") }</th>
                        <th>{ text!("laboratory-nodes") }</th>
                        <th>{ text!("laboratory-set-branching") }</th>
                        <th>{ text!("laboratory-set-solved") }</th>
                    </tr>
                </thead>
                for &method in methods {
                    { means(set, method) }
                }
            </table>
        </>
    }
}

fn means(set: &RaceSet, method: Method) -> Html {
    let summary = set.summary(method);
    let figures = [
        summary.length().map(|length| {
            if length < 1000.0 { format!("{length:.1}") } else { grouped(length.round() as u64) }
        }),
        summary.nodes().map(|nodes| grouped(nodes.round() as u64)),
        summary.branching_factor().map(|factor| format!("{factor:.2}")),
        Some(format!("{}/{}", summary.solved(), summary.boards())),
    ];
    html! {
        <tbody>
            <tr><th colspan={figures.len().to_string()} scope="rowgroup">{ full_name(method) }</th></tr>
            <tr>
                for figure in figures {
                    <td>{ figure.unwrap_or("–".into()) }</td>
                }
            </tr>
        </tbody>
    }
}
