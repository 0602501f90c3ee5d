//! Versioned JSON records in the browser's storage.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The browser has no room, or allows no storage.
#[derive(Debug)]
pub(crate) struct Refused;

/// `localStorage` or `sessionStorage`.
pub(crate) trait Storage {
    fn keys(&self) -> Vec<String>;
    fn read(&self, key: &str) -> Option<String>;
    fn write(&self, key: &str, text: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
}

/// The text under a key is damaged, or comes from a newer release.
#[derive(Debug)]
pub(super) struct Unreadable;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

pub(super) trait Record: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Whether the contents obey the rules that their types cannot express.
    fn is_sound(&self) -> bool;

    /// The same from a text of an earlier version.
    fn migrated(_text: &str) -> Result<Self, Unreadable> {
        Err(Unreadable)
    }

    fn parse(text: &str) -> Result<Self, Unreadable> {
        match serde_json::from_str::<Versioned<Self>>(text) {
            Ok(Versioned { version, contents }) if version == Self::VERSION && contents.is_sound() => {
                Ok(contents)
            }
            _ => Self::migrated(text),
        }
    }

    fn to_json(&self) -> String {
        serde_json::to_string(&Versioned { version: Self::VERSION, contents: self })
            .expect("a record is plain data")
    }

    fn read(storage: &impl Storage, key: &str) -> Result<Option<Self>, Unreadable> {
        storage.read(key).map(|text| Self::parse(&text)).transpose()
    }

    /// Never writes over what it cannot read.
    fn write(&self, storage: &impl Storage, key: &str) -> Result<(), Refused> {
        let text = self.to_json();
        match storage.read(key) {
            Some(stored) if stored == text => Ok(()),
            Some(stored) if Self::parse(&stored).is_err() => Err(Refused),
            _ => storage.write(key, &text),
        }
    }

    /// Moves an unreadable record to a key of its own, if there is room. Returns whether it was unreadable.
    fn set_aside_if_unreadable(storage: &impl Storage, key: &str, time: u64) -> bool {
        let Some(text) = storage.read(key).filter(|text| Self::parse(text).is_err()) else { return false };
        if storage.write(&format!("{key}.set-aside.{time}"), &text).is_ok() {
            storage.remove(key);
        }
        true
    }
}
