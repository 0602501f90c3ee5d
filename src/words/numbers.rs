//! Counts, times and sizes as a person reads them.

use super::text;

/// With separators, as in `1,234,567`.
pub(crate) fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

pub(crate) fn duration(seconds: f64) -> String {
    match (seconds * 1000.0) as u64 {
        0 => text!("numbers-instant"),
        milliseconds @ ..1000 => text!("numbers-milliseconds", milliseconds = milliseconds),
        milliseconds => {
            text!(
                "numbers-seconds",
                seconds = format!("{}.{}", milliseconds / 1000, milliseconds % 1000 / 100)
            )
        }
    }
}

/// As in `1:05`.
pub(crate) fn clock(milliseconds: u32) -> String {
    format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
}

/// As in `1:05.27`.
pub(crate) fn exact_clock(milliseconds: u32) -> String {
    format!("{}.{:02}", clock(milliseconds), milliseconds % 1000 / 10)
}

/// From YYYYMMDD. The hyphens do not break.
pub(crate) fn date(date: u64) -> String {
    format!("{}\u{2011}{:02}\u{2011}{:02}", date / 10_000, date / 100 % 100, date % 100)
}

pub(crate) fn megabytes(bytes: u64) -> String {
    text!("numbers-megabytes", megabytes = grouped(((bytes + 500_000) / 1_000_000).max(1)))
}

/// A forecast is good for its order of magnitude and no more.
pub(crate) fn rough_duration(seconds: f64) -> String {
    const MINUTE: u64 = 60;
    const HOUR: u64 = 60 * MINUTE;
    match seconds as u64 {
        ..MINUTE => text!("numbers-under-a-minute"),
        MINUTE..HOUR => text!("numbers-minutes"),
        _ => text!("numbers-hours"),
    }
}
