//! Pattern tables: for one group of tiles, the fewest moves of its own that bring it home.
//!
//! An entry is a *cohort* (the cells that the group occupies, and the pocket of free cells that holds
//! the blank) and an *order* (of the group's tiles, read row by row). Entries one move apart differ
//! by exactly one, and `h + 1` and `h - 1` differ in bit 1. So that bit is all that a table stores.

mod builder;
mod cohorts;
mod layout;
mod memory;
pub(crate) mod order;
mod reorder;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use builder::Builder;
pub(crate) use cohorts::Cohorts;
pub(crate) use layout::{Layout, Tier};
pub(crate) use memory::OutOfMemory;
pub(crate) use table::{Table, TableKey};
