//! The levels: the way to the next one, the list of all, and what each teaches.

use yew::prelude::*;

use super::dispatch::Dispatch;
use super::widgets::{Way, stars_view};
use crate::game::Page;
use crate::game::levels::{Level, Topic};
use crate::game::new_game::ShuffleAction;
use crate::words::text;

pub(super) fn next_button(page: &Page, dispatch: &Dispatch) -> Html {
    let Some(Level { number, .. }) = page.next_level() else { return Html::default() };
    let note = text!("levels-progress", number = number, levels = Level::all().len());
    html! { <Way icon="next" title={text!("levels-next")} {note} onclick={dispatch.on(ShuffleAction::Level(number))} /> }
}

pub(super) fn list(page: &Page, dispatch: &Dispatch) -> Html {
    let in_play = page.game().origin.level().map(|level| level.number);
    let mut buttons = Vec::new();
    for Level { number, .. } in Level::all() {
        let stars = page.player().ledger.stars(number);
        buttons.push(html! {
            <button
                aria-label={text!("levels-entry", number = number, stars = stars)}
                aria-current={(in_play == Some(number)).then_some("true")}
                onclick={dispatch.on(ShuffleAction::Level(number))}
            >
                { number }{ stars_view(Some(stars)) }
            </button>
        });
    }
    html! { <div class="levels">{ for buttons }</div> }
}

pub(super) fn teaching(level: Level) -> String {
    match level.topic() {
        Topic::Numbers => text!("levels-numbers"),
        Topic::Picture => text!("levels-picture"),
        Topic::Rectangle => text!("levels-rectangle"),
        Topic::Colours => text!("levels-colours"),
        Topic::Letters => text!("levels-letters"),
        Topic::TopRow => text!("levels-top-row"),
        Topic::Rim => text!("levels-rim"),
    }
}
