//! Keeps storage in step with the game, and never writes over what it cannot read.
//!
//! A game is saved twice: for its own tab, so that a reload is safe from other tabs, and for the next visit.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::EventTarget;

use super::storage::{Record, parse, to_json};
use super::{address, document, random_seed, window};
use crate::game::{Action, Game, Games, Picture, Player, SavedGames, Trouble};

/// Saving waits until the move that caused it has been drawn.
const DELAY_MILLISECONDS: u32 = 250;

fn read_games(text: &str) -> Option<Games> {
    parse::<SavedGames>(text)?.checked()
}

fn read_player(text: &str) -> Option<Player> {
    parse::<Player>(text)?.checked()
}

fn read_picture(text: &str) -> Option<Picture> {
    parse::<Picture>(text)?.checked()
}

/// The game that the page opens with.
pub(crate) fn load() -> Game {
    let mut trouble = None;
    let player = take(Record::PLAYER, read_player, &mut trouble).unwrap_or_default();
    let last_saved = take(Record::GAME, read_games, &mut trouble);
    let games = take(Record::TAB_GAME, read_games, &mut trouble).or(last_saved);
    let mut game = Game::new(player, games, address::read(), random_seed());
    game.apply(Action::SetPicture(take(Record::PICTURE, read_picture, &mut trouble).map(Rc::new)));
    game.apply(Action::Storage(trouble));
    game
}

fn take<T>(record: Record, read: fn(&str) -> Option<T>, trouble: &mut Option<Trouble>) -> Option<T> {
    let text = record.read()?;
    let value = read(&text);
    if value.is_none() {
        record.set_aside(&text);
        *trouble = Some(Trouble::SetAside);
    }
    value
}

thread_local! {
    static SAVER: OnceCell<Rc<Saver>> = const { OnceCell::new() };
}

struct Saver {
    dispatch: Box<dyn Fn(Action)>,
    unsaved: RefCell<Option<(Rc<Game>, Timeout)>>,
    saved: RefCell<Saved>,
}

/// What this tab has no need to write again.
struct Saved {
    games: String,
    player: Player,
    picture: Option<Rc<Picture>>,
}

/// Saves for as long as the page lasts. `dispatch` hears of trouble, and of what other tabs have saved.
pub(crate) fn start_saving(loaded: &Game, dispatch: impl Fn(Action) + 'static) {
    let (player, picture) = (loaded.player().clone(), loaded.picture().cloned());
    let saved = RefCell::new(Saved { games: String::new(), player, picture });
    let saver = Rc::new(Saver { dispatch: Box::new(dispatch), unsaved: RefCell::default(), saved });
    let listen = |target: &EventTarget, kind: &'static str, handle: fn(&Saver)| {
        let saver = saver.clone();
        EventListener::new(target, kind, move |_| handle(&saver)).forget();
    };
    listen(&window(), "pagehide", Saver::flush);
    // A phone may end a hidden page without another word.
    listen(&document(), "visibilitychange", Saver::flush);
    listen(&window(), "storage", Saver::recall_player);
    // A frozen tab hears no storage events.
    listen(&document(), "visibilitychange", Saver::recall_player);
    SAVER.with(|cell| drop(cell.set(saver)));
    save_soon(Rc::new(loaded.clone()));
}

pub(crate) fn save_soon(game: Rc<Game>) {
    let Some(saver) = SAVER.with(|cell| cell.get().cloned()) else { return };
    let flusher = saver.clone();
    let start_timer = || Timeout::new(DELAY_MILLISECONDS, move || flusher.flush());
    let timer = saver.unsaved.take().map_or_else(start_timer, |(_, timer)| timer);
    saver.unsaved.replace(Some((game, timer)));
}

impl Saver {
    fn flush(&self) {
        let Some((game, _)) = self.unsaved.take() else { return };
        let is_saved = self.save_games(&game) & self.save_player(&game) & self.save_picture(&game);
        if is_saved == (game.trouble() == Some(Trouble::CannotSave)) {
            (self.dispatch)(Action::Storage((!is_saved).then_some(Trouble::CannotSave)));
        }
    }

    fn save_games(&self, game: &Game) -> bool {
        let text = to_json(&game.saved_games());
        if text == self.saved.borrow().games {
            return true;
        }
        let foreign = Record::GAME.read().filter(|stored| *stored != self.saved.borrow().games);
        let is_saved = Record::TAB_GAME.write(Some(&text))
            & match foreign.as_deref().map(read_games) {
                Some(None) => false,
                other => {
                    let is_written = Record::GAME.write(Some(&text));
                    if let Some(games) = other.flatten().filter(|_| is_written) {
                        (self.dispatch)(Action::Keep(games));
                    }
                    is_written
                }
            };
        if is_saved {
            self.saved.borrow_mut().games = text;
        }
        is_saved
    }

    fn save_player(&self, game: &Game) -> bool {
        let mut saved = self.saved.borrow_mut();
        if saved.player != *game.player()
            && Record::PLAYER.read().is_none_or(|stored| read_player(&stored).is_some())
            && Record::PLAYER.write(Some(&to_json(game.player())))
        {
            saved.player = game.player().clone();
        }
        saved.player == *game.player()
    }

    fn save_picture(&self, game: &Game) -> bool {
        let mut saved = self.saved.borrow_mut();
        if saved.picture.as_ref() != game.picture()
            && Record::PICTURE.read().is_none_or(|stored| read_picture(&stored).is_some())
            && Record::PICTURE.write(game.picture().map(|picture| to_json(&**picture)).as_deref())
        {
            saved.picture = game.picture().cloned();
        }
        saved.picture.as_ref() == game.picture()
    }

    fn recall_player(&self) {
        let stored = Record::PLAYER.read().and_then(|text| read_player(&text));
        if let Some(player) = stored.filter(|player| *player != self.saved.borrow().player) {
            self.saved.borrow_mut().player = player.clone();
            (self.dispatch)(Action::Recall(player));
        }
    }
}
