//! What each screen holds.

use yew::prelude::*;

use super::{panels, status};
use crate::game::{Page, Screen};
use crate::ui::dispatch::Dispatch;
use crate::ui::{draft, follow, hint, laboratory, learn, new_game, play, route, saved, scan, watch};

/// `stage` is the board in play.
pub(super) fn view(page: &Page, stage: Html, dispatch: &Dispatch) -> Html {
    let waiting = scan::waiting(page).filter(|_| {
        !matches!(page.screen(), Screen::Play | Screen::Learn | Screen::Laboratory | Screen::Follow)
    });
    let waiting = watch::seeking(page, dispatch)
        .map(|seeking| ("seeking", seeking))
        .or(waiting.map(|waiting| ("reading", waiting)));
    let (name, contents) = match (page.screen(), waiting) {
        (_, Some(waiting)) => waiting,
        (Screen::Play, _) => ("play", playing(page, stage, dispatch)),
        (Screen::Learn, _) => ("learn", learn::view(page, dispatch)),
        (Screen::Laboratory, _) => ("laboratory", laboratory::screen(page)),
        (Screen::Give, _) => ("give", draft::give(page, watch::bar(page, dispatch))),
        (Screen::Grid, _) => ("grid", scan::grid(page)),
        (Screen::Which, _) => ("which", draft::which(page, dispatch)),
        (Screen::Check, _) => ("check", draft::check(page)),
        (Screen::Follow, _) => {
            ("follow", follow::view(page, stage, status::verdict(page), watch::bar(page, dispatch)))
        }
        (Screen::Lost, _) => ("lost", follow::lost(page, stage)),
    };
    html! {
        <main key={name} data-screen={name} class={classes!(page.game().review().map(|_| "reviewing"))}>
            if page.watch().eye.is_some() && !["seeking", "give", "follow"].contains(&name) {
                <div class="still-watching">{ watch::bar(page, dispatch) }</div>
            }
            { contents }
            if page.screen() != Screen::Play {
                { saved::warning(page) }
            }
        </main>
    }
}

fn playing(page: &Page, stage: Html, dispatch: &Dispatch) -> Html {
    html! {
        <>
            { stage }
            <div class="desk">
                { status::view(page) }
                <div class="controls">
                    { new_game::button(page) }
                    { hint::button(page) }
                    { play::undo_and_redo(page) }
                    { route::button(page) }
                </div>
            </div>
            <div class="side">{ panels::view(page, dispatch) }</div>
        </>
    }
}
