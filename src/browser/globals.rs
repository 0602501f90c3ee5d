//! The page's window and document.

use wasm_bindgen::UnwrapThrowExt;

pub(super) fn window() -> web_sys::Window {
    web_sys::window().unwrap_throw()
}

pub(crate) fn document() -> web_sys::Document {
    window().document().unwrap_throw()
}

pub(crate) fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
