//! The time, the date and chance, which the page's state cannot get for itself.

use js_sys::{Date, JSON, Math};
use wasm_bindgen::UnwrapThrowExt;

use super::globals::{document, window};
use crate::game::{Context, SEED_LIMIT};
use crate::words::spoken;

pub(super) fn context() -> Context {
    let now = Date::new_0();
    let random_half = || (Math::random() * 4_294_967_296.0) as u64;
    Context {
        uptime: uptime(),
        time: now.get_time() as u64,
        date: u64::from(now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date()),
        seed: (random_half() << 32 | random_half()) % SEED_LIMIT,
        is_hidden: document().hidden(),
    }
}

/// Milliseconds since the page was opened.
pub(crate) fn uptime() -> u64 {
    window().performance().unwrap_throw().now() as u64
}

/// A moment, given in milliseconds since 1970, as the reader's own day and time.
pub(crate) fn local_time(time: u64) -> String {
    let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_throw();
    Date::new(&(time as f64).into()).to_locale_string(spoken().tag(), &style).into()
}
