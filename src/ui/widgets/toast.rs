//! Copying text, and saying how it went.

use gloo_timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::icon::Icon;
use crate::browser::clipboard;
use crate::words::text;

const SHOWN_MILLISECONDS: u32 = 2500;

/// Text for the clipboard.
#[derive(Clone, PartialEq)]
pub struct Clip {
    /// What the text is, such as "Link".
    pub name: String,
    pub text: String,
}

impl Clip {
    pub fn new(name: String, text: String) -> Self {
        Self { name, text }
    }
}

#[derive(Clone, PartialEq)]
enum Outcome {
    Copied(Clip),
    Refused(Clip),
}

/// The callback that copies a clip.
#[hook]
pub fn use_copy() -> Callback<Clip> {
    use_context().expect("the app provides a clipboard")
}

#[derive(PartialEq, Properties)]
pub struct ClipboardProviderProps {
    pub children: Html,
}

/// Serves `use_copy` to its children, and shows the outcome of a copy after them.
#[component]
pub fn ClipboardProvider(props: &ClipboardProviderProps) -> Html {
    let outcome = use_state(|| None);
    let copy = use_callback(outcome.setter(), |clip: Clip, setter| {
        let setter = setter.clone();
        spawn_local(async move {
            let is_copied = clipboard::copy(&clip.text).await;
            setter.set(Some(if is_copied { Outcome::Copied(clip) } else { Outcome::Refused(clip) }));
        });
    });
    let ondismiss = use_callback(outcome.setter(), |(), setter| setter.set(None));
    html! {
        <ContextProvider<Callback<Clip>> context={copy}>
            { props.children.clone() }
            <Toast outcome={(*outcome).clone()} {ondismiss} />
        </ContextProvider<Callback<Clip>>>
    }
}

#[derive(PartialEq, Properties)]
struct ToastProps {
    outcome: Option<Outcome>,
    ondismiss: Callback<()>,
}

#[component]
fn Toast(ToastProps { outcome, ondismiss }: &ToastProps) -> Html {
    use_effect_with((outcome.clone(), ondismiss.clone()), |(outcome, ondismiss)| {
        let ondismiss = ondismiss.clone();
        let is_copied = matches!(outcome, Some(Outcome::Copied(_)));
        let timer = is_copied.then(|| Timeout::new(SHOWN_MILLISECONDS, move || ondismiss.emit(())));
        || drop(timer)
    });
    html! {
        <div class="toasts" aria-live="polite">
            if let Some(Outcome::Copied(clip)) = outcome {
                <p class="toast"><Icon name="check" />{ text!("common-copied", name = &clip.name) }</p>
            } else if let Some(Outcome::Refused(clip)) = outcome {
                <div class="card by-hand">
                    <p>{ text!("common-copy-by-hand") }</p>
                    <textarea readonly=true aria-label={clip.name.clone()} value={clip.text.clone()} />
                    <button onclick={ondismiss.reform(|_| ())}>{ text!("common-close") }</button>
                </div>
            }
        </div>
    }
}
