//! Versioned JSON records.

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

    /// Another tab may have written to the key since `text` was read.
    fn remove_if_unchanged(&self, key: &str, text: &str) {
        if self.read(key).as_deref() == Some(text) {
            self.remove(key);
        }
    }
}

/// The text under a key is damaged, or comes from a newer release.
#[derive(Debug)]
pub(super) struct Unreadable;

/// The field that every record has beside its own.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

pub(super) trait Record: Serialize + DeserializeOwned {
    /// The version that is written, and the oldest that has the same form.
    const VERSION: u32 = 3;
    const OLDEST_VERSION: u32 = Self::VERSION;

    /// Whether the contents obey the rules that their types cannot express.
    fn is_sound(&self) -> bool;

    /// Checks only the version and the form.
    fn decode(text: &str) -> Result<Self, Unreadable> {
        let Versioned { version } = serde_json::from_str(text).map_err(|_| Unreadable)?;
        let is_known = (Self::OLDEST_VERSION..=Self::VERSION).contains(&version);
        serde_json::from_str(text).ok().filter(|_| is_known).ok_or(Unreadable)
    }

    /// The same from a text of an earlier version, which had another form.
    fn migrated(_text: &str) -> Result<Self, Unreadable> {
        Err(Unreadable)
    }

    fn parse(text: &str) -> Result<Self, Unreadable> {
        Self::decode(text).ok().filter(Self::is_sound).map_or_else(|| Self::migrated(text), Ok)
    }

    fn to_json(&self) -> String {
        let fields = serde_json::to_string(self).expect("a record is plain data");
        format!(r#"{{"version":{},{}"#, Self::VERSION, &fields[1..])
    }
}

/// Gives a record's text and contents. One that `parse` refuses moves to a key of its own, if there is room.
pub(super) fn read_or_set_aside<T>(
    storage: &impl Storage,
    key: &str,
    time: u64,
    has_set_aside: &mut bool,
    parse: impl FnOnce(&str) -> Result<T, Unreadable>,
) -> Option<(String, T)> {
    let text = storage.read(key)?;
    if let Ok(contents) = parse(&text) {
        return Some((text, contents));
    }
    *has_set_aside = true;
    if storage.write(&format!("{key}.set-aside.{time}"), &text).is_ok() {
        storage.remove(key);
    }
    None
}
