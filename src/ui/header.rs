//! The top bar and its menu.

use yew::prelude::*;

use super::entry::Subject;
use super::icons::icon;
use super::size::use_size_chooser;
use super::storage::use_storage_view;
use super::toast::Clip;
use super::{Page, PageProps, goal};
use crate::browser::address;
use crate::game::{Action, Settings};

#[component]
pub(super) fn Header(PageProps { page }: &PageProps) -> Html {
    let open = use_state(|| false);
    let set_open = {
        let open = open.setter();
        Callback::from(move |value| open.set(value))
    };
    let is_open = *open;
    let onkeydown = set_open.reform(move |event: KeyboardEvent| is_open && event.key() != "Escape");
    let close = set_open.reform(|()| false);
    let size = use_size_chooser(page, close.clone());
    let storage = use_storage_view(is_open, page.game.tables());
    let fragment = page.game.share_fragment();
    let share = page.copy.reform(move |_| Clip { name: "Link", text: address::with_fragment(&fragment) });
    html! {
        <header class={classes!("top", is_open.then_some("open"))} {onkeydown}>
            <h1><img src="icon.svg" alt="" /><span>{ "Slide" }<b>{ "star" }</b></span></h1>
            <button onclick={page.on_click_enter(Subject::Board)}>{ "Enter a board" }</button>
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
                { size }
                <div class="settings">{ goal::chooser(page, &close) }{ arrows(page) }{ storage }</div>
            </div>
        </header>
    }
}

fn arrows(page: &Page) -> Html {
    let settings = page.game.settings();
    let toggled = Settings { arrows_move_gap: !settings.arrows_move_gap, ..settings };
    let onclick = page.on_click(Action::Configure(toggled));
    html! {
        <label class="setting">
            { "Arrow keys move the gap" }
            <input type="checkbox" checked={settings.arrows_move_gap} {onclick} />
        </label>
    }
}
