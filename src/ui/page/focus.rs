//! Keeps the keyboard's focus on the page when the button that had it goes away.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::document;

/// Where the focus goes, best first.
const REFUGES: [&str; 4] =
    ["dialog[open] .primary", ".keypad button", "[data-instruction], .foot .lead", ".board"];

/// Must come after every hook that moves the focus.
#[hook]
pub fn use_focus_rescue() {
    let focused = document().active_element().filter(|element| element.matches(":focus-visible") == Ok(true));
    use_effect(move || {
        let is_adrift = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
        if is_adrift && focused.is_some_and(|element| !element.is_connected()) {
            let refuge = REFUGES.into_iter().find_map(|selector| document().query_selector(selector).ok()?);
            let _ = refuge.map(|element| element.unchecked_into::<HtmlElement>().focus());
        }
    });
}
