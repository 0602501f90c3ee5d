//! What stands beside the board: the route, a review, a lesson or the search under way, and where to go next.

use yew::prelude::*;

use crate::game::{Action, Dialog, Page, Screen};
use crate::ui::dispatch::Dispatch;
use crate::ui::widgets::{Icon, Way, aria_disabled};
use crate::ui::{
    coach, draft, laboratory, lesson, levels, link, new_game, play, records, review, route, saved,
};
use crate::words::text;

pub(super) fn view(page: &Page, dispatch: &Dispatch) -> Html {
    let (game, result) = (page.game(), records::result(page, dispatch));
    let main_panel = review::panel(page)
        .or_else(|| lesson::panel(page))
        .or_else(|| route::panel(page))
        .or_else(|| route::search(page));
    let caption = new_game::caption(game);
    let is_usual = game.play.has_default_goal() && page.photo().is_none() && !game.play.rules().has_labels();
    let shows_goal = !is_usual || caption.is_some() || main_panel.is_none() && result.is_none();
    let has_next_level = result.is_some() && game.origin.is_common();
    // The result has these buttons itself.
    let tools = result.is_none().then(|| {
        html! {
            <>
                <button class="plain" aria-disabled={aria_disabled(game.play.history().is_empty())} onclick={dispatch.on(Action::Restart)}>
                    <Icon name="anticlockwise" />{ text!("records-restart") }
                </button>
                { link::button(page) }
            </>
        }
    });
    // Yew matches children by their place. A missing card must keep its own, or those before it are rebuilt.
    html! {
        <>
            { coach::view(page, dispatch).unwrap_or_default() }
            { route::other_tables(page).unwrap_or_default() }
            { result.unwrap_or_default() }
            { records::challenge(page).unwrap_or_default() }
            { main_panel.unwrap_or_default() }
            { laboratory::button(page, dispatch).unwrap_or_default() }
            { draft::unsolvable(page).unwrap_or_default() }
            { saved::warning(page) }
            if shows_goal {
                { play::goal(page, caption) }
            }
            <div class="onward">
                { new_game::daily_button(page, dispatch) }
                <Way icon="camera" title={text!("places-stuck")} note={text!("places-stuck-note")} onclick={dispatch.on(Screen::Give)} />
                if !has_next_level {
                    { levels::next_button(page, dispatch) }
                }
            </div>
            <div class="tools">
                { tools }
                <button class="plain" onclick={dispatch.on(Dialog::Levels)}><Icon name="tiles" />{ text!("levels-title") }</button>
                <button class="plain" onclick={dispatch.on(Dialog::Games)}><Icon name="list" />{ text!("places-games") }</button>
            </div>
        </>
    }
}
