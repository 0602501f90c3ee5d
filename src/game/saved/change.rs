//! One thing that a tab has done to the stored data.
//!
//! A change tells what the tab knew when it made it. So it can be made late, twice or by another tab, and still
//! undoes nobody's work.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::library::Worth;
use super::player::Player;
use super::record::{Record, Refused};
use super::store::{PLAYER, Store, Transaction, key_of};
use super::stored_game::{Line, StoredGame};
use crate::game::context::SEED_LIMIT;
use crate::game::game_id::GameId;
use crate::game::one_game::Game;

/// Of the games that nobody has played or entered, the store keeps this many of each worth.
const MOST_UNPLAYED: usize = 5;

/// `seen` holds the lines that the tab knew of, and so may play over or delete.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Change {
    Game { game: Rc<StoredGame>, seen: Vec<Line> },
    Delete { id: GameId, seen: Vec<Line> },
    Player { before: Box<Player>, after: Box<Player> },
    Replace { key: String, text: Option<String> },
}

impl Change {
    /// A game that comes from a file or from an earlier release.
    pub fn adding(game: &Game) -> Self {
        Self::Game { game: StoredGame::of(game).into(), seen: Vec::new() }
    }

    pub fn of_player(before: &Player, after: &Player) -> Self {
        let (mut before, mut after) = (Box::new(before.clone()), Box::new(after.clone()));
        before.results.trim_alike(&mut after.results);
        after.ledger = after.ledger.beyond(&std::mem::take(&mut before.ledger));
        Self::Player { before, after }
    }

    /// Takes the place of an `earlier` change, if this one makes it needless. Returns whether it did.
    pub fn absorb(&mut self, earlier: &Self) -> bool {
        let (id, seen) = match (self, earlier) {
            (Self::Replace { key, .. }, Self::Replace { key: other, .. }) => return key == other,
            (Self::Game { game, seen }, _) => (game.id, seen),
            (Self::Delete { id, seen }, _) => (*id, seen),
            _ => return false,
        };
        let Self::Game { game, seen: seen_before } = earlier else { return false };
        let is_needless = game.id == id && seen.contains(&game.line());
        if is_needless {
            seen.extend(seen_before);
            seen.dedup();
        }
        is_needless
    }

    pub async fn make(&self, store: &mut Store<'_, impl Transaction>) -> Result<(), Refused> {
        match self {
            Self::Game { game, seen } => {
                let stored = store.decode(&key_of(game.id)).await?;
                let (chosen, other) =
                    stored.map_or_else(|| ((**game).clone(), None), |stored| reconcile(game, seen, &stored));
                if let Some(other) = other
                    && store.get(&key_of(other.id)).await?.is_none()
                {
                    store.put(&key_of(other.id), Some(&other.to_json())).await?;
                }
                store.put(&key_of(game.id), Some(&chosen.to_json())).await?;
                for name in [Worth::Nothing, Worth::Seen].map(Worth::name) {
                    if game.names.contains(&name) {
                        let unplayed = store.games_named(&[name]).await?;
                        for id in unplayed.into_iter().filter(|&id| id != game.id).skip(MOST_UNPLAYED - 1) {
                            store.put(&key_of(id), None).await?;
                        }
                    }
                }
            }
            Self::Delete { id, seen } => {
                let stored = store.decode::<StoredGame>(&key_of(*id)).await?;
                if stored.is_some_and(|stored| seen.contains(&stored.line())) {
                    store.put(&key_of(*id), None).await?;
                }
            }
            Self::Player { before, after } => {
                let stored = store.decode(PLAYER).await?.unwrap_or_default();
                store.put(PLAYER, Some(&after.merged(before, stored).to_json())).await?;
            }
            Self::Replace { key, text } => store.put(key, text.as_deref()).await?,
        }
        Ok(())
    }
}

/// Chooses one copy of a game, whole. If each has moves that the other never knew, as after play on two
/// devices, the earlier becomes a game of its own. Time and help count in any case.
fn reconcile(ours: &StoredGame, seen: &[Line], stored: &StoredGame) -> (StoredGame, Option<StoredGame>) {
    let (earlier, later) = if ours.played_at < stored.played_at { (ours, stored) } else { (stored, ours) };
    let line = ours.line();
    // Undo and Redo alone make no new way.
    let is_as_before =
        |seen: &Line| *seen == line || seen.moves == line.moves && ours.pushes != stored.pushes;
    let has_not_moved = !seen.is_empty() && seen.iter().all(is_as_before);
    let (chosen, other) = if seen.contains(&stored.line()) {
        (ours, None)
    } else if has_not_moved {
        (stored, None)
    } else if later.goes_on_from(earlier) || !earlier.handwork {
        (later, None)
    } else if earlier.goes_on_from(later) {
        (earlier, None)
    } else {
        // The id follows from the moves, so that the same change made twice adds one game.
        (
            later,
            Some(StoredGame {
                id: GameId((earlier.id.0 ^ earlier.line().moves) % SEED_LIMIT),
                ..earlier.clone()
            }),
        )
    };
    let mut chosen = StoredGame {
        milliseconds: ours.milliseconds.max(stored.milliseconds),
        helped: ours.helped || stored.helped,
        finished: ours.finished || stored.finished,
        ..chosen.clone()
    };
    if !chosen.handwork && (ours.handwork || stored.handwork) {
        chosen.handwork = true;
        chosen.names.iter_mut().take(1).for_each(|worth| *worth = Worth::Handwork.name());
    }
    let other = other.map(|other| StoredGame { helped: chosen.helped, finished: chosen.finished, ..other });
    (chosen, other)
}
