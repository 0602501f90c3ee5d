//! What outlasts a visit: the earlier games, and how everything is stored and shared between tabs.
//!
//! `docs/storage.md` describes the records, and `tests/stored` has a sample of each version. Every later
//! release must read them. A new field needs a default. Any other change needs a new version, and a reader
//! for the old one.

mod backup;
mod drafts_of_version_2;
mod games;
mod library;
mod merge;
mod player;
mod record;
mod saver;
mod stored_analysis;
mod stored_drafts;
mod stored_game;
mod stored_lesson;
mod version_1;

pub(crate) use backup::MOST_BACKUP_BYTES;
pub(crate) use library::Library;
pub(super) use merge::catch_up;
pub(crate) use player::Player;
pub(crate) use record::{Refused, Storage};
pub(crate) use saver::{News, Saver, Snapshot, Trouble};

use super::one_game::GameId;
use super::records::Best;
use super::refusal::Refusal;

#[derive(Clone, Debug)]
pub(crate) enum SavedAction {
    Resume(GameId),
    DeleteGame(GameId),
    DeleteBest(Best),
    DeleteResult(GameId),
    /// The text of an exported file.
    Import(Result<String, Refusal>),
    News(Box<News>),
}
