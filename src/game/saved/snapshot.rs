//! The parts of the page that are stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::library::Library;
use super::player::Player;
use super::record::{Record, Unreadable};
use super::store::{DRAFTS, GAMES, PHOTO, PLAYER, key_of};
use super::stored_drafts::StoredDrafts;
use super::stored_game::StoredGame;
use crate::game::draft::Draft;
use crate::game::follow::Follow;
use crate::game::one_game::Game;
use crate::game::picture::Photo;
use crate::game::review::CheckForm;

/// All of the page that outlasts a reload.
pub(crate) struct Snapshot {
    pub game: Game,
    pub library: Library,
    pub player: Player,
    pub photo: Option<Rc<Photo>>,
    pub draft: Rc<Draft>,
    pub check_form: CheckForm,
    pub laboratory: Rc<str>,
    pub follow: Option<Follow>,
}

impl Snapshot {
    pub(super) fn drafts(&self) -> StoredDrafts {
        StoredDrafts::of(&self.draft, &self.check_form, &self.laboratory)
    }
}

/// What one record of the database holds.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Game(Rc<Game>),
    Player(Player),
    /// The photo on the tiles.
    Photo(Option<Rc<Photo>>),
    Drafts(Rc<StoredDrafts>),
}

impl Item {
    pub(super) fn parse(key: &str, text: &str) -> Result<Self, Unreadable> {
        match key {
            PLAYER => Player::parse(text).map(Self::Player),
            PHOTO => Photo::parse(text).map(|photo| Self::Photo(Some(photo.into()))),
            DRAFTS => StoredDrafts::parse(text).map(|drafts| Self::Drafts(drafts.into())),
            _ if key.starts_with(GAMES) => {
                let game = StoredGame::decode(text)?.restore().filter(|game| key_of(game.id) == key);
                game.map(|game| Self::Game(game.into())).ok_or(Unreadable)
            }
            _ => Err(Unreadable),
        }
    }
}

/// Where a tab is. It has copies of its game and drafts, since another tab may remove the shared ones.
#[derive(Serialize, Deserialize)]
pub(super) struct Tab {
    pub game: StoredGame,
    pub drafts: Option<StoredDrafts>,
    pub follow: Option<Follow>,
}

impl Record for Tab {
    const OLDEST_VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        self.game.is_sound()
    }
}
