//! The solver of the JavaScript package. `npm/worker.js` calls it.

use wasm_bindgen::prelude::*;

/// Answers one call, once it is wanted.
#[wasm_bindgen]
pub async fn answer(
    id: u32,
    name: String,
    fields: JsValue,
    on_route: Option<js_sys::Function>,
) -> Result<String, String> {
    slidestar::answer_call(id, name, fields, on_route).await
}

/// Admits a call, or cancels it.
#[wasm_bindgen]
pub fn want(id: u32, is_wanted: bool) {
    slidestar::want_call(id, is_wanted);
}

fn main() {}
