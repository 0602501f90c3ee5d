//! The top bar and its menu.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::icons::icon;
use super::toast::Clip;
use super::{Page, PageProps, option};
use crate::browser::{address, random_seed};
use crate::game::{Action, Settings};
use crate::puzzle::Shape;

/// Columns and rows. Other shapes are opened by entering a board.
const OFFERED_SIZES: [(usize, usize); 6] = [(2, 2), (3, 2), (3, 3), (4, 3), (5, 3), (4, 4)];

#[component]
pub(super) fn Header(PageProps { page }: &PageProps) -> Html {
    let open = use_state(|| false);
    let set_open = {
        let open = open.setter();
        Callback::from(move |value| open.set(value))
    };
    let is_open = *open;
    let onkeydown = set_open.reform(move |event: KeyboardEvent| is_open && event.key() != "Escape");
    let by_pointer = use_memo((), |()| Cell::new(false));
    let fragment = page.game.share_fragment();
    let share = page.copy.reform(move |_| Clip { name: "Link", text: address::with_fragment(&fragment) });
    html! {
        <header class={classes!("top", is_open.then_some("open"))} {onkeydown}>
            <h1><img src="icon.svg" alt="" /><span>{ "Slide" }<b>{ "star" }</b></span></h1>
            <button onclick={page.open_entry.clone()}>{ "Enter a board" }</button>
            <button class="share" aria-label="Share" onclick={share}>
                { icon("link") }<span>{ "Share" }</span>
            </button>
            <button
                class="menu-button"
                aria-label="Settings"
                title="Settings"
                aria-expanded={is_open.to_string()}
                onclick={set_open.reform(move |_| !is_open)}
            >
                { icon("settings") }
            </button>
            <div class="scrim" onclick={set_open.reform(|_| false)} />
            <div class="menu">
                { size(page, by_pointer, set_open.reform(|()| false)) }
                <div class="settings">{ arrows(page) }</div>
            </div>
        </header>
    }
}

fn size(page: &Page, by_pointer: Rc<Cell<bool>>, chosen: Callback<()>) -> Html {
    let present = page.game.shape();
    let offered = OFFERED_SIZES.iter().filter_map(|&(columns, rows)| Shape::new(columns, rows).ok());
    let mut shapes: Vec<_> = offered.collect();
    if !shapes.contains(&present) {
        shapes.push(present);
    }
    let options = shapes.into_iter().map(|shape| {
        option(shape.to_string(), format!("{} × {}", shape.columns(), shape.rows()), shape == present)
    });
    let game = page.game.dispatcher();
    let (pointer, key) = (by_pointer.clone(), by_pointer.clone());
    let onchange = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        // Otherwise the first arrow key, meant for a tile, would deal a board of the next size.
        if by_pointer.get() {
            let _ = select.blur();
        }
        if let Ok(shape) = select.value().parse() {
            game.dispatch(Action::Shuffle { shape, seed: random_seed() });
            chosen.emit(());
        }
    };
    html! {
        <div class="size">
            <label for="size">{ "Size" }</label>
            <select
                id="size"
                {onchange}
                onpointerdown={move |_| pointer.set(true)}
                onkeydown={move |_| key.set(false)}
            >
                { for options }
            </select>
        </div>
    }
}

fn arrows(page: &Page) -> Html {
    let settings = page.game.settings();
    let toggled = Settings { arrows_move_gap: !settings.arrows_move_gap, ..settings };
    let onclick = page.on_click(Action::Configure(toggled));
    html! {
        <label>
            { "Arrow keys move the gap" }
            <input type="checkbox" checked={settings.arrows_move_gap} {onclick} />
        </label>
    }
}
