//! The head of a screen, and the large buttons that lead from one.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::buttons::IconButton;
use super::icon::Icon;
use crate::browser::{go_back, scroll_to_top};
use crate::game::Screen;
use crate::ui::dispatch::use_dispatch;
use crate::words::text;

#[derive(PartialEq, Properties)]
pub struct ScreenHeadProps {
    pub screen: Screen,
    pub title: AttrValue,
    /// It stands beside the title.
    #[prop_or_default]
    pub children: Html,
}

/// A new screen takes the focus, so that a screen reader names it and the keys begin at its top.
#[component]
pub fn ScreenHead(props: &ScreenHeadProps) -> Html {
    let (screen, heading, back) = (props.screen, use_node_ref(), use_back(props.screen));
    use_effect_with((screen, heading.clone()), |(_, heading)| {
        scroll_to_top();
        _ = heading.cast::<HtmlElement>().map(|heading| heading.focus());
    });
    let step = match screen {
        Screen::Play | Screen::Learn | Screen::Laboratory => None,
        Screen::Give | Screen::Grid | Screen::Which => Some(1),
        Screen::Check => Some(2),
        Screen::Follow | Screen::Lost => Some(3),
    };
    html! {
        <div class="screen-head">
            if screen.parent().is_some() {
                <IconButton label={text!("places-back")} icon="previous" onclick={back} />
            }
            <div>
                <h2 ref={heading} tabindex="-1">{ &props.title }</h2>
                { props.children.clone() }
            </div>
            if let Some(step) = step {
                <p class="steps" data-step={step.to_string()}><span class="unseen">{ text!("places-step", step = step) }</span></p>
            }
        </div>
    }
}

/// Goes where the browser's Back button would, or to the step before if the visit began here.
#[hook]
pub fn use_back(screen: Screen) -> Callback<MouseEvent> {
    let dispatch = use_dispatch();
    Callback::from(move |_| {
        if let Some(parent) = screen.parent().filter(|_| !go_back()) {
            dispatch.send(parent);
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct WayProps {
    pub icon: &'static str,
    pub title: AttrValue,
    pub note: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub onclick: Callback<MouseEvent>,
}

/// A button with an icon and a line that says what it leads to. Its name is its title.
#[component]
pub fn Way(props: &WayProps) -> Html {
    html! {
        <button class={classes!("way", props.class.clone())} aria-label={&props.title} aria-describedby={note_id(props.icon)} onclick={&props.onclick}>
            { way_face(props.icon, &props.title, &props.note) }
        </button>
    }
}

pub(super) fn way_face(icon: &'static str, title: &AttrValue, note: &AttrValue) -> Html {
    html! { <><span class="badge"><Icon name={icon} /></span><b>{ title }</b><small id={note_id(icon)}>{ note }</small></> }
}

/// The same as a link to another page.
pub fn way_link(icon: &'static str, title: String, note: String, href: &'static str) -> Html {
    let (title, note) = (AttrValue::from(title), AttrValue::from(note));
    html! { <a class="way" {href} aria-label={&title} aria-describedby={note_id(icon)}>{ way_face(icon, &title, &note) }</a> }
}

/// No screen has two ways with one icon.
pub(super) fn note_id(icon: &str) -> String {
    format!("note-{icon}")
}
