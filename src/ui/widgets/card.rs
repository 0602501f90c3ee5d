//! The frame of a panel, and two things that panels often hold.

use yew::prelude::*;

use crate::words::text;

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub class: Classes,
    /// The accessible name.
    pub label: AttrValue,
    pub children: Html,
}

#[component]
pub fn Card(props: &CardProps) -> Html {
    html! {
        <section class={classes!("card", props.class.clone())} aria-label={&props.label}>
            { props.children.clone() }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct SpokenProps {
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub children: Html,
}

/// A live region: a screen reader speaks all of it whenever a part changes.
#[component]
pub fn Spoken(props: &SpokenProps) -> Html {
    html! {
        <div class={props.class.clone()} aria-live="polite" aria-atomic="true">{ props.children.clone() }</div>
    }
}

/// Without a percentage the bar only shows that work is going on.
pub fn progress_bar(percent: Option<u8>) -> Html {
    let value = percent.map(|percent| percent.to_string());
    html! { <progress max="100" {value} aria-label={text!("common-progress")} /> }
}
