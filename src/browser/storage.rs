//! The game, the player and the picture, as JSON in web storage, which can be read before the first paint.

use js_sys::{Date, JSON};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::Storage;

use super::window;

/// One stored value.
#[derive(Clone, Copy)]
pub(super) struct Record {
    key: &'static str,
    /// Whether the record is this tab's own, and ends with it.
    is_private: bool,
}

impl Record {
    pub const GAME: Self = Self { key: "slidestar.game", is_private: false };
    pub const TAB_GAME: Self = Self { key: "slidestar.game", is_private: true };
    pub const PLAYER: Self = Self { key: "slidestar.player", is_private: false };
    pub const PICTURE: Self = Self { key: "slidestar.picture", is_private: false };

    pub fn read(self) -> Option<String> {
        self.area()?.get_item(self.key).ok()?
    }

    /// `None` removes the record. Returns whether the browser let it happen.
    pub fn write(self, text: Option<&str>) -> bool {
        self.area().is_some_and(|area| match text {
            Some(text) => area.set_item(self.key, text).is_ok(),
            None => area.remove_item(self.key).is_ok(),
        })
    }

    /// Moves the record to a key of its own. If there is no room for that, it stays where it is.
    pub fn set_aside(self, text: &str) {
        let key = format!("{}.set-aside.{}", self.key, Date::now() as u64);
        if self.area().is_some_and(|area| area.set_item(&key, text).is_ok()) {
            self.write(None);
        }
    }

    fn area(self) -> Option<Storage> {
        if self.is_private { window().session_storage() } else { window().local_storage() }.ok()?
    }
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_wasm_bindgen::from_value(JSON::parse(text).ok()?).ok()
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    let value: JsValue = serde_wasm_bindgen::to_value(value).unwrap_throw();
    JSON::stringify(&value).unwrap_throw().into()
}
