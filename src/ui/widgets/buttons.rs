//! Buttons that are more than a `<button>` with a label.

use yew::prelude::*;

use super::icon::Icon;
use crate::words::text;

/// Unlike `disabled`, `aria-disabled` lets a button keep the focus when it has nothing left to do.
pub fn aria_disabled(is_disabled: bool) -> Option<&'static str> {
    is_disabled.then_some("true")
}

#[derive(PartialEq, Properties)]
pub struct IconButtonProps {
    /// The accessible name, and the tooltip.
    pub label: AttrValue,
    pub icon: &'static str,
    #[prop_or_default]
    pub is_disabled: bool,
    pub onclick: Callback<MouseEvent>,
}

#[component]
pub fn IconButton(props: &IconButtonProps) -> Html {
    html! {
        <button
            aria-label={&props.label}
            title={&props.label}
            aria-disabled={aria_disabled(props.is_disabled)}
            onclick={&props.onclick}
        >
            <Icon name={props.icon} />
        </button>
    }
}

/// One of the buttons under the board. It has an icon and a word, and drops one of them where room is short.
#[component]
pub fn ControlButton(props: &IconButtonProps) -> Html {
    html! {
        <button class={props.icon} aria-disabled={aria_disabled(props.is_disabled)} onclick={&props.onclick}>
            <Icon name={props.icon} /><span>{ &props.label }</span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct DeleteButtonProps {
    /// The accessible name, which says what is deleted.
    pub label: AttrValue,
    pub ondelete: Callback<()>,
}

/// Deleting cannot be undone, so the first press only asks. Leaving the button takes that back.
#[component]
pub fn DeleteButton(props: &DeleteButtonProps) -> Html {
    let is_asking = use_state_eq(|| false);
    let onclick = {
        let (is_asking, ondelete) = (is_asking.clone(), props.ondelete.clone());
        move |click: MouseEvent| match *is_asking {
            true if click.detail() != 2 => ondelete.emit(()),
            _ => is_asking.set(true),
        }
    };
    let setter = is_asking.setter();
    html! {
        <button
            class={classes!("delete", is_asking.then_some("asking"))}
            aria-label={(!*is_asking).then(|| props.label.clone())}
            {onclick}
            onblur={move |_| setter.set(false)}
        >
            if *is_asking {
                { text!("common-confirm-delete") }
            } else {
                <Icon name="delete" />
            }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    pub label: AttrValue,
    pub is_chosen: bool,
    pub onclick: Callback<MouseEvent>,
}

/// A button that stays pressed while it is chosen.
#[component]
pub fn Choice(props: &ChoiceProps) -> Html {
    html! {
        <button aria-pressed={props.is_chosen.to_string()} onclick={&props.onclick}>{ &props.label }</button>
    }
}
