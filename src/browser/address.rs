//! The address bar.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{HashChangeEvent, UrlSearchParams};

use super::window;
use crate::game::Link;

pub(crate) fn read() -> Link {
    link_in(&window().location().href().unwrap_or_default())
}

fn link_in(address: &str) -> Link {
    let fragment = address.split_once('#').map_or("", |(_, fragment)| fragment);
    let fields = UrlSearchParams::new_with_str(fragment).unwrap_throw();
    Link {
        board: fields.get("board"),
        goal: fields.get("goal"),
        tables: fields.get("tables"),
        explore: fields.get("explore"),
        estimate: fields.get("estimate"),
    }
}

/// Calls `changed` on every new fragment, until the listener is dropped.
pub(crate) fn watch(changed: impl Fn(Link) + 'static) -> EventListener {
    // The page may have rewritten its address since the event was queued.
    EventListener::new(&window(), "hashchange", move |event| {
        changed(link_in(&event.unchecked_ref::<HashChangeEvent>().new_url()));
    })
}

/// This page's address with another fragment.
pub(crate) fn with_fragment(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}#{fragment}", address.split('#').next().unwrap_or_default())
}

/// Changes the fragment without an event, and without an entry for the Back button.
pub(crate) fn replace(fragment: &str) {
    // Safari refuses this when it comes too often. The game does not depend on it.
    let _ = window().history().and_then(|history| {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&with_fragment(fragment)))
    });
}
