//! The pattern databases, called tables for short: which exist, when to build larger ones, and where
//! they are kept. `search` has their formats, and the algorithms that build them.

mod allowance;
mod basis;
mod manager;
mod recipe;
mod store;
mod tiers;

pub(super) use allowance::Allowance;
pub(super) use basis::Basis;
pub(super) use manager::TableManager;
pub(super) use tiers::ChosenTables;
