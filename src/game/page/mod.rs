//! The whole state of the page, and how its features work together.

mod action;
mod finish;
mod games;
mod jobs;
mod moves;
mod navigation;
mod outcome;
mod reducer;
mod saving;
mod state;
mod verdict;
mod watching;

pub(crate) use action::Action;
pub(crate) use state::{Address, Page};
pub(crate) use verdict::Verdict;
