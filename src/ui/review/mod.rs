//! Moves under review, with their detours marked, and the dialog that takes someone's answer.

mod chart;
mod check;
mod findings;
mod panel;

use check::CheckForm;
pub(super) use check::file_opener;
use panel::ReviewPanel;
use yew::prelude::*;

use crate::game::Page;

pub(super) fn panel(page: &Page) -> Option<Html> {
    let (replay, place) = page.game().review()?;
    let is_playing = page.is_playing();
    Some(html! {
        <ReviewPanel
            replay={replay.clone()}
            {place}
            better={replay.better_slide(page.game().play.board(), place).filter(|_| !is_playing)}
            {is_playing}
            settings={page.settings()}
        />
    })
}

pub(super) fn form(page: &Page) -> Html {
    html! {
        <CheckForm
            start={page.game().play.start().clone()}
            typed={page.check_form().text.clone()}
            notation={page.check_form().notation}
            refusal={page.refusal().map(ToString::to_string)}
        />
    }
}
