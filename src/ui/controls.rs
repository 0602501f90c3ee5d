//! The main buttons.

use yew::prelude::*;

use super::icons::icon;
use super::{Page, aria_disabled};
use crate::browser::random_seed;
use crate::game::Action;

pub(super) fn view(page: &Page) -> Html {
    let game = &page.game;
    let shuffle = {
        let (game, shape) = (game.dispatcher(), game.shape());
        move |_| game.dispatch(Action::Shuffle { shape, seed: random_seed() })
    };
    // One element is both, so that the focus stays on it.
    let (class, label, action) = match game.progress() {
        Some(_) => ("lead", "Cancel", Action::Cancel),
        None if game.route().is_some() || game.is_solved() => ("lead", "Solve", Action::Solve),
        None => ("lead primary", "Solve", Action::Solve),
    };
    let at_start = game.moves_made() == 0;
    html! {
        <div class="controls">
            <button onclick={shuffle}>{ icon("shuffle") }{ "Shuffle" }</button>
            <button onclick={page.on_click(Action::Undo)} aria-disabled={aria_disabled(at_start)}>
                { icon("undo") }{ "Undo" }
            </button>
            <button onclick={page.on_click(Action::Redo)} hidden={!game.can_redo()}>
                { icon("redo") }{ "Redo" }
            </button>
            <button {class} onclick={page.on_click(action)}>{ label }</button>
        </div>
    }
}
