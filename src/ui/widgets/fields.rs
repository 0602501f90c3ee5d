//! Form fields. Each reports its value, not its event.

use std::cell::Cell;

use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub onchange: Callback<bool>,
}

#[component]
pub fn Checkbox(props: &CheckboxProps) -> Html {
    let onclick = props
        .onchange
        .reform(|event: MouseEvent| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="setting">{ &props.label }<input type="checkbox" checked={props.checked} {onclick} /></label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    /// The accessible name.
    pub label: AttrValue,
    pub options: Vec<String>,
    /// An index into `options`, as is the value that `onchange` gets.
    pub chosen: usize,
    pub onchange: Callback<usize>,
}

/// A `<select>` that gives up the focus after a choice by pointer. Otherwise the next arrow key, meant
/// for a tile, would choose again.
#[component]
pub fn Select(props: &SelectProps) -> Html {
    let is_used_by_keys = use_memo((), |()| Cell::new(false));
    let note_use = |by_keys| {
        let is_used_by_keys = is_used_by_keys.clone();
        Callback::from(move |()| is_used_by_keys.set(by_keys))
    };
    let (onpointerdown, onkeydown) = (note_use(false).reform(|_| ()), note_use(true).reform(|_| ()));
    let onchange = props.onchange.reform(move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        if !is_used_by_keys.get() {
            let _ = select.blur();
        }
        select.selected_index().max(0) as usize
    });
    html! {
        <select aria-label={&props.label} {onchange} {onpointerdown} {onkeydown}>
            for (index, label) in props.options.iter().enumerate() {
                { option(label, index == props.chosen) }
            }
        </select>
    }
}

/// A browser ignores `selected` on an option that the user has touched, so the key makes a new one at a change.
fn option(label: &str, selected: bool) -> Html {
    html! { <option key={format!("{label} {selected}")} value={label.to_owned()} {selected}>{ label }</option> }
}

#[derive(PartialEq, Properties)]
pub struct NumberFieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub oninput: Callback<String>,
    pub onenter: Callback<()>,
}

#[component]
pub fn NumberField(props: &NumberFieldProps) -> Html {
    let onenter = props.onenter.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            // The dialog hands the focus back to a button, which the same key would then press.
            event.prevent_default();
            onenter.emit(());
        }
    };
    let oninput =
        props.oninput.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="setting">
            { &props.label }
            <input inputmode="numeric" autocomplete="off" value={&props.value} {oninput} {onkeydown} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SliderProps {
    /// The accessible name.
    pub label: AttrValue,
    /// From 0 to `max`.
    pub value: usize,
    pub max: usize,
    pub oninput: Callback<usize>,
}

#[component]
pub fn Slider(props: &SliderProps) -> Html {
    let SliderProps { value, max, .. } = props;
    let oninput = props.oninput.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <input
            type="range"
            aria-label={&props.label}
            style={format!("--share:calc({value}/{max})")}
            min="0"
            max={max.to_string()}
            value={value.to_string()}
            {oninput}
        />
    }
}

/// A press of Enter in a text area.
pub struct Enter {
    /// The text as it stands, which may be some keys ahead of the last rendering.
    pub text: String,
    /// Whether Ctrl or Command is down.
    pub is_forced: bool,
}

#[derive(PartialEq, Properties)]
pub struct TextAreaProps {
    /// The accessible name.
    pub label: AttrValue,
    pub placeholder: AttrValue,
    pub value: AttrValue,
    pub is_invalid: bool,
    pub oninput: Callback<String>,
    /// Returns whether it used the key. If not, Enter breaks the line.
    pub onenter: Callback<Enter, bool>,
}

/// The sentence that describes the text field on show.
pub fn field_help(text: String) -> Html {
    html! { <p id="field-help">{ &text }</p> }
}

/// It is described by its `FieldHelp`.
#[component]
pub fn TextArea(props: &TextAreaProps) -> Html {
    let oninput = props
        .oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let onenter = props.onenter.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() {
            let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
            if onenter.emit(Enter { text, is_forced: event.ctrl_key() || event.meta_key() }) {
                event.prevent_default();
            }
        }
    };
    html! {
        <textarea
            aria-label={&props.label}
            aria-describedby="field-help"
            aria-invalid={props.is_invalid.to_string()}
            rows="5"
            placeholder={&props.placeholder}
            spellcheck="false"
            autocapitalize="off"
            autocomplete="off"
            value={&props.value}
            {oninput}
            {onkeydown}
        />
    }
}
