//! Keys that work anywhere on the page. A key goes only to what the player is looking at.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::{Runtime, document};
use crate::game::new_game::ShuffleAction;
use crate::game::{Dialog, Screen};
use crate::ui::{draft, follow, play};

/// Fields have their own use for the arrows and for Ctrl+Z.
const KEEPS_ITS_KEYS: &str = "input:not([type=checkbox], [type=file]), select, textarea";

pub(super) fn listen(runtime: Rc<Runtime>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_taken = target.is_some_and(|target| matches!(target.closest(KEEPS_ITS_KEYS), Ok(Some(_))));
        let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|key| !is_taken && !key.alt_key()) else {
            return;
        };
        let page = runtime.page();
        let action = match page.screen() {
            _ if page.dialog().is_some() => None,
            Screen::Check => draft::action_for(key, page.draft()).map(Into::into),
            _ if key.key() == "?" && !runtime.is_embedded => Some(Dialog::Help.into()),
            Screen::Play if is_for_shuffle(key) && !runtime.is_embedded => {
                Some(ShuffleAction::Shuffle(page.game().play.shape()).into())
            }
            Screen::Play => play::action_for(key).map(Into::into),
            Screen::Follow | Screen::Lost => follow::action_for(key).map(Into::into),
            Screen::Learn | Screen::Laboratory | Screen::Give | Screen::Grid | Screen::Which => None,
        };
        if let Some(action) = action {
            event.prevent_default();
            runtime.apply(action);
        }
    })
}

fn is_for_shuffle(key: &KeyboardEvent) -> bool {
    matches!(key.key().as_str(), "n" | "N") && !key.ctrl_key() && !key.meta_key() && !key.repeat()
}
