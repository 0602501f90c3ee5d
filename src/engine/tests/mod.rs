//! The engine against independent truth: breadth-first search, published figures, and replayed routes.

mod always_proven;
mod anytime;
pub mod case;
mod choice;
mod exact;
mod forecast;
mod harness;
mod limits;
mod oracle;
mod promises;
mod pruning;
mod review;
mod rules;
mod saved_tables;
mod shuffle;
mod study;
