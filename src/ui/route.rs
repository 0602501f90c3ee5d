//! The route and its playback.

use std::ops::Range;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::icons::{arrow, icon};
use super::toast::Clip;
use super::{Page, PageProps, aria_disabled, numbers, option, prospects};
use crate::game::{Action, Route, Settings, Slide, Speed};
use crate::notation::{Notation, direction_word, write_moves};

/// A first route on a 10×10 has thousands of moves, which a phone cannot redraw at the pace of playback.
const MOST_MOVES_LISTED: usize = 300;

#[component]
pub(super) fn RouteView(PageProps { page }: &PageProps) -> Html {
    let list = use_node_ref();
    use_effect_with(page.game.route().map(|(_, place)| place), {
        let list = list.clone();
        move |_| scroll_to_next(&list).unwrap_or_default()
    });
    let Some((route, place)) = page.game.route() else { return Html::default() };
    let (solution, length) = (route.solution(), route.slides().len());
    let (title, subtitle) = match route.slides().get(place) {
        Some(&slide) => (format!("Slide {}", words(slide)), format!("Move {} of {length}", place + 1)),
        None => ("At the goal".into(), format!("{length} of {length} made")),
    };
    let listed = listed_moves(place, length);
    let chips = listed.clone().map(|index| chip(page, route.slides()[index], index, place));
    html! {
        <section
            class="card route"
            aria-label="Route"
            data-moves={write_moves(route.start(), &solution.moves, Notation::Blank)}
            data-optimal={solution.is_optimal().to_string()}
            data-lower-bound={solution.lower_bound.to_string()}
            data-seconds={numbers::exact(solution.seconds)}
        >
            <div class="route-head"><h2>{ title }</h2><p>{ subtitle }</p></div>
            if length > 0 {
                { transport(page, place, length) }
                { prospects::view(page) }
                { slider(page, place, length) }
                <ol class="moves" ref={list}>{ for chips }</ol>
                if listed.len() < length {
                    <p>{ format!("Moves {} to {}. The slider reaches the rest.", listed.start + 1, listed.end) }</p>
                }
                { footer(page, route) }
            }
        </section>
    }
}

/// The list moves on in large steps, so that it stands still most of the time.
fn listed_moves(place: usize, length: usize) -> Range<usize> {
    const STEP: usize = MOST_MOVES_LISTED / 3;
    let first = if length > MOST_MOVES_LISTED { (place / STEP).saturating_sub(1) * STEP } else { 0 };
    first..length.min(first + MOST_MOVES_LISTED)
}

fn words(slide: Slide) -> String {
    format!("{} {}", slide.tile, direction_word(slide.direction))
}

fn transport(page: &Page, place: usize, length: usize) -> Html {
    let (label, symbol, action) = if page.game.is_playing() {
        ("Pause", "pause", Action::Pause)
    } else {
        ("Play", "play", Action::Play)
    };
    let step = |name: &'static str, symbol, action, at_end| {
        let onclick = page.on_click(action);
        html! {
            <button aria-label={name} title={name} aria-disabled={aria_disabled(at_end)} {onclick}>
                { icon(symbol) }
            </button>
        }
    };
    let settings = page.game.settings();
    let game = page.game.dispatcher();
    let onchange = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some(&speed) = Speed::ALL.get(index as usize) {
            game.dispatch(Action::Configure(Settings { speed, ..settings }));
        }
    };
    let speeds =
        Speed::ALL.map(|speed| option(speed.label().into(), speed.label().into(), speed == settings.speed));
    html! {
        <div class="transport">
            { step("Previous move", "previous", Action::Previous, place == 0) }
            <button class="primary" onclick={page.on_click(action)}>{ icon(symbol) }{ label }</button>
            { step("Next move", "next", Action::Next, place == length) }
            <select aria-label="Speed" {onchange}>{ for speeds }</select>
        </div>
    }
}

fn slider(page: &Page, place: usize, length: usize) -> Html {
    let game = page.game.dispatcher();
    let oninput = move |event: InputEvent| {
        game.dispatch(Action::Seek(
            event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
        ));
    };
    html! {
        <input
            type="range"
            aria-label="Place on the route"
            style={format!("--share:calc({place}/{length})")}
            min="0"
            max={length.to_string()}
            value={place.to_string()}
            {oninput}
        />
    }
}

/// A click shows the position in which this move is the next. The list is one tab stop.
fn chip(page: &Page, slide: Slide, index: usize, place: usize) -> Html {
    html! {
        <li>
            <button
                class={classes!((index < place).then_some("made"))}
                aria-label={format!("Move {}: slide {}", index + 1, words(slide))}
                aria-current={(index == place).then_some("step")}
                tabindex={if index == place { "0" } else { "-1" }}
                onclick={page.on_click(Action::Seek(index))}
            >
                { slide.tile }{ arrow(slide.direction) }
            </button>
        </li>
    }
}

fn footer(page: &Page, route: &Route) -> Html {
    let solution = route.solution();
    let slides = route.slides().to_vec();
    let (nodes, time) = (numbers::grouped(solution.nodes), numbers::duration(solution.seconds));
    let copy = page.copy.reform(move |_| Clip {
        name: "Route",
        text: slides.iter().map(|&slide| words(slide)).collect::<Vec<_>>().join(", "),
    });
    html! {
        <div class="route-foot">
            <p>{ format!("{nodes} nodes in {time}") }</p>
            <button class="plain" onclick={copy}>{ icon("copy") }{ "Copy route" }</button>
        </div>
    }
}

/// Scrolls the list alone: `scrollIntoView` would also pull the page away from the board.
fn scroll_to_next(list: &NodeRef) -> Option<()> {
    let list = list.cast::<Element>()?;
    let next: HtmlElement = list.query_selector("[aria-current]").ok()??.unchecked_into();
    let spare = list.client_height() - next.offset_height();
    if !(0..=spare).contains(&(next.offset_top() - list.scroll_top())) {
        list.set_scroll_top(next.offset_top() - spare / 2);
    }
    Some(())
}
