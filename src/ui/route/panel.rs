//! The route's card.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::Screen;
use crate::game::play::Slide;
use crate::game::playback::Track;
use crate::game::route::Route;
use crate::game::settings::Settings;
use crate::ui::dispatch::use_dispatch;
use crate::ui::playback::{MoveList, Transport, caption};
use crate::ui::widgets::{Clip, Icon, use_copy, use_rules};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct RoutePanelProps {
    pub route: Rc<Route>,
    /// How many of its moves are made.
    pub place: usize,
    pub is_playing: bool,
    pub settings: Settings,
    pub children: Html,
}

#[component]
pub(super) fn RoutePanel(props: &RoutePanelProps) -> Html {
    let rules = use_rules();
    let &RoutePanelProps { ref route, place, is_playing, settings, .. } = props;
    let length = route.end();
    let (title, subtitle) = caption(&Track { steps: route.steps().clone(), place }, &rules);
    html! {
        <Facts {route}>
            <div class="route-head">
                <h2>{ if place < length { title } else { text!("route-at-goal") } }</h2>
                <p>{ subtitle }</p>
            </div>
            if length > 0 {
                <Transport is_at_start={place == 0} is_at_end={place == length} {is_playing} {settings} />
                { props.children.clone() }
            }
        </Facts>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct FactsProps {
    pub route: Rc<Route>,
    #[prop_or_default]
    pub children: Html,
}

/// The element in which scripts find the route. Without contents it is out of sight.
#[component]
pub(super) fn Facts(FactsProps { route, children }: &FactsProps) -> Html {
    let (solution, is_card) = (route.solution(), *children != Html::default());
    html! {
        <section
            class={if is_card { "card route" } else { "unseen" }}
            aria-label={is_card.then(|| text!("route-title"))}
            data-moves={solution.moves.iter().map(ToString::to_string).collect::<String>()}
            data-optimal={solution.is_optimal().to_string()}
            data-lower-bound={solution.lower_bound.to_string()}
            data-seconds={serde_json::to_string(&solution.seconds).ok()}
        >
            { children.clone() }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RouteDetailsProps {
    pub route: Rc<Route>,
    pub place: usize,
    /// What is on offer, if the route is not proven shortest.
    pub children: Html,
}

#[component]
pub(super) fn RouteDetails(RouteDetailsProps { route, place, children }: &RouteDetailsProps) -> Html {
    let follow = use_dispatch().on(Screen::Follow);
    html! {
        <>
            <button onclick={follow}>{ text!("route-follow") }</button>
            { children.clone() }
            <MoveList track={Track { steps: route.steps().clone(), place: *place }} />
            <RouteFoot {route} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RouteFootProps {
    route: Rc<Route>,
}

#[component]
fn RouteFoot(RouteFootProps { route }: &RouteFootProps) -> Html {
    let rules = use_rules();
    let steps = route.steps().clone();
    let copy = use_copy().reform(move |_| {
        let words = |slide: &Slide| {
            text!("route-copied-move", tile = rules.label(slide.tile), direction = slide.direction)
        };
        Clip::new(text!("route-title"), steps.slides().iter().map(words).collect::<Vec<_>>().join(", "))
    });
    html! {
        <div class="route-foot">
            <button class="plain" onclick={copy}><Icon name="copy" />{ text!("route-copy") }</button>
        </div>
    }
}
