//! One visit to the database: it makes a tab's changes, and reads what the tab lacks.

use std::rc::Rc;

use super::backup::export;
use super::change::Change;
use super::library::{MOST_PICTURES_KNOWN, Worth, position_name};
use super::record::{Record, Refused};
use super::snapshot::{Item, Tab};
use super::store::{DRAFTS, PHOTO, PLAYER, Store, Transaction, Writes, key_of};
use super::stored_game::StoredGame;
use crate::game::game_id::GameId;
use crate::game::link::{Link, Target};
use crate::game::one_game::Game;
use crate::game::records::PuzzleKey;
use crate::puzzle::Puzzle;

/// A puzzle may have been played any number of times. This many of its games are fetched, the latest first.
const MOST_NAMESAKES: usize = 8;

/// What to read from the database.
#[derive(Default)]
pub(crate) struct Wanted {
    games: Vec<GameId>,
    names: Vec<String>,
    /// How many games to list.
    list: Option<usize>,
    export: bool,
    /// The latest game of each photo of pieces.
    pictures: bool,
}

impl Wanted {
    pub fn game(id: GameId) -> Self {
        Self { games: vec![id], ..Self::default() }
    }

    pub fn puzzle(puzzle: &Puzzle) -> Self {
        Self::default().and_namesakes(puzzle)
    }

    /// The game of an entry in the browser's history, and the games that its link names.
    pub fn link(link: &Link, entry: Option<GameId>) -> Self {
        let wanted = entry.map(Self::game).unwrap_or_default();
        match link.read().map(|destination| destination.target) {
            Ok(Some(Target::Board(play))) => wanted.and_namesakes(play.puzzle()),
            _ => wanted,
        }
    }

    pub fn list(count: usize) -> Self {
        Self { list: Some(count), ..Self::default() }
    }

    pub fn pictures() -> Self {
        Self { pictures: true, ..Self::default() }
    }

    pub fn export() -> Self {
        Self { export: true, ..Self::default() }
    }

    pub(super) fn is_export(&self) -> bool {
        self.export
    }

    pub(super) fn and_namesakes(mut self, puzzle: &Puzzle) -> Self {
        self.names.push(position_name(PuzzleKey::of(puzzle)));
        self
    }
}

/// What the page has to take over after an exchange.
#[derive(Clone, Debug, Default)]
pub(crate) struct News {
    pub items: Vec<Item>,
    /// The games to list, and whether there are more.
    pub list: Option<(Vec<Rc<Game>>, bool)>,
    pub trouble: Option<Trouble>,
}

/// Why the page cannot vouch for what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    CannotSave,
    SetAside,
}

/// A full device may refuse a transaction that both deletes and adds. So deletions then get one of their own.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    FirstTry,
    Deleting,
    SecondTry,
    Over,
}

#[derive(Default)]
pub(crate) struct Exchange {
    pub(super) changes: Vec<Rc<Change>>,
    /// What the page holds in memory, for an export while the database cannot even be read.
    pub(super) held: Vec<Change>,
    pub(super) wanted: Wanted,
    /// There is none while the page opens.
    pub(super) in_play: Option<GameId>,
    /// The text of the tab's own record, while the page opens.
    pub(super) tab: Option<String>,
    /// The texts that the tab has already.
    pub(super) known: Writes,
    pub(super) time: u64,
    pub(super) stage: Stage,
    pub(super) found: Found,
}

#[derive(Default)]
pub(super) struct Found {
    /// The key, text and contents of each record that the tab lacks.
    pub fresh: Vec<(String, Option<String>, Item)>,
    pub tab: Option<Tab>,
    pub latest: Option<GameId>,
    pub list: Option<(Vec<Rc<Game>>, bool)>,
    pub files: Vec<String>,
    pub has_set_aside: bool,
    pub has_written: bool,
    pub is_stored: bool,
}

impl Exchange {
    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    pub fn take_exported_files(&mut self) -> Vec<String> {
        std::mem::take(&mut self.found.files)
    }

    /// It is called until the exchange is over. If it fails, it is to be called without a transaction.
    pub async fn run(&mut self, transaction: Option<impl Transaction>) -> Result<(), Refused> {
        let is_deletion = |change: &Change| matches!(change, Change::Delete { .. });
        let is_readable = transaction.is_some();
        let is_deleting = is_readable && self.stage == Stage::Deleting;
        let mut store = Store::new(transaction.as_ref(), self.time);
        let changes = self.held.iter().filter(|_| !is_readable).chain(self.changes.iter().map(Rc::as_ref));
        for change in changes.filter(|change| !is_deleting || is_deletion(change)) {
            change.make(&mut store).await?;
        }
        let found = if is_deleting { Found::default() } else { self.read(&mut store, is_readable).await? };
        let Store { writes, has_set_aside, .. } = store;
        let is_stored = match transaction {
            Some(transaction) => writes.is_empty() || transaction.commit(&writes).await.is_ok(),
            None => false,
        };
        self.found =
            Found { has_set_aside, has_written: is_stored && !writes.is_empty(), is_stored, ..found };
        let can_make_room = is_readable && self.changes.iter().any(|change| is_deletion(change));
        self.stage = match self.stage {
            Stage::FirstTry if !is_stored && can_make_room => Stage::Deleting,
            _ if is_deleting => Stage::SecondTry,
            _ => Stage::Over,
        };
        Ok(())
    }

    async fn read(
        &self,
        store: &mut Store<'_, impl Transaction>,
        is_readable: bool,
    ) -> Result<Found, Refused> {
        let mut found = Found::default();
        let mut ids = [&self.wanted.games, self.in_play.as_slice()].concat();
        let mut keys = Vec::new();
        if self.in_play.is_none() {
            if let Some(text) = &self.tab {
                found.tab = Tab::decode(&store.with_pictures(text).await?).ok();
            } else {
                let all = [Worth::Nothing, Worth::Seen, Worth::Handwork].map(Worth::name);
                found.latest = store.games_named(&all).await?.first().copied();
            }
            ids.extend(found.latest.or(found.tab.as_ref().map(|tab| tab.game.id)));
            keys.push(DRAFTS.into());
        }
        // A database that is out of reach looks empty, which is no reason to take the player's settings away.
        if is_readable || self.in_play.is_none() {
            keys.extend([PLAYER, PHOTO].map(String::from));
        }
        for name in &self.wanted.names {
            ids.extend(store.games_named(std::slice::from_ref(name)).await?.into_iter().take(MOST_NAMESAKES));
        }
        if self.wanted.pictures {
            let played = store.games_named(&[Worth::Handwork.name()]).await?;
            ids.extend(store.first_of_each_picture(&played).await?.into_iter().take(MOST_PICTURES_KNOWN));
        }
        for key in keys.into_iter().chain(ids.into_iter().map(key_of)) {
            let text = store.get(&key).await?;
            let is_fresh = text != self.known.get(&key).cloned().flatten()
                && found.fresh.iter().all(|(other, ..)| *other != key);
            if is_fresh
                && let Some(item) = load(store, &key).await?.or((key == PHOTO).then_some(Item::Photo(None)))
            {
                found.fresh.push((key, text, item));
            }
        }

        if self.wanted.list.is_some() || self.wanted.export {
            let mut earlier = store.games_named(&[Worth::Seen, Worth::Handwork].map(Worth::name)).await?;
            earlier.retain(|&id| Some(id) != self.in_play);
            if let Some(count) = self.wanted.list {
                found.list =
                    Some((list(store, &earlier[..count.min(earlier.len())]).await?, earlier.len() > count));
            } else {
                let games = self.in_play.into_iter().chain(earlier).map(key_of);
                let keys: Vec<_> =
                    [PLAYER, PHOTO, DRAFTS].map(String::from).into_iter().chain(games).collect();
                // One damaged record would make the whole file fail to import, so those are set aside first.
                for key in &keys {
                    load(store, key).await?;
                }
                found.files = export(store, &keys).await?;
            }
        }
        Ok(found)
    }
}

async fn load(store: &mut Store<'_, impl Transaction>, key: &str) -> Result<Option<Item>, Refused> {
    let Some(text) = store.get(key).await? else { return Ok(None) };
    let item = Item::parse(key, &store.with_pictures(&text).await?).ok();
    if item.is_none() {
        store.set_aside(key).await?;
    }
    Ok(item)
}

async fn list(store: &mut Store<'_, impl Transaction>, ids: &[GameId]) -> Result<Vec<Rc<Game>>, Refused> {
    let mut games = Vec::new();
    for key in ids.iter().copied().map(key_of) {
        let Some(stored) = store.decode(&key).await? else { continue };
        match (StoredGame { cutout: None, route: None, review: None, lesson: None, ..stored }).restore() {
            Some(game) => games.push(game.into()),
            None => store.set_aside(&key).await?,
        }
    }
    Ok(games)
}
