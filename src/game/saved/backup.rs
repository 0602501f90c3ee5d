//! One file that holds all that the page stores, to carry it to another device.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::games::key_of;
use super::merge::merge;
use super::player::Player;
use super::record::Record;
use super::saver::{DRAFTS, PICTURE, PLAYER, Snapshot};
use super::stored_drafts::StoredDrafts;
use super::stored_game::StoredGame;
use crate::game::one_game::{Game, GameId};
use crate::game::picture::Photo;
use crate::game::refusal::Refusal;

/// More than a browser lets a page store.
pub(crate) const MOST_BACKUP_BYTES: usize = 20_000_000;

/// Each record is its key and its text, just as it is stored, so it keeps its own version.
#[derive(Serialize, Deserialize)]
struct Backup {
    checksum: String,
    records: Vec<(String, String)>,
}

impl Record for Backup {
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.checksum == checksum(&self.records)
    }
}

fn checksum(records: &[(String, String)]) -> String {
    let texts = records.iter().flat_map(|(key, text)| [key, text]);
    format!("{:016x}", texts.fold(0, |sum, text| xxh3_64_with_seed(text.as_bytes(), sum)))
}

impl Snapshot {
    pub fn export(&self) -> String {
        let games = [&self.game].into_iter().chain(self.library.listed().map(Rc::as_ref));
        let mut records: Vec<_> =
            games.map(|game| (key_of(game.id), StoredGame::of(game).to_json())).collect();
        records.push((PLAYER.into(), self.player.to_json()));
        records
            .push((DRAFTS.into(), StoredDrafts::of(&self.draft, &self.check_form, &self.race_set).to_json()));
        records.extend(self.photo.as_ref().map(|photo| (PICTURE.into(), photo.to_json())));
        Backup { checksum: checksum(&records), records }.to_json()
    }

    /// What this and an exported file hold together. Where there is room for only one, such as the picture, this
    /// one's stays. Only the settings are replaced.
    pub fn import(mut self, file: &str) -> Result<(Self, Option<GameId>), Refusal> {
        let backup = Backup::parse(file).map_err(|_| Refusal::NotABackup)?;
        let mut in_play = None;
        for (key, text) in &backup.records {
            let id = self.take_record(key, text).ok_or(Refusal::NotABackup)?;
            in_play = in_play.or(id);
        }
        Ok((self, in_play))
    }

    /// Gives the record's id if it is a game, and fails if it cannot be read.
    fn take_record(&mut self, key: &str, text: &str) -> Option<Option<GameId>> {
        match key {
            PLAYER => {
                let theirs = Player::parse(text).ok()?;
                self.player = Player {
                    settings: theirs.settings,
                    ..theirs.merged(&Player::default(), self.player.clone())
                };
            }
            PICTURE => self.photo = self.photo.take().or(Some(Rc::new(Photo::parse(text).ok()?))),
            DRAFTS => {
                let (draft, check_form, race_set) = StoredDrafts::parse(text).ok()?.restore();
                if self.draft.is_empty() {
                    self.draft = draft;
                }
                if self.check_form.text.is_empty() {
                    self.check_form = check_form;
                }
                if self.race_set == Default::default() {
                    self.race_set = race_set;
                }
            }
            _ => return self.take_game(&StoredGame::parse(text).ok()?).map(Some),
        }
        Some(None)
    }

    fn take_game(&mut self, theirs: &StoredGame) -> Option<GameId> {
        let own = [&self.game]
            .into_iter()
            .chain(self.library.all().iter().map(Rc::as_ref))
            .find(|game| game.id == theirs.id);
        let merged = own.map(|own| merge(None, &StoredGame::of(own), theirs));
        let (game, branch) = merged.map_or((theirs.clone(), None), |merged| (merged.game, merged.branch));
        for stored in branch.into_iter().chain([game]) {
            let game: Game = stored.restore()?;
            if game.id == self.game.id {
                self.game = game;
            } else {
                self.library.insert(Rc::new(game));
            }
        }
        Some(theirs.id)
    }
}
