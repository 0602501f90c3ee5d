//! Takes the photos out of a record's text, so that each is stored once, and puts them back.
//!
//! It works on the text, so it serves every record that holds a `Photo`, however deep. Nothing that a player
//! types can pass for a photo, since JSON escapes the quotes inside a string.

use xxhash_rust::xxh3::xxh3_128;

const FIELD: &str = r#""address":""#;
const PREFIX: &str = "picture.";

/// `text` with each photo's address replaced by what `replace` gives for it.
fn with_addresses<'a>(text: &'a str, mut replace: impl FnMut(&'a str) -> String) -> String {
    let mut parts = text.split(FIELD);
    let mut replaced = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (address, rest) = part.split_at(part.find('"').unwrap_or(0));
        replaced.extend([FIELD, &replace(address), rest]);
    }
    replaced
}

/// Gives the text with keys in place of the photos, and the photos under those keys.
pub(super) fn take_out(text: &str) -> (String, Vec<(String, &str)>) {
    let mut pictures = Vec::new();
    let text = with_addresses(text, |address| {
        if is_key(address) {
            return address.into();
        }
        let key = format!("{PREFIX}{:032x}", xxh3_128(address.as_bytes()));
        pictures.push((key.clone(), address));
        key
    });
    (text, pictures)
}

/// A key that `find` does not know stays, and makes the record unsound.
pub(super) fn put_back(text: &str, find: impl Fn(&str) -> Option<String>) -> String {
    with_addresses(text, |key| find(key).unwrap_or_else(|| key.into()))
}

pub(super) fn keys_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(FIELD).skip(1).filter_map(|part| part.split('"').next()).filter(|address| is_key(address))
}

pub(super) fn is_key(text: &str) -> bool {
    text.starts_with(PREFIX)
}
