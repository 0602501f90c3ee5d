//! Plain pieces of markup, shared for the same reason as the fields.

use yew::prelude::*;

pub(super) fn list(children: Vec<Html>) -> Html {
    children.into_iter().collect()
}

/// An empty view keeps its place, so Yew does not rebuild what stands beside it.
pub(super) fn when(condition: bool, view: &dyn Fn() -> Html) -> Html {
    if condition { view() } else { Html::default() }
}

pub(super) fn block(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class}>{ list(children) }</div> }
}

/// A screen reader speaks what changes in it.
pub(super) fn spoken(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class} aria-live="polite" aria-atomic="true">{ list(children) }</div> }
}

pub(super) fn group(class: &'static str, name: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class} role="group" aria-label={name}>{ list(children) }</div> }
}

pub(super) fn card(class: &'static str, name: &'static str, children: Vec<Html>) -> Html {
    html! { <section class={classes!("card", class)} aria-label={name}>{ list(children) }</section> }
}

pub(super) fn heading(words: &str) -> Html {
    html! { <h2>{ words }</h2> }
}

pub(super) fn text(class: &'static str, words: &str) -> Html {
    html! { <p {class}>{ words }</p> }
}

/// Without a percentage it only shows that work is going on.
pub(super) fn progress_bar(percent: Option<u8>) -> Html {
    html! { <progress max="100" value={percent.map(|percent| percent.to_string())} aria-label="Progress" /> }
}
