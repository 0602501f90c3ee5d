//! Keys that work anywhere on the page.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::document;
use crate::game::{Action, Game};
use crate::puzzle::Move;

/// Elements that have their own use for the arrows and for Ctrl+Z.
const KEEPS_ITS_KEYS: &str = "input:not([type=checkbox]), select, textarea, dialog";

pub(super) fn listen(game: UseReducerDispatcher<Game>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let taken = target.is_some_and(|target| matches!(target.closest(KEEPS_ITS_KEYS), Ok(Some(_))));
        if let Some(action) = event.dyn_ref().and_then(action_of).filter(|_| !taken) {
            event.prevent_default();
            game.dispatch(action);
        }
    })
}

fn action_of(event: &KeyboardEvent) -> Option<Action> {
    let command = event.ctrl_key() || event.meta_key();
    Some(match (command, event.key().as_str()) {
        _ if event.alt_key() => return None,
        (false, "ArrowUp") => Action::Arrow(Move::Up),
        (false, "ArrowLeft") => Action::Arrow(Move::Left),
        (false, "ArrowRight") => Action::Arrow(Move::Right),
        (false, "ArrowDown") => Action::Arrow(Move::Down),
        (true, "z" | "Z") if event.shift_key() => Action::Redo,
        (true, "z" | "Z") => Action::Undo,
        (true, "y" | "Y") => Action::Redo,
        _ => return None,
    })
}
