//! The page's state, with no side effects.
//!
//! Each folder is a feature: its state, its actions, and the [jobs](job) that it wants from the engine.
//! `ui` has a folder of the same name that draws it. [`Game`] holds the features of one game, and
//! [`Page`] holds that game and the rest. A feature changes only itself, and returns an [outcome](outcome) for
//! whatever else must happen.

pub(crate) mod coach;
mod context;
pub(crate) mod daily;
pub(crate) mod draft;
pub(crate) mod follow;
mod game_id;
pub(crate) mod hint;
pub(crate) mod job;
pub(crate) mod laboratory;
pub(crate) mod lesson;
pub(crate) mod levels;
pub(crate) mod link;
pub(crate) mod new_game;
mod notice;
mod one_game;
mod outcome;
mod page;
pub(crate) mod picture;
pub(crate) mod play;
pub(crate) mod playback;
pub(crate) mod records;
mod refusal;
pub(crate) mod review;
pub(crate) mod route;
pub(crate) mod saved;
pub(crate) mod scan;
mod screen;
pub(crate) mod settings;
pub(crate) mod shuffle;
pub(crate) mod tables;
#[cfg(test)]
mod tests;
pub(crate) mod watch;

pub(crate) use context::{Context, SEED_LIMIT};
pub(crate) use game_id::GameId;
pub(crate) use notice::Notice;
pub(crate) use one_game::Game;
pub(crate) use page::{Action, Address, Page, Verdict};
pub(crate) use refusal::{MOST_TEXT_BYTES, Refusal};
pub(crate) use screen::{Dialog, Screen};
