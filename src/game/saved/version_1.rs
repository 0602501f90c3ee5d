//! The games of format version 1, which were one record. It is split into a record for each game, and then removed.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::games::store;
use super::record::{Record, Storage};
use super::stored_game::StoredGame;
use crate::game::context::SEED_LIMIT;
use crate::game::one_game::GameId;

pub(super) const KEY: &str = "slidestar.game";

/// Some browsers hold both the old record and the games that were split from it. They have this copy of the
/// record as it was at that time.
const ALREADY_SPLIT_KEY: &str = "slidestar.game.imported";

#[derive(Serialize, Deserialize)]
pub(super) struct Games {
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
    pub fn migrated(self, time: u64) -> Vec<StoredGame> {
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

/// Returns the games that there was no room for. The old record stays until there are none.
pub(super) fn migrate(storage: &impl Storage, time: u64) -> Vec<StoredGame> {
    let games_in = |key| Some(Games::read(storage, key).ok()??.migrated(time));
    let Some(mut games) = games_in(KEY) else { return Vec::new() };
    // These may have been deleted since, and must not come back.
    let already_split = games_in(ALREADY_SPLIT_KEY).unwrap_or_default();
    games.retain(|game| {
        let base = already_split.iter().find(|base| base.id == game.id);
        let is_unchanged = base.is_some_and(|base| {
            *game == StoredGame { played_at: game.played_at, handwork: game.handwork, ..base.clone() }
        });
        !is_unchanged && store(storage, base, game).is_err()
    });
    if games.is_empty() {
        storage.remove(KEY);
        storage.remove(ALREADY_SPLIT_KEY);
    }
    games
}
