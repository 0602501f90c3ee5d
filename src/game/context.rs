//! The clocks and the chance that an action may need. The browser hands them in, and so do the tests.

/// A seed travels and is saved as a JavaScript number, which holds whole numbers up to this.
pub(crate) const SEED_LIMIT: u64 = 1 << 53;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Context {
    /// Milliseconds since the page was opened. Unlike `time`, this never jumps.
    pub uptime: u64,
    /// Milliseconds since 1970.
    pub time: u64,
    /// The local date, as YYYYMMDD.
    pub date: u64,
    /// A new random number below `SEED_LIMIT`.
    pub seed: u64,
    /// Whether the page is out of sight.
    pub is_hidden: bool,
}
