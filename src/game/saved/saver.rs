//! Keeps one tab and the storage in step.
//!
//! A tab stores only what it has changed itself. So an idle or stale tab never undoes another's work.

use std::rc::Rc;

use super::backup::Imported;
use super::change::Change;
use super::exchange::{Exchange, News, Trouble, Wanted};
use super::journal::Journal;
use super::library::Library;
use super::migration::Migration;
use super::pictures;
use super::player::Player;
use super::record::{Record, Storage, read_or_set_aside};
use super::snapshot::{Item, Snapshot, Tab};
use super::store::{DRAFTS, PHOTO, PLAYER, Writes, key_of};
use super::stored_drafts::StoredDrafts;
use super::stored_game::StoredGame;
use crate::engine::Difficulty;
use crate::game::context::Context;
use crate::game::game_id::GameId;
use crate::game::one_game::Game;
use crate::game::picture::Photo;
use crate::game::play::Play;
use crate::game::shuffle::{Origin, Shuffle, usual_shape};
use crate::puzzle::{Goal, Rules};

const TAB: &str = "slidestar.place";

/// Writing it raises a `storage` event in the other tabs, for which IndexedDB has nothing.
const SIGNAL: &str = "slidestar.changed";

#[derive(Clone)]
pub(crate) struct Saver<S> {
    local: S,
    session: S,
    journal: Journal,
    /// Changes from old records and imported files. They need no journal, since those remain.
    inherited: Vec<Rc<Change>>,
    /// The old records of `local` and of `session`.
    old_records: [Vec<(String, String)>; 2],
    /// These are as the page had them when they were last noted or read. That tells whose a difference is.
    games: Vec<(Rc<Game>, Rc<StoredGame>)>,
    player: Player,
    photo: Option<Rc<Photo>>,
    drafts: Option<StoredDrafts>,
    known: Writes,
    has_set_aside: bool,
    trouble: Option<Trouble>,
}

impl<S: Storage> Saver<S> {
    /// The exchange reads what the page needs to open. Once it is over, it goes to `opened`.
    pub fn open(local: S, session: S, wanted: Wanted, context: Context) -> (Self, Exchange) {
        let (shared, own) = (Migration::of(&local, context.time), Migration::of(&session, context.time));
        let mut journal = Journal::new(context);
        let mut has_set_aside =
            journal.adopt(&local, context.time) | shared.has_set_aside | own.has_set_aside;
        let tab = read_or_set_aside(&session, TAB, context.time, &mut has_set_aside, Tab::decode);
        let saver = Self {
            local,
            session,
            journal,
            inherited: [shared.changes, own.changes].concat(),
            old_records: [shared.sources, own.sources],
            games: Vec::new(),
            player: Player::default(),
            photo: None,
            drafts: None,
            known: Writes::new(),
            has_set_aside,
            trouble: None,
        };
        let tab = tab.map(|(text, _)| text).or(own.tab.map(|tab| tab.to_json()));
        let exchange = Exchange { tab, ..saver.exchange(wanted, context) };
        (saver, exchange)
    }

    /// What the tab had before a reload, or else the game that was played last. A first visit gets a shuffle.
    pub fn opened(&mut self, mut exchange: Exchange, context: Context) -> Snapshot {
        let (tab, latest) = (exchange.found.tab.take(), exchange.found.latest);
        let (mut library, mut shared_drafts) = (Library::default(), None);
        for item in self.take(exchange, context).items {
            match item {
                Item::Game(game) => library.insert(game),
                Item::Drafts(drafts) => shared_drafts = Some(drafts),
                _ => {}
            }
        }
        let (own, drafts, follow) =
            tab.map_or((None, None, None), |tab| (Some(tab.game), tab.drafts, tab.follow));
        let stored = own.as_ref().map(|own| own.id).or(latest).and_then(|id| library.take(id));
        let game = stored.or_else(|| own?.restore()).unwrap_or_else(|| first_shuffle(context));
        let drafts = drafts.as_ref().filter(|drafts| drafts.is_sound()).or(shared_drafts.as_deref());
        let (draft, check_form, laboratory) = drafts.map(StoredDrafts::restore).unwrap_or_default();
        let (player, photo) = (self.player.clone(), self.photo.clone());
        let snapshot = Snapshot { game, library, player, photo, draft, check_form, laboratory, follow };
        // The page hears of any trouble with its first news.
        (self.drafts, self.trouble) = (Some(snapshot.drafts()), None);
        snapshot
    }

    pub fn import(&mut self, file: &Imported) {
        for item in file.0.iter() {
            if let Item::Game(game) = item {
                self.inherited.push(Change::adding(game).into());
            }
        }
    }

    /// Begins to store the tab's changes, and to read those of other tabs. One exchange runs at a time.
    pub fn begin(&mut self, snapshot: &Snapshot, wanted: Wanted, context: Context) -> Exchange {
        // A tab that cannot save has no use for more changes.
        if self.trouble != Some(Trouble::CannotSave) {
            self.has_set_aside |= self.journal.adopt(&self.local, context.time);
        }
        self.note(snapshot);
        let mut held = Vec::new();
        if wanted.is_export() {
            held.extend(self.games.iter().map(|(game, _)| Change::adding(game)));
            held.push(Change::of_player(&Player::default(), &self.player));
            held.extend([self.photo_change(), self.drafts_change()]);
        }
        // Help with one game counts for its namesakes, so they are kept at hand.
        let wanted = wanted.and_namesakes(snapshot.game.play.puzzle());
        Exchange { in_play: Some(snapshot.game.id), held, ..self.exchange(wanted, context) }
    }

    /// The page must take over the news at once.
    pub fn finish(&mut self, exchange: Exchange, snapshot: &Snapshot, context: Context) -> Option<News> {
        self.note(snapshot);
        let trouble = self.trouble;
        Some(self.take(exchange, context))
            .filter(|news| !news.items.is_empty() || news.list.is_some() || news.trouble != trouble)
    }

    /// Stores at once all that a reload needs, since the page may end without another word.
    pub fn leave(&mut self, snapshot: &Snapshot) {
        self.note(snapshot);
        self.journal.write(&self.local);
        let tab = Tab {
            game: StoredGame::of(&snapshot.game),
            drafts: self.drafts.clone(),
            follow: snapshot.follow,
        };
        // Without this record, a reload still finds the game through the browser's history.
        let _ = self.session.write(TAB, &pictures::take_out(&tab.to_json()).0);
    }

    fn exchange(&self, wanted: Wanted, context: Context) -> Exchange {
        let changes = [&self.inherited[..], &self.journal.changes].concat();
        Exchange { changes, wanted, known: self.known.clone(), time: context.time, ..Exchange::default() }
    }

    /// Adds to the journal what the page has changed since the last time.
    fn note(&mut self, snapshot: &Snapshot) {
        let mut before = std::mem::take(&mut self.games);
        for game in snapshot.library.at_hand().iter().chain([&Rc::new(snapshot.game.clone())]) {
            let base =
                before.iter().position(|(old, _)| old.id == game.id).map(|place| before.swap_remove(place));
            let stored = match &base {
                Some((old, stored)) if Rc::ptr_eq(old, game) => stored.clone(),
                _ => Rc::new(StoredGame::of(game)),
            };
            if base.as_ref().is_none_or(|(_, old)| *old != stored) {
                self.know(key_of(game.id), Some(stored.to_json()));
                self.journal.add(Change::Game {
                    game: stored.clone(),
                    seen: Vec::from_iter(base.map(|(_, old)| old.line())),
                });
            }
            self.games.push((game.clone(), stored));
        }
        for (_, dropped) in before {
            self.know(key_of(dropped.id), None);
            self.journal.add(Change::Delete { id: dropped.id, seen: vec![dropped.line()] });
        }
        if snapshot.player != self.player {
            self.journal.add(Change::of_player(&self.player, &snapshot.player));
            self.player = snapshot.player.clone();
            self.know(PLAYER.into(), Some(self.player.to_json()));
        }
        if snapshot.photo != self.photo {
            self.photo = snapshot.photo.clone();
            self.know(PHOTO.into(), self.photo.as_ref().map(|photo| photo.to_json()));
            self.journal.add(self.photo_change());
        }
        let drafts = Some(snapshot.drafts());
        if drafts != self.drafts {
            self.drafts = drafts;
            self.journal.add(self.drafts_change());
        }
    }

    fn know(&mut self, key: String, text: Option<String>) {
        self.known.insert(key, text.map(|text| pictures::take_out(&text).0));
    }

    fn photo_change(&self) -> Change {
        Change::Replace { key: PHOTO.into(), text: self.photo.as_ref().map(|photo| photo.to_json()) }
    }

    fn drafts_change(&self) -> Change {
        Change::Replace { key: DRAFTS.into(), text: self.drafts.as_ref().map(Record::to_json) }
    }

    fn take(&mut self, Exchange { changes, known, found, .. }: Exchange, context: Context) -> News {
        if found.is_stored {
            let inherited =
                self.inherited.iter().zip(&changes).take_while(|(ours, made)| Rc::ptr_eq(ours, made)).count();
            self.inherited.drain(..inherited);
            self.journal.strike(&changes[inherited..], &self.local);
            for (storage, records) in [&self.local, &self.session].into_iter().zip(&mut self.old_records) {
                records.drain(..).for_each(|(key, text)| storage.remove_if_unchanged(&key, &text));
            }
        }
        if found.has_written {
            // A tab that misses the signal looks again when it gets the focus.
            let _ = self.local.write(SIGNAL, &context.seed.to_string());
        }
        let mut items = Vec::new();
        for (key, text, item) in found.fresh {
            // What the page has changed in the meantime waits for the next exchange.
            if self.known.get(&key) != known.get(&key) {
                continue;
            }
            match &item {
                Item::Game(game) => {
                    self.games.retain(|(old, _)| old.id != game.id);
                    self.games.push((game.clone(), StoredGame::of(game).into()));
                }
                Item::Player(player) => self.player = player.clone(),
                Item::Photo(photo) => self.photo = photo.clone(),
                Item::Drafts(_) => {}
            }
            self.known.insert(key, text);
            items.push(item);
        }
        self.has_set_aside |= found.has_set_aside;
        self.trouble = if found.is_stored {
            self.has_set_aside.then_some(Trouble::SetAside)
        } else {
            Some(Trouble::CannotSave)
        };
        News { items, list: found.list, trouble: self.trouble }
    }
}

fn first_shuffle(context: Context) -> Game {
    let mut shuffle = Shuffle::by_chance(usual_shape(), &Goal::default(), Difficulty::Random, context.seed);
    let play = Play::toward(Rules::default(), shuffle.draw(), &shuffle.goal);
    // The page's address is opened with the same context, and its game must get another id.
    let id = GameId(context.seed ^ 1);
    Game { played_at: context.time, ..Game::new(id, Origin::Shuffle(Some(shuffle.deal)), play) }
}
