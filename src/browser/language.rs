//! The browser's language, and the document's.

use wasm_bindgen::prelude::*;

use super::globals::{document, window};
use super::loader::file_of_build;
use crate::words::{Language, learn, speak, spoken, text};

#[wasm_bindgen]
extern "C" {
    type Response;

    #[wasm_bindgen(catch)]
    async fn fetch(address: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, method, js_name = text)]
    async fn body(this: &Response) -> Result<JsValue, JsValue>;
}

/// The `chosen` language, or else the first of the browser's that the page knows.
pub(crate) fn wanted_language(chosen: Option<Language>) -> Language {
    let preferred =
        || window().navigator().languages().iter().find_map(|tag| Language::of_tag(&tag.as_string()?));
    chosen.or_else(preferred).unwrap_or_default()
}

/// Words the page in a language, unless that `is_outdated` by the time its sentences are fetched. Only English is
/// built in, and the page speaks that if they cannot be had.
pub(crate) async fn adopt_language(language: Language, is_outdated: impl Fn() -> bool) {
    if language != spoken() {
        let sentences = if language == Language::default() { None } else { sentences(language).await };
        if is_outdated() {
            return;
        }
        speak(language);
        if !sentences.is_some_and(learn) {
            speak(Language::default());
        }
    }
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", spoken().tag());
    }
    document().set_title(&text!("page-title"));
}

async fn sentences(language: Language) -> Option<String> {
    let response: Response =
        fetch(&file_of_build(&format!("{}.ftl", language.tag()))?).await.ok()?.unchecked_into();
    response.body().await.ok()?.as_string()
}
