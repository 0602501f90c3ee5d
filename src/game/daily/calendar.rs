//! Days of the Gregorian calendar, written as YYYYMMDD.

pub(crate) fn day_before(date: u64) -> u64 {
    let (year, month) = (date / 10_000, date / 100 % 100);
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match (month, date % 100) {
        (_, 2..) => date - 1,
        (..=1, _) => year.saturating_sub(1) * 10_000 + 1231,
        (3, _) => year * 10_000 + 228 + u64::from(is_leap),
        (5 | 7 | 10 | 12, _) => date - 101 + 30,
        _ => date - 101 + 31,
    }
}

pub(super) fn day_after(date: u64) -> u64 {
    let firsts = [date / 10_000 * 10_000 + 10_101, date / 100 * 100 + 101];
    firsts.into_iter().find(|&first| day_before(first) == date).unwrap_or(date + 1)
}

/// The days from Thursday, 1 January 2026.
pub(super) fn days_from_first(date: u64) -> i64 {
    const FIRST: i64 = 739_922;
    // A year that begins in March has its leap day last.
    let months = (date / 10_000 * 12 + date / 100 % 100) as i64 - 3;
    let (year, month) = (months / 12, months % 12);
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + (date % 100) as i64 - 1 - FIRST
}
