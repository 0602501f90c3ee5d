//! What can still be done about a route that is not proven shortest.

use yew::prelude::*;

use crate::engine::Forecast;
use crate::game::route::{RouteAction, SearchStage};
use crate::puzzle::Length;
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{Spoken, progress_bar};
use crate::words::numbers::{megabytes, rough_duration};
use crate::words::text;

/// Nobody waits longer than a day, so a longer forecast tells them nothing.
const LONGEST_FORECAST_SECONDS: f64 = 86_400.0;

#[derive(PartialEq, Properties)]
pub(super) struct ProspectsProps {
    /// There is none while the search is paused.
    pub stage: Option<SearchStage>,
    /// The size of the tables that a proof would build first.
    pub table_bytes: Option<usize>,
    pub forecast: Option<Forecast>,
}

#[component]
pub(super) fn Prospects(props: &ProspectsProps) -> Html {
    let keep_going = use_dispatch().on(RouteAction::KeepGoing);
    let size = props.table_bytes.map(|bytes| megabytes(bytes as u64));
    // A forecast made without the tables says little of the search with them.
    let forecast = props.forecast.filter(|left| size.is_none() && left.seconds < LONGEST_FORECAST_SECONDS);
    let percent = forecast.map(|left| (left.done * 100.0) as u8);
    let forecast = forecast.map(|left| text!("route-forecast", duration = rough_duration(left.seconds)));
    let working = |title: String, detail: Option<String>, percent: Option<u8>| {
        html! { <div><p><b>{ title }</b>{ " " }{ detail }</p>{ progress_bar(percent) }</div> }
    };
    let contents = match props.stage {
        Some(SearchStage::Building { percent }) => {
            working(text!("route-building-for-proof"), size, Some(percent))
        }
        Some(_) => working(text!("route-improving"), forecast, percent),
        None => html! {
            <>
                if let Some(size) = size {
                    <p>{ text!("route-needs-tables", size = size) }</p>
                } else {
                    <p>{ text!("route-may-be-shorter") }{ " " }{ forecast }</p>
                }
                <button onclick={keep_going}>{ text!("route-keep-going") }</button>
            </>
        },
    };
    html! { <div class="prospect" role="group" aria-label={text!("route-search")}>{ contents }</div> }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct OfferProps {
    /// What the better route would save, if there is one.
    pub saved: Option<Length>,
}

/// Offers a shorter route in place of the one in use.
#[component]
pub(in crate::ui) fn Offer(props: &OfferProps) -> Html {
    let take = use_dispatch().on(RouteAction::TakeShortcut);
    html! {
        <Spoken>
            if let Some(saved) = props.saved {
                <div class="prospect offer">
                    <p class="label">{ text!("route-offer", moves = saved) }</p>
                    <button class="plain" onclick={take}>{ text!("route-take-offer") }</button>
                </div>
            }
        </Spoken>
    }
}
