//! What the game adds for the ear, the hand and the eye. The work is done by scripts that load on their first use.

use js_sys::{Array, Reflect};
use wasm_bindgen_futures::spawn_local;

use super::globals::{document, window};
use super::loader::call_script;
use crate::game::settings::{Settings, Theme};
use crate::workers::device::has_mouse;

/// Desktop browsers have the function too, with nothing behind it.
pub(crate) fn can_vibrate() -> bool {
    Reflect::has(&window().navigator(), &"vibrate".into()) == Ok(true) && !has_mouse()
}

/// The click and the vibration of a move by hand.
pub(super) fn feel_move(settings: Settings, is_finish: bool) {
    let (sounds, vibrates) = (!settings.is_silent, !settings.is_still);
    if sounds || vibrates {
        spawn_local(async move {
            call_script("feel", Array::of3(&sounds.into(), &vibrates.into(), &is_finish.into())).await;
        });
    }
}

/// The picture of that seed, as a `data:` address.
pub(crate) async fn draw_picture(seed: i32) -> Option<String> {
    call_script("landscape", Array::of1(&seed.into())).await?.as_string()
}

pub(crate) fn show_theme(theme: Theme) {
    let name = ["system", "light", "dark"][theme as usize];
    _ = document().document_element().map(|root| root.set_attribute("data-theme", name));
}
