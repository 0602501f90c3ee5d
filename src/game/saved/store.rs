//! The database as one transaction sees it: records, the pictures that they use, and an index of both.

use std::collections::BTreeMap;

use super::pictures;
use super::record::{Record, Refused};
use super::stored_game::StoredGame;
use crate::game::game_id::GameId;

pub(super) const GAMES: &str = "game.";
pub(super) const PLAYER: &str = "player";
pub(super) const PHOTO: &str = "photo";
pub(super) const DRAFTS: &str = "drafts";

pub(super) fn key_of(id: GameId) -> String {
    format!("{GAMES}{}", id.0)
}

/// The new text of each key. `None` removes it.
pub(crate) type Writes = BTreeMap<String, Option<String>>;

/// One of IndexedDB's. No other tab writes while it lasts.
pub(crate) trait Transaction {
    async fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Refused>;
    /// Makes all of the writes, or none.
    async fn commit(self, writes: &Writes) -> Result<(), Refused>;
}

/// It reads its own writes. So the page can list and export what the browser refuses to store.
pub(super) struct Store<'a, T> {
    /// Without one, the database counts as empty.
    transaction: Option<&'a T>,
    time: u64,
    pub writes: Writes,
    pub has_set_aside: bool,
}

impl<'a, T: Transaction> Store<'a, T> {
    pub fn new(transaction: Option<&'a T>, time: u64) -> Self {
        Self { transaction, time, writes: Writes::new(), has_set_aside: false }
    }

    /// The text as it is stored, with keys in place of its photos.
    pub async fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        match (self.writes.get(key), self.transaction) {
            (Some(text), _) => Ok(text.clone()),
            (None, Some(transaction)) => transaction.get(key).await,
            (None, None) => Ok(None),
        }
    }

    /// They are in order.
    pub async fn keys(&self, prefix: &str) -> Result<Vec<String>, Refused> {
        let mut keys = Writes::new();
        if let Some(transaction) = self.transaction {
            keys.extend(transaction.keys(prefix).await?.into_iter().map(|key| (key, None)));
        }
        let written = self.writes.range(prefix.to_owned()..).take_while(|(key, _)| key.starts_with(prefix));
        for (key, text) in written {
            if text.is_some() {
                keys.insert(key.clone(), None)
            } else {
                keys.remove(key)
            };
        }
        Ok(keys.into_keys().collect())
    }

    /// The games that have one of the `names`, the one played last first.
    pub async fn games_named(&self, names: &[String]) -> Result<Vec<GameId>, Refused> {
        let mut entries = Writes::new();
        for name in names {
            let prefix = format!("index.{name}.");
            entries
                .extend(self.keys(&prefix).await?.iter().map(|key| (key[prefix.len()..].to_owned(), None)));
        }
        Ok(entries
            .keys()
            .rev()
            .filter_map(|entry| entry.rsplit('.').next()?.parse().ok())
            .map(GameId)
            .collect())
    }

    /// Those of the games that are the first in the list to use a picture.
    pub async fn first_of_each_picture(&self, games: &[GameId]) -> Result<Vec<GameId>, Refused> {
        let mut pictures = Writes::new();
        for entry in self.keys("index.picture.").await? {
            pictures.extend(entry.rsplit_once(GAMES).map(|(picture, id)| (id.into(), Some(picture.into()))));
        }
        let mut seen = Vec::new();
        let is_first = |id: &GameId| {
            pictures
                .get(&id.0.to_string())
                .filter(|picture| !seen.contains(picture))
                .map(|picture| seen.push(picture))
                .is_some()
        };
        Ok(games.iter().copied().filter(is_first).collect())
    }

    pub async fn with_pictures(&self, text: &str) -> Result<String, Refused> {
        let mut found = Writes::new();
        for key in pictures::keys_in(text) {
            found.insert(key.into(), self.get(key).await?);
        }
        Ok(pictures::put_back(text, |key| found.get(key)?.clone()))
    }

    /// Reads a record without its photos. One that is damaged or newer is set aside.
    pub async fn decode<R: Record>(&mut self, key: &str) -> Result<Option<R>, Refused> {
        let Some(text) = self.get(key).await? else { return Ok(None) };
        let record = R::decode(&text).ok();
        if record.is_none() {
            self.set_aside(key).await?;
        }
        Ok(record)
    }

    pub async fn set_aside(&mut self, key: &str) -> Result<(), Refused> {
        let text = self.get(key).await?;
        self.put(&format!("set-aside.{key}.{}", self.time), text.as_deref()).await?;
        self.has_set_aside = true;
        self.put(key, None).await
    }

    /// Writes or removes a record. Its pictures are added if they are new, and freed if it was their last user.
    pub async fn put(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let (new, pictures) = text.map(pictures::take_out).unzip();
        let old = self.get(key).await?;
        if new == old {
            return Ok(());
        }
        for (key, address) in pictures.into_iter().flatten() {
            if self.keys(&key).await?.is_empty() {
                self.writes.insert(key, Some(address.into()));
            }
        }
        for (text, mark) in [(&old, None), (&new, Some(String::new()))] {
            let entries = text.iter().flat_map(|text| index_entries(key, text));
            self.writes.extend(entries.map(|entry| (entry, mark.clone())));
        }
        for picture in old.iter().flat_map(|old| pictures::keys_in(old)) {
            if self.keys(&format!("index.{picture}.")).await?.is_empty() {
                self.writes.insert(picture.into(), None);
            }
        }
        self.writes.insert(key.into(), new);
        Ok(())
    }
}

/// The index is a set of keys with no text. Those of one name sort by the time of play.
fn index_entries(key: &str, text: &str) -> Vec<String> {
    let mut entries: Vec<_> =
        pictures::keys_in(text).map(|picture| format!("index.{picture}.{key}")).collect();
    if key.starts_with(GAMES)
        && let Ok(game) = StoredGame::decode(text)
    {
        entries.extend(game.names.iter().map(|name| format!("index.{name}.{:016}.{key}", game.played_at)));
    }
    entries
}
