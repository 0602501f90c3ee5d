//! How many shortest routes there are, and a list to play them from.

use std::rc::Rc;

use yew::prelude::*;

use super::figures::{Outcome, Scroller};
use crate::engine::Solution;
use crate::engine::study::Routes;
use crate::game::laboratory::{LabAction, TIME_LIMIT_SECONDS};
use crate::game::play::Slide;
use crate::puzzle::Board;
use crate::ui::laboratory::dispatch::use_lab;
use crate::ui::widgets::use_rules;
use crate::words::numbers::grouped;
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct ShortestRoutesProps {
    /// The route on screen, and where it begins.
    pub solution: Solution,
    pub start: Board,
    pub routes: Rc<Routes>,
    /// Whether the count has ended, be it complete or out of time.
    pub has_counted: bool,
}

#[component]
pub(super) fn ShortestRoutes(props: &ShortestRoutesProps) -> Html {
    let dispatch = use_lab();
    if !props.solution.is_optimal() {
        return html! { <p>{ text!("laboratory-routes-unproven") }</p> };
    }
    let routes = &props.routes;
    let count = grouped(routes.count);
    let moves = props.solution.moves.len();
    let summary = match routes.count {
        1 if routes.is_complete => text!("laboratory-routes-only", moves = moves),
        _ if routes.is_complete => text!("laboratory-routes-counted", count = count, moves = moves),
        _ if props.has_counted => {
            text!("laboratory-routes-stopped", seconds = TIME_LIMIT_SECONDS, count = count)
        }
        _ => text!("laboratory-routes-counting", count = count),
    };
    let listed = routes.examples.len();
    let help = if routes.count > listed as u64 {
        text!("laboratory-routes-help-first", listed = listed)
    } else {
        text!("laboratory-routes-help")
    };
    let shown = routes.examples.iter().position(|moves| *moves == props.solution.moves);
    let next = shown.map_or(0, |index| (index + 1) % listed);
    let play_next = dispatch.on(LabAction::PlayRoute(next));
    html! {
        <>
            <p>{ text!("laboratory-routes-intro") }</p>
            <Outcome text={summary} is_settled={routes.is_complete || props.has_counted} />
            if listed > 0 {
                <button class="primary" onclick={play_next}>{ text!("laboratory-routes-play", number = next + 1) }</button>
                <p>{ help }</p>
                <RouteList start={props.start.clone()} {routes} {shown} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RouteListProps {
    start: Board,
    routes: Rc<Routes>,
    shown: Option<usize>,
}

#[component]
fn RouteList(RouteListProps { start, routes, shown }: &RouteListProps) -> Html {
    let rules = use_rules();
    let dispatch = use_lab();
    let rows = routes.examples.iter().enumerate().map(|(index, moves)| {
        let above = &routes.examples[index.saturating_sub(1)];
        let shared = moves.iter().zip(above).take_while(|(step, other)| step == other).count();
        let tiles = Slide::along(start, moves.iter().copied())
            .iter()
            .map(|slide| rules.label(slide.tile))
            .collect::<Vec<_>>()
            .join(" ");
        let (same, own) = tiles.split_at(tiles.split_inclusive(' ').take(shared).map(str::len).sum());
        let onclick = dispatch.on(LabAction::PlayRoute(index));
        html! {
            <button aria-current={(*shown == Some(index)).then_some("true")} {onclick}>
                <span>{ text!("laboratory-route", number = index + 1) }{ " " }</span>
                <span>{ same }<b>{ own }</b></span>
            </button>
        }
    });
    html! { <Scroller class="shortest" name={text!("laboratory-routes-list")}>{ for rows }</Scroller> }
}
