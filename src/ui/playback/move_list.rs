//! The slider and the list of moves.

use std::ops::Range;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::game::play::Slide;
use crate::game::playback::{PlaybackAction, Track};
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{Slider, use_rules};
use crate::words::text;

/// Enough for a good route on a 5×5. A 10×10's has thousands of moves, which a phone is slow to draw.
const MOST_MOVES_LISTED: usize = 120;

/// A longer route is listed in part: three times this many moves.
const STEP: usize = 20;

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct MoveListProps {
    pub track: Track,
    /// Indices of steps, in order.
    #[prop_or_default]
    pub detours: Vec<usize>,
}

#[component]
pub(in crate::ui) fn MoveList(props: &MoveListProps) -> Html {
    let (slides, place) = (props.track.steps.slides(), props.track.steps_made());
    let (dispatch, list) = (use_dispatch(), use_node_ref());
    // Finding the next move lays out the page at once, which a list that is new at its start can do without.
    let has_scrolled = use_mut_ref(|| false);
    use_effect_with((list.clone(), place), move |(list, place)| {
        if has_scrolled.replace(*place > 0) || *place > 0 {
            scroll_to_next(list);
        }
    });
    let (length, listed) = (slides.len(), listed_moves(place, slides.len()));
    html! {
        <>
            <Slider label={text!("playback-slider")} value={place} max={length} oninput={dispatch.with(PlaybackAction::Seek)} />
            <ol class="moves" ref={list}>
                for index in listed.clone() {
                    <ListedMove
                        {index}
                        slide={slides[index]}
                        is_made={index < place}
                        is_next={index == place}
                        is_tab_stop={index == place.min(length - 1)}
                        is_detour={props.detours.binary_search(&index).is_ok()}
                    />
                }
            </ol>
            if listed.len() < length {
                <p>{ text!("playback-listed", first = listed.start + 1, last = listed.end, unit = props.track.steps.length().metric) }</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ListedMoveProps {
    index: usize,
    slide: Slide,
    is_made: bool,
    is_next: bool,
    /// The whole list is one tab stop.
    is_tab_stop: bool,
    is_detour: bool,
}

/// A click shows the position in which this move is the next.
#[component]
fn ListedMove(props: &ListedMoveProps) -> Html {
    let onclick = use_dispatch().on(PlaybackAction::Seek(props.index));
    let rules = use_rules();
    let (tile, direction) = (rules.label(props.slide.tile), props.slide.direction);
    let name = text!(
        "playback-move",
        number = props.index + 1,
        unit = rules.metric,
        tile = &tile,
        direction = direction
    );
    html! {
        <li>
            <button
                class={classes!(props.is_made.then_some("made"), props.is_detour.then_some("detour"))}
                aria-label={if props.is_detour { text!("playback-detour", move_name = name) } else { name }}
                aria-current={props.is_next.then_some("step")}
                tabindex={if props.is_tab_stop { "0" } else { "-1" }}
                data-way={direction.word()}
                {onclick}
            >
                { tile }
            </button>
        </li>
    }
}

/// The list moves on in large steps, so that it stands still most of the time.
fn listed_moves(place: usize, length: usize) -> Range<usize> {
    if length <= MOST_MOVES_LISTED {
        return 0..length;
    }
    let first = (place / STEP).saturating_sub(1) * STEP;
    first..length.min(first + 3 * STEP)
}

/// Scrolls the list alone: `scrollIntoView` would also pull the page away from the board.
fn scroll_to_next(list: &NodeRef) {
    let Some(list) = list.cast::<Element>() else { return };
    let Ok(Some(next)) = list.query_selector("[aria-current]") else { return };
    let next: HtmlElement = next.unchecked_into();
    let spare = list.client_height() - next.offset_height();
    if !(0..=spare).contains(&(next.offset_top() - list.scroll_top())) {
        list.set_scroll_top(next.offset_top() - spare / 2);
    }
}
