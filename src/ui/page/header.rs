//! The top bar, and the links to the three places. On a phone those are at the foot of the screen.

use yew::prelude::*;

use crate::game::{Dialog, Screen};
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{Icon, IconButton};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct HeaderProps {
    /// The first screen of the place that the visitor is in.
    pub place: Screen,
    /// The place's own controls.
    pub children: Html,
}

#[component]
pub(super) fn Header(props: &HeaderProps) -> Html {
    let dispatch = use_dispatch();
    let link = |(screen, name): (Screen, &str)| {
        let (icon, label) = match screen {
            Screen::Play => ("tiles", text!("places-play")),
            Screen::Learn => ("learn", text!("places-learn")),
            _ => ("camera", text!("places-solve")),
        };
        let dispatch = dispatch.clone();
        // A click that asks for another tab or window is the browser's.
        let onclick = move |click: MouseEvent| {
            if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
                click.prevent_default();
                dispatch.send(screen);
            }
        };
        html! {
            <a href={format!("#place={name}")} aria-current={(screen == props.place).then_some("page")} {onclick}>
                <Icon name={icon} />{ label }
            </a>
        }
    };
    html! {
        <header class="top">
            <h1><img src="icon.svg" alt="" /><span>{ "Slide" }<b>{ "star" }</b></span></h1>
            <nav>{ for Screen::PLACES.map(link) }</nav>
            { props.children.clone() }
            <IconButton label={text!("settings-title")} icon="settings" onclick={dispatch.on(Dialog::Settings)} />
        </header>
    }
}
