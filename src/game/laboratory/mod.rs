//! The search laboratory: what it shows, and what it still has to ask the engine.
//!
//! It is a program of its own, which the page loads through its [`Door`]. Only the open section has questions, and only
//! while their answers are missing. So leaving a section cancels its work.

mod door;
mod findings;
mod frontier;
mod kept;
mod race;
mod race_set;
mod specimen;
mod state;
mod tree;
mod walk;

pub(crate) use door::{Door, Notes};
pub(crate) use findings::TIME_LIMIT_SECONDS;
pub(crate) use frontier::{Expanding, Stage};
pub(crate) use race::{Lane, Race};
pub(crate) use race_set::{RaceSet, RaceSetAction};
pub(crate) use state::{LabAction, Laboratory};
pub(crate) use tree::{Fate, Tree, TreeNode};
pub(crate) use walk::{Moment, Walk};
