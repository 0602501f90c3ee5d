//! A button that asks for a file.

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::icon::Icon;
use super::screen::{note_id, way_face};

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub accept: Option<AttrValue>,
    /// A phone then opens its camera. Without this, Chrome on Android offers only the pictures that are stored.
    #[prop_or_default]
    pub uses_camera: bool,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    /// With an icon and a note, it looks like a `Way`.
    #[prop_or_default]
    pub note: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    pub onfile: Callback<File>,
}

#[component]
pub fn FileButton(props: &FileButtonProps) -> Html {
    let onfile = props.onfile.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            onfile.emit(file);
        }
        // Otherwise choosing the same file again would raise no event.
        input.set_value("");
    };
    let way = props.icon.zip(props.note.as_ref());
    html! {
        <label class={classes!("file-button", way.map(|_| "way"), props.class.clone())}>
            if let Some((icon, note)) = way {
                { way_face(icon, &props.label, note) }
            } else {
                { props.icon.map(|name| html! { <Icon {name} /> }) }{ &props.label }
            }
            <input
                class="unseen"
                type="file"
                aria-label={&props.label}
                aria-describedby={way.map(|(icon, _)| note_id(icon))}
                accept={props.accept.clone()}
                capture={props.uses_camera.then_some("environment")}
                {onchange}
            />
        </label>
    }
}
