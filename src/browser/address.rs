//! The address bar.

use gloo_events::EventListener;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::UrlSearchParams;

use super::window;
use crate::game::Link;

pub(crate) fn read() -> Link {
    let fragment = window().location().hash().unwrap_or_default();
    let fields = UrlSearchParams::new_with_str(fragment.trim_start_matches('#')).unwrap_throw();
    Link { board: fields.get("board"), goal: fields.get("goal"), tables: fields.get("tables") }
}

/// Calls `changed` on every new fragment, until the listener is dropped.
pub(crate) fn watch(changed: impl Fn(Link) + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| changed(read()))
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
