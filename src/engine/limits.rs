//! How far the engine's proofs reach, and how much memory it may use.

/// Above this many cells, a proof may take years.
pub(crate) const ALWAYS_PROVEN_CELLS: usize = 16;

/// The memory that the engine may take without being asked to, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    /// For tables, including the working space of the one being built.
    pub tables: usize,
    /// For the beams of all the requests that run at once.
    pub beam: usize,
}

impl Limits {
    /// Keeps the whole program under 250 MB, which a phone allows.
    pub const MODEST: Self = Self { tables: 135_000_000, beam: 80_000_000 };
    /// Room for the largest tables.
    pub const AMPLE: Self = Self { tables: 700_000_000, beam: 100_000_000 };
}
