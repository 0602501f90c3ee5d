//! Pattern databases, called tables for short. For one group of tiles, a table holds the fewest moves of
//! those tiles that bring them home. The method is Clausecker and Reinefeld's (2019).
//!
//! An entry is found by two things. Its *occupancy* is the set of cells that the group occupies, with the
//! region of free cells that holds the blank. Its *order* is that of the group's tiles, read row by row.
//!
//! Entries one move apart differ by exactly one, and `h + 1` and `h - 1` differ in bit 1. So a table
//! stores only that bit, and a search follows the value from move to move.

mod builder;
mod grid;
mod group;
mod layout;
mod memory;
mod occupancies;
pub(crate) mod order;
mod reorder;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "tuning")]
pub(crate) mod tuning;
mod varied;

pub(crate) use builder::Builder;
pub(crate) use group::{Group, MOST_GROUPS, Partition, partitions};
pub(crate) use layout::{Layout, Tier};
pub(super) use memory::{Bytes, prefetch, zeroed};
pub(crate) use occupancies::Occupancies;
pub(crate) use table::{Table, TableKey};
