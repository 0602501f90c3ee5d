//! Keeps one tab and the storage in step.
//!
//! A tab writes only what it has changed itself, merged into what is stored by then. So an idle or stale
//! tab never undoes another's work, whenever it saves or closes.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::games::{Changes, StoredGames, key_of, stored_ids};
use super::library::Library;
use super::player::Player;
use super::record::{Record, Refused, Storage};
use super::stored_drafts::StoredDrafts;
use super::stored_game::StoredGame;
use super::version_1;
use crate::engine::Difficulty;
use crate::game::context::Context;
use crate::game::draft::Draft;
use crate::game::explore::{Bookmark, KeptRaceSet};
use crate::game::follow::Follow;
use crate::game::one_game::{Game, GameId};
use crate::game::picture::Photo;
use crate::game::play::Play;
use crate::game::review::CheckForm;
use crate::game::shuffle::{Origin, Shuffle, usual_shape};
use crate::puzzle::{Goal, Rules};

pub(super) const PLAYER: &str = "slidestar.player";
pub(super) const PICTURE: &str = "slidestar.picture";
pub(super) const DRAFTS: &str = "slidestar.drafts";
const TAB: &str = "slidestar.tab";

/// All of the page that outlasts a reload.
pub(crate) struct Snapshot {
    pub game: Game,
    pub library: Library,
    pub player: Player,
    pub photo: Option<Rc<Photo>>,
    pub draft: Rc<Draft>,
    pub check_form: CheckForm,
    pub race_set: KeptRaceSet,
    pub follow: Option<Follow>,
    pub bookmark: Option<Bookmark>,
}

/// What the page has to take over after a save.
#[derive(Clone, Debug)]
pub(crate) struct News {
    pub games: Vec<Rc<Game>>,
    pub removed: Vec<GameId>,
    pub player: Option<Player>,
    pub trouble: Option<Trouble>,
}

/// Why the page cannot vouch for what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    CannotSave,
    SetAside,
}

/// Where a tab is. It has a copy of its game, since another tab may delete the shared one.
#[derive(Serialize, Deserialize)]
struct Tab {
    game: StoredGame,
    follow: Option<Follow>,
    bookmark: Option<Bookmark>,
}

impl Record for Tab {
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        self.game.is_sound()
    }
}

pub(crate) struct Saver<S> {
    /// All tabs and later visits read it.
    shared: S,
    /// It ends with the tab.
    private: S,
    games: StoredGames,
    /// These are as they were last saved or read.
    player: Player,
    photo: Option<Rc<Photo>>,
    drafts: StoredDrafts,
    has_set_aside: bool,
    trouble: Option<Trouble>,
}

impl<S: Storage> Saver<S> {
    /// Reads what the tab had before a reload, or else the game that was played last. A first visit gets a shuffle.
    pub fn open(shared: S, private: S, context: Context) -> (Self, Snapshot) {
        let has_set_aside =
            set_aside_unreadable(&shared, context.time) | set_aside_unreadable(&private, context.time);
        let unsaved = version_1::migrate(&shared, context.time);
        let (mut games, mut stored) = (StoredGames::default(), Changes::default());
        games.look(&shared, None, &mut stored);
        stored.games.extend(unsaved.iter().filter_map(StoredGame::restore).map(Rc::new));

        let tab = Tab::read(&private, TAB).ok().flatten().or_else(|| tab_of_version_1(&private));
        let (follow, bookmark) = tab.as_ref().map_or((None, None), |tab| (tab.follow, tab.bookmark));
        let game = game_to_open(tab.and_then(|tab| tab.game.restore()), &stored.games)
            .unwrap_or_else(|| first_shuffle(context));
        let mut library = Library::default();
        stored.games.into_iter().filter(|other| other.id != game.id).for_each(|other| library.insert(other));

        let player = Player::read(&shared, PLAYER).ok().flatten().unwrap_or_default();
        let photo = Photo::read(&shared, PICTURE).ok().flatten().map(Rc::new);
        let stored_drafts =
            [&private, &shared].into_iter().find_map(|storage| StoredDrafts::read(storage, DRAFTS).ok()?);
        let (draft, check_form, race_set) = stored_drafts.map(|stored| stored.restore()).unwrap_or_default();
        let saver = Self {
            shared,
            private,
            games,
            player: player.clone(),
            photo: photo.clone(),
            drafts: StoredDrafts::of(&draft, &check_form, &race_set),
            has_set_aside,
            trouble: None,
        };
        (saver, Snapshot { game, library, player, photo, draft, check_form, race_set, follow, bookmark })
    }

    /// Stores this tab's changes. The page must take over the news before the next save.
    pub fn save(&mut self, snapshot: Snapshot) -> Option<News> {
        self.exchange(snapshot, false)
    }

    /// Also reads all that other tabs have stored.
    pub fn refresh(&mut self, snapshot: Snapshot) -> Option<News> {
        self.exchange(snapshot, true)
    }

    fn exchange(&mut self, snapshot: Snapshot, is_refresh: bool) -> Option<News> {
        let Snapshot { game, library, player, photo, draft, check_form, race_set, follow, bookmark } =
            snapshot;
        let tab = Tab { game: StoredGame::of(&game), follow, bookmark };
        let mut changes = Changes::default();
        self.games.save(&self.shared, &[&[Rc::new(game)], library.all()].concat(), &mut changes);
        // A game that could not be saved must not be replaced by its older, stored copy.
        if is_refresh && !changes.is_refused {
            self.games.look(&self.shared, Some(tab.game.id), &mut changes);
        }
        let mut fair_player = player.clone();
        for &shape in &changes.false_bests {
            fair_player.bests.revert(shape, &self.player.bests);
        }
        let outcomes = [
            tab.write(&self.private, TAB),
            self.save_player(&fair_player),
            self.save_photo(photo),
            self.save_drafts(StoredDrafts::of(&draft, &check_form, &race_set)),
        ];
        let trouble = if changes.is_refused || outcomes.iter().any(Result::is_err) {
            Some(Trouble::CannotSave)
        } else {
            self.has_set_aside.then_some(Trouble::SetAside)
        };
        let player = (outcomes[1].is_ok() && self.player != player).then(|| self.player.clone());
        let Changes { games, removed, .. } = changes;
        let has_news =
            trouble != self.trouble || player.is_some() || !games.is_empty() || !removed.is_empty();
        self.trouble = trouble;
        has_news.then_some(News { games, removed, player, trouble })
    }

    fn save_player(&mut self, ours: &Player) -> Result<(), Refused> {
        let theirs = Player::read(&self.shared, PLAYER).ok().flatten();
        let merged = theirs.map_or_else(|| ours.clone(), |theirs| ours.merged(&self.player, theirs));
        if *ours != self.player {
            merged.write(&self.shared, PLAYER)?;
        }
        self.player = merged;
        Ok(())
    }

    fn save_photo(&mut self, photo: Option<Rc<Photo>>) -> Result<(), Refused> {
        match &photo {
            _ if photo == self.photo => {}
            Some(photo) => photo.write(&self.shared, PICTURE)?,
            None => self.shared.remove(PICTURE),
        }
        self.photo = photo;
        Ok(())
    }

    /// They are stored for the tab, so that a reload is safe from other tabs, and for the next visit.
    fn save_drafts(&mut self, drafts: StoredDrafts) -> Result<(), Refused> {
        if drafts != self.drafts {
            drafts.write(&self.private, DRAFTS)?;
            drafts.write(&self.shared, DRAFTS)?;
            self.drafts = drafts;
        }
        Ok(())
    }
}

fn set_aside_unreadable(storage: &impl Storage, time: u64) -> bool {
    let mut found = version_1::Games::set_aside_if_unreadable(storage, version_1::KEY, time);
    found |= Player::set_aside_if_unreadable(storage, PLAYER, time);
    found |= Photo::set_aside_if_unreadable(storage, PICTURE, time);
    found |= StoredDrafts::set_aside_if_unreadable(storage, DRAFTS, time);
    found |= Tab::set_aside_if_unreadable(storage, TAB, time);
    for id in stored_ids(storage) {
        found |= StoredGame::set_aside_if_unreadable(storage, &key_of(id), time);
    }
    found
}

/// A tab of version 1 that is reloaded goes on with its game. Its copy counts as older than the shared one.
fn tab_of_version_1(private: &impl Storage) -> Option<Tab> {
    let games = version_1::Games::read(private, version_1::KEY).ok()??;
    Some(Tab { game: games.migrated(0).into_iter().next()?, follow: None, bookmark: None })
}

/// The shared copy of the tab's `own` game is the later one, unless the browser refused to store it.
fn game_to_open(own: Option<Game>, stored: &[Rc<Game>]) -> Option<Game> {
    let copies =
        stored.iter().map(Rc::as_ref).filter(|game| own.as_ref().is_none_or(|own| own.id == game.id));
    own.iter().chain(copies).max_by_key(|game| game.played_at).cloned()
}

fn first_shuffle(context: Context) -> Game {
    let mut shuffle = Shuffle::by_chance(usual_shape(), &Goal::default(), Difficulty::Random, context.seed);
    let play = Play::toward(Rules::default(), shuffle.draw(), &shuffle.goal);
    // The page's address is opened with the same context, and its game must get another id.
    let id = GameId(context.seed ^ 1);
    Game { played_at: context.time, ..Game::new(id, Origin::Shuffle(Some(shuffle.deal)), play) }
}
