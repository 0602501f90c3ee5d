//! The clipboard.

use js_sys::{Array, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ClipboardItem};

use super::globals::window;

/// Whether the text was copied. The user can refuse, and a page on plain HTTP has no clipboard.
pub(crate) async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// The first picture that was copied, of whichever type. A browser asks its user first.
pub(crate) async fn copied_picture() -> Option<Blob> {
    let clipboard = window().navigator().clipboard();
    // Firefox before 127 has a clipboard that can only be written.
    if Reflect::has(&clipboard, &"read".into()) != Ok(true) {
        return None;
    }
    let items: Array = JsFuture::from(clipboard.read()).await.ok()?.unchecked_into();
    let picture = items.iter().map(ClipboardItem::unchecked_from_js).find_map(|item| {
        let mut types = item.types().into_iter().filter_map(|name| name.as_string());
        Some(item.get_type(&types.find(|name| name.starts_with("image/"))?))
    })?;
    Some(JsFuture::from(picture).await.ok()?.unchecked_into())
}
