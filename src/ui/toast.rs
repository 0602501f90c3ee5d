//! Copying text, and saying how it went.

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::icons::icon;
use crate::browser::clipboard;

const SHOWN_MILLISECONDS: u32 = 2500;

/// Text for the clipboard, and what to call it.
#[derive(Clone, PartialEq)]
pub(super) struct Clip {
    pub name: &'static str,
    pub text: String,
}

#[derive(Clone, PartialEq)]
enum Outcome {
    Copied(Clip),
    Refused(Clip),
}

/// The callback that copies, and the view that reports on it.
#[hook]
pub(super) fn use_clipboard() -> (Callback<Clip>, Html) {
    let outcome = use_state(|| None);
    use_effect_with((*outcome).clone(), {
        let setter = outcome.setter();
        move |outcome| {
            let copied = matches!(outcome, Some(Outcome::Copied(_)));
            let timer = copied.then(|| Timeout::new(SHOWN_MILLISECONDS, move || setter.set(None)));
            || drop(timer)
        }
    });
    let setter = outcome.setter();
    let copy = Callback::from(move |clip: Clip| {
        let setter = setter.clone();
        spawn_local(async move {
            let copied = clipboard::copy(&clip.text).await;
            setter.set(Some(if copied { Outcome::Copied(clip) } else { Outcome::Refused(clip) }));
        });
    });
    let setter = outcome.setter();
    let toast = (*outcome).as_ref().map(|outcome| match outcome {
        Outcome::Copied(clip) => {
            html! { <p class="toast">{ icon("check") }{ format!("{} copied", clip.name) }</p> }
        }
        Outcome::Refused(clip) => html! {
            <div class="card by-hand">
                <p>{ "The browser would not copy this. Select it and copy it yourself:" }</p>
                <textarea readonly=true aria-label={clip.name} value={clip.text.clone()} />
                <button onclick={move |_| setter.set(None)}>{ "Close" }</button>
            </div>
        },
    });
    (copy, html! { <div class="toasts" aria-live="polite">{ toast }</div> })
}
