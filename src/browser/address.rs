//! The address bar. Each entry of the browser's history also holds the id of the game that was in play there.

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::globals::window;
use crate::game::link::Link;
use crate::game::{Address, GameId};

pub(super) fn link() -> Link {
    let fragment = window().location().hash().unwrap_or_default();
    Link::of_fragment(fragment.trim_start_matches('#'))
}

/// So that Back closes a menu or a dialog, opening one adds a *cover* entry above the *covered* one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    Plain,
    Covered,
    Cover,
}

/// The present entry's game and layer. An entry that a link has just made has no game yet.
pub(super) fn entry() -> (Option<GameId>, Layer) {
    let state = window().history().and_then(|history| history.state()).unwrap_or_default();
    let fields: Array = state.clone().dyn_into().unwrap_or_else(|_| Array::of1(&state));
    let is_named = |layer: &Layer| fields.get(1) == *layer as u8;
    let layer = [Layer::Covered, Layer::Cover].into_iter().find(is_named).unwrap_or(Layer::Plain);
    (fields.get(0).as_f64().map(|id| GameId(id as u64)), layer)
}

fn state(game: GameId, layer: Layer) -> JsValue {
    Array::of2(&(game.0 as f64).into(), &(layer as u8).into()).into()
}

/// Adds a cover. Returns whether the browser allowed it.
pub(super) fn cover(address: &Address) -> bool {
    replace(address, Layer::Covered);
    window().history().and_then(|history| history.push_state(&state(address.game, Layer::Cover), "")).is_ok()
}

pub(super) fn reload() {
    let _ = window().location().reload();
}

pub(super) fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}

/// This page's address with another fragment.
pub(crate) fn with_fragment(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}#{fragment}", address.split('#').next().unwrap_or_default())
}

/// Changes the present entry. That raises no event, and adds no step for the Back button.
pub(super) fn replace(Address { fragment, game }: &Address, layer: Layer) {
    let address = fragment.as_deref().map(with_fragment);
    // Safari refuses this when it comes too often. The game does not depend on it.
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&state(*game, layer), "", address.as_deref()));
}
