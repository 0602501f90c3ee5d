//! The first step: a photo, a screenshot, or typing.

use std::rc::Rc;

use yew::prelude::*;

use super::cells::drawing;
use crate::game::draft::{Draft, DraftAction};
use crate::game::{Refusal, Screen};
use crate::ui::dispatch::use_dispatch;
use crate::ui::scan::{FinishedPicture, Sources, refusal_line};
use crate::ui::widgets::{ScreenHead, Way};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct GiveProps {
    pub draft: Rc<Draft>,
    /// Why a file was not used.
    pub refusal: Option<Refusal>,
    pub children: Html,
}

#[component]
pub(super) fn Give(GiveProps { draft, refusal, children }: &GiveProps) -> Html {
    let (dispatch, sheet) = (use_dispatch(), &draft.sheet);
    let needs_grid = draft.scan.picture.is_some() && draft.scan.found.is_none();
    let resumed = needs_grid
        .then_some(if draft.scan.boards.is_empty() { Screen::Grid } else { Screen::Which })
        .or((!draft.is_empty()).then_some(Screen::Check));
    html! {
        <>
            <ScreenHead screen={Screen::Give} title={text!("places-solve")} />
            { refusal_line(refusal.as_ref()) }
            <div class="ways">
                <Sources is_same_puzzle=false />
                <Way icon="keyboard" title={text!("draft-type")} note={text!("draft-type-note")} onclick={dispatch.on(DraftAction::Type)} />
                if let Some(screen) = resumed {
                    <button class="way resumed" onclick={dispatch.on(screen)}>
                        { drawing(sheet.shape, sheet.now(), sheet.pieces.as_ref()) }
                        <b>{ text!("draft-resume") }</b>
                        <small>{ text!("draft-resume-note") }</small>
                    </button>
                }
            </div>
            { children.clone() }
            <div class="extras">
                <p>{ text!("draft-finished-offer") }</p>
                <FinishedPicture is_given={draft.awaits_puzzle()} is_new_puzzle=true />
            </div>
            <p class="aside">{ text!("draft-private") }</p>
        </>
    }
}
