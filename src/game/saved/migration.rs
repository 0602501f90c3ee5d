//! What format versions 1 and 2 kept in web storage. It becomes changes to the database.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::change::Change;
use super::player::Player;
use super::record::{Record, Storage, Unreadable, read_or_set_aside};
use super::snapshot::{Item, Tab};
use super::store::{DRAFTS, GAMES, PHOTO, PLAYER};
use super::stored_game::StoredGame;
use crate::game::context::SEED_LIMIT;
use crate::game::game_id::GameId;

const GAMES_OF_VERSION_1: &str = "slidestar.game";
const TAB_OF_VERSION_2: &str = "slidestar.tab";

/// Some browsers hold both the record of version 1 and the games of version 2 that were split from it. They
/// have this copy of the record as it was at that time.
const ALREADY_SPLIT: &str = "slidestar.game.imported";

/// Version 1 held all games in one record.
#[derive(Serialize, Deserialize)]
struct Games {
    game: StoredGame,
    earlier: Vec<StoredGame>,
}

impl Record for Games {
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.game.is_sound() && self.earlier.iter().all(StoredGame::is_sound)
    }
}

impl Games {
    /// The game in play comes first. They had no ids, so each gets one from its puzzle.
    fn with_ids(self, time: u64) -> Vec<StoredGame> {
        let mut games: Vec<StoredGame> = Vec::new();
        for (place, mut game) in [self.game].into_iter().chain(self.earlier).enumerate() {
            let namesakes =
                games.iter().filter(|other| other.start == game.start && other.goal == game.goal).count();
            game.id =
                GameId(xxh3_64(format!("{} {} {namesakes}", game.start, game.goal).as_bytes()) % SEED_LIMIT);
            game.played_at = time.saturating_sub(place as u64);
            // Who made the moves was not recorded, so all that was kept then is kept now.
            game.handwork = place > 0 || !game.dealt || !game.pushes.is_empty();
            games.push(game);
        }
        games
    }
}

/// The database's key for what version 2 kept under `key`.
pub(super) fn present_key(key: &str) -> Option<String> {
    match key.strip_prefix("slidestar.")? {
        "picture" => Some(PHOTO.into()),
        name @ (PLAYER | DRAFTS) => Some(name.into()),
        name => name.strip_prefix("games.")?.parse::<u64>().ok().map(|id| format!("{GAMES}{id}")),
    }
}

/// The old records of one storage area.
#[derive(Default)]
pub(super) struct Migration {
    pub changes: Vec<Rc<Change>>,
    /// The keys and texts that may go once the database has the changes.
    pub sources: Vec<(String, String)>,
    /// In `sessionStorage`, where the tab was.
    pub tab: Option<Tab>,
    pub has_set_aside: bool,
}

impl Migration {
    pub fn of(storage: &impl Storage, time: u64) -> Self {
        let (mut migration, mut has_set_aside) = (Self::default(), false);
        let split = storage.read(ALREADY_SPLIT);
        for key in storage.keys() {
            let is_old =
                [GAMES_OF_VERSION_1, TAB_OF_VERSION_2].contains(&key.as_str()) || present_key(&key).is_some();
            let take = |text: &str| migration.take(&key, text, split.as_deref(), time);
            if is_old
                && let Some((text, ())) = read_or_set_aside(storage, &key, time, &mut has_set_aside, take)
            {
                migration.sources.push((key, text));
            }
        }
        migration.sources.extend(split.map(|text| (ALREADY_SPLIT.into(), text)));
        Self { has_set_aside, ..migration }
    }

    fn take(&mut self, key: &str, text: &str, split: Option<&str>, time: u64) -> Result<(), Unreadable> {
        if let Some(key) = present_key(key) {
            self.changes.push(Rc::new(match Item::parse(&key, text)? {
                Item::Game(game) => Change::adding(&game),
                Item::Player(player) => Change::of_player(&Player::default(), &player),
                Item::Photo(photo) => Change::Replace { key, text: photo.map(|photo| photo.to_json()) },
                Item::Drafts(drafts) => Change::Replace { key, text: Some(drafts.to_json()) },
            }));
        } else if key == TAB_OF_VERSION_2 {
            let tab = Tab::parse(text)?;
            self.add(&tab.game, None);
            self.tab = Some(tab);
        } else {
            let games = Games::parse(text)?.with_ids(time);
            self.tab.get_or_insert_with(|| Tab { game: games[0].clone(), drafts: None, follow: None });
            let split =
                split.and_then(|text| Games::parse(text).ok()).map_or(Vec::new(), |old| old.with_ids(time));
            for game in &games {
                let old = split.iter().find(|old| old.id == game.id);
                // One that has not changed may have been deleted since, and must not come back.
                if old.is_none_or(|old| {
                    *game != StoredGame { played_at: game.played_at, handwork: game.handwork, ..old.clone() }
                }) {
                    self.add(game, old);
                }
            }
        }
        Ok(())
    }

    /// Restoring the game gives it the fields of the present version.
    fn add(&mut self, game: &StoredGame, before: Option<&StoredGame>) {
        if let Some(game) = game.restore() {
            let seen = Vec::from_iter(before.map(StoredGame::line));
            self.changes.push(Change::Game { game: StoredGame::of(&game).into(), seen }.into());
        }
    }
}
