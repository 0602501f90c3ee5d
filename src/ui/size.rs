//! The choice of size: one list, with the squares that most people want at its top.

use std::cmp::Ordering;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{Page, option};
use crate::browser::random_seed;
use crate::game::Action;
use crate::puzzle::Shape;

/// By how the columns compare with the rows.
const GROUPS: [(&str, Ordering); 3] =
    [("Square", Ordering::Equal), ("Wide", Ordering::Greater), ("Tall", Ordering::Less)];

#[hook]
pub(super) fn use_size_chooser(page: &Page, chosen: Callback<()>) -> Html {
    let by_pointer = use_mut_ref(|| false);
    let (pointer, key) = (by_pointer.clone(), by_pointer.clone());
    let game = page.game.dispatcher();
    let onchange = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        // Otherwise the first arrow key, meant for a tile, would deal a board of the next size.
        if *by_pointer.borrow() {
            let _ = select.blur();
        }
        if let Ok(shape) = select.value().parse() {
            game.dispatch(Action::Shuffle { shape, seed: random_seed() });
            chosen.emit(());
        }
    };
    html! {
        <div class="size">
            <label for="size">{ "Size" }</label>
            <select
                id="size"
                {onchange}
                onpointerdown={move |_| *pointer.borrow_mut() = true}
                onkeydown={move |_| *key.borrow_mut() = false}
            >
                { for GROUPS.map(|(label, proportion)| group(label, proportion, page.game.shape())) }
            </select>
        </div>
    }
}

fn group(label: &'static str, proportion: Ordering, present: Shape) -> Html {
    let by_columns = Shape::all().map(Shape::transposed);
    let options = by_columns.filter(|shape| shape.columns().cmp(&shape.rows()) == proportion).map(|shape| {
        option(shape.to_string(), format!("{} × {}", shape.columns(), shape.rows()), shape == present)
    });
    html! { <optgroup {label}>{ for options }</optgroup> }
}
