//! What outlasts a visit: the earlier games, and how everything is stored and shared between tabs.
//!
//! A [`Saver`] turns what its tab does into changes, and an [`Exchange`] makes them in one transaction of the
//! database. `docs/storage.md` describes the records, and `tests/stored` has a sample of each version.

mod backup;
mod change;
mod drafts_of_version_2;
mod exchange;
mod journal;
mod library;
mod migration;
mod pictures;
mod player;
mod record;
mod saver;
mod snapshot;
mod store;
mod stored_analysis;
mod stored_drafts;
mod stored_game;
mod stored_lesson;

pub(crate) use backup::{Imported, MOST_BACKUP_BYTES};
pub(crate) use exchange::{Exchange, News, Trouble, Wanted};
pub(crate) use library::Library;
pub(crate) use player::Player;
pub(crate) use record::{Refused, Storage};
pub(crate) use saver::Saver;
pub(crate) use snapshot::{Item, Snapshot};
pub(crate) use store::{Transaction, Writes};

use super::game_id::GameId;
use super::records::Best;
use super::refusal::Refusal;

#[derive(Clone, Debug)]
pub(crate) enum SavedAction {
    /// Asks for that many of the earlier games, the latest first.
    List(usize),
    Resume(GameId),
    DeleteGame(GameId),
    DeleteBest(Best),
    DeleteResult(GameId),
    Export,
    Import(Result<Imported, Refusal>),
    /// Another tab has opened the game in play.
    TakenOver,
    News(Box<News>),
}
