//! The search laboratory, which the page loads on first use.

use wasm_bindgen::prelude::*;

/// `static/laboratory.js` calls it each time that the page shows the laboratory.
#[wasm_bindgen]
pub async fn open(
    host: web_sys::Element,
    fragment: String,
    kept: String,
    game: String,
    keep: js_sys::Function,
) -> JsValue {
    slidestar::open_laboratory(host, fragment, kept, game, keep).await
}

fn main() {}
