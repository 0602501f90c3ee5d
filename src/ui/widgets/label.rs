//! What is written on a tile.

use yew::prelude::*;

use crate::words::colour_of;

/// A long label is set smaller, and one that names a colour gets that colour.
pub fn label_view(label: String) -> Html {
    let width: usize = label.chars().map(|c| if c < '\u{1100}' { 1 } else { 2 }).sum();
    let colour = colour_of(&label);
    let style = (width > 2 || colour.is_some())
        .then(|| format!("--width:{width};--swatch:{}", colour.unwrap_or("none")));
    let class = classes!(style.as_ref().map(|_| "word"), colour.map(|_| "coloured"));
    html! { <span {class} {style}>{ label }</span> }
}
