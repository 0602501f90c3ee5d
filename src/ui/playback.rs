//! The controls of playback, for a route or a review.

use std::ops::Range;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::Page;
use super::icons::icon;
use super::parts::{block, list, text, when};
use crate::game::{Action, Game, Settings, Slide, Speed};
use crate::notation::direction_word;

/// Enough for a good route on a 5×5. A 10×10's has thousands of moves, which a phone cannot redraw at each tap.
const MOST_MOVES_LISTED: usize = 120;

/// A longer route is listed in part: three times this many moves.
const STEP: usize = 20;

pub(super) fn words(slide: Slide) -> String {
    format!("{} {}", slide.tile, direction_word(slide.direction))
}

pub(super) fn caption(slides: &[Slide], place: usize) -> (String, String) {
    let length = slides.len();
    match slides.get(place) {
        Some(&slide) => (format!("Slide {}", words(slide)), format!("Move {} of {length}", place + 1)),
        None => ("No more moves".into(), format!("{length} of {length} made")),
    }
}

pub(super) fn transport(page: &Page, place: usize, length: usize) -> Html {
    let (label, symbol, action) = if page.game.is_playing() {
        ("Pause", "pause", Action::Pause)
    } else {
        ("Play", "play", Action::Play)
    };
    let settings = page.game.settings();
    let set_speed =
        Box::new(move |index| Action::Configure(Settings { speed: Speed::ALL[index], ..settings }));
    let buttons = vec![
        page.icon_button("Previous move", "previous", Action::Previous, place == 0),
        html! { <button class="primary" onclick={page.on_click(action)}>{ icon(symbol) }{ label }</button> },
        page.icon_button("Next move", "next", Action::Next, place == length),
        page.select("Speed", &Speed::ALL.map(Speed::label), settings.speed as usize, set_speed),
    ];
    block("transport", buttons)
}

pub(super) fn slider(name: &'static str, place: usize, length: usize, oninput: Callback<InputEvent>) -> Html {
    html! {
        <input
            type="range"
            aria-label={name}
            style={format!("--share:calc({place}/{length})")}
            min="0"
            max={length.to_string()}
            value={place.to_string()}
            {oninput}
        />
    }
}

/// The slider and the list. `detours` holds indices, in order.
pub(super) fn moves(page: &Page, slides: &[Slide], place: usize, detours: &[usize]) -> Html {
    let (length, listed) = (slides.len(), listed_moves(place, slides.len()));
    let seek = page.on_input(Box::new(|place| Action::Seek(place.parse().unwrap_or(0))));
    // A click shows the position in which this move is the next. The list is one tab stop.
    let game = page.game.dispatcher();
    let onclick = move |event: MouseEvent| {
        let index = event.target_unchecked_into::<Element>().get_attribute("data-index");
        if let Some(index) = index.and_then(|index| index.parse().ok()) {
            game.dispatch(Action::Seek(index));
        }
    };
    let chip = |index: usize| {
        let (slide, is_detour) = (slides[index], detours.binary_search(&index).is_ok());
        let remark = if is_detour { ", a detour" } else { "" };
        html! {
            <li>
                <button
                    class={classes!((index < place).then_some("made"), is_detour.then_some("detour"))}
                    aria-label={format!("Move {}: slide {}{remark}", index + 1, words(slide))}
                    aria-current={(index == place).then_some("step")}
                    tabindex={if index == place.min(length - 1) { "0" } else { "-1" }}
                    data-index={index.to_string()}
                    data-way={direction_word(slide.direction)}
                >
                    { slide.tile }
                </button>
            </li>
        }
    };
    list(vec![
        slider("Place among the moves", place, length, seek),
        html! { <ol class="moves" ref={page.move_list.clone()} {onclick}>{ list(listed.clone().map(chip).collect()) }</ol> },
        when(listed.len() < length, &|| {
            text("", &format!("Moves {} to {}. The slider reaches the rest.", listed.start + 1, listed.end))
        }),
    ])
}

/// The list moves on in large steps, so that it stands still most of the time.
fn listed_moves(place: usize, length: usize) -> Range<usize> {
    if length <= MOST_MOVES_LISTED {
        return 0..length;
    }
    let first = (place / STEP).saturating_sub(1) * STEP;
    first..length.min(first + 3 * STEP)
}

/// The list of moves, kept scrolled to the next one.
#[hook]
pub(super) fn use_move_list(game: &Game) -> NodeRef {
    let list = use_node_ref();
    let scrolled = list.clone();
    use_effect_with(game.next_slide().map(|_| game.moves_made()), move |_| {
        scroll_to_next(&scrolled).unwrap_or_default()
    });
    list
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
