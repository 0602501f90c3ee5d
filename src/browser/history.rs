//! The browser's history. Each screen and each dialog gets an entry, so Back goes back one step.
//!
//! Entries are only ever added after a visitor's own action. Chrome's Back button skips those that a page adds in
//! answer to Back, so one entry that is put back again and again would not do.

use std::cell::{Cell, RefCell};

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::address::{link, with_fragment};
use super::globals::window;
use crate::game::link::Link;
use crate::game::{Action, Address, GameId, Page, Screen};

/// What an entry holds beside its address and its game.
#[derive(Clone, Copy, Default, PartialEq)]
struct Entry {
    /// There is none until the page has seen where a link leads.
    screen: Option<Screen>,
    /// It was added for a dialog, over the entry of the same screen.
    is_cover: bool,
    /// How many entries the page has added on the way to it.
    depth: u32,
}

#[derive(Default)]
pub(super) struct History {
    entry: Cell<Entry>,
    /// Whether the browser has just come to this entry, which then takes whatever screen results.
    has_arrived: Cell<bool>,
    /// The entry is no longer this page's to write.
    is_abandoned: Cell<bool>,
    shown: RefCell<Option<(Address, Entry)>>,
}

/// Takes the step that the Back button would, if that stays on the site. Returns whether it does.
pub(crate) fn go_back() -> bool {
    present().1.depth > 0 && window().history().and_then(|history| history.back()).is_ok()
}

/// The present entry and its game. One that a link has just made has no game yet.
fn present() -> (Option<GameId>, Entry) {
    let state = window().history().and_then(|history| history.state()).unwrap_or_default();
    let fields: Array = state.clone().dyn_into().unwrap_or_else(|_| Array::of1(&state));
    let [game, screen, is_cover, depth] = [0, 1, 2, 3].map(|index| fields.get(index).as_f64());
    let screen =
        screen.filter(|_| depth.is_some()).and_then(|screen| Screen::ALL.get(screen as usize).copied());
    let entry = Entry { screen, is_cover: is_cover == Some(1.0), depth: depth.unwrap_or_default() as u32 };
    (game.map(|id| GameId(id as u64)), entry)
}

impl History {
    /// What the present entry asks for, and the game that was in play there.
    pub fn arrive(&self) -> (Link, Option<GameId>) {
        let ((game, entry), link) = (present(), link());
        self.entry.set(entry);
        self.has_arrived.set(true);
        self.shown.take();
        (Link { screen: entry.screen.or(link.screen), ..link }, game)
    }

    /// What it means that the browser has gone to another entry.
    ///
    /// A cover stays when a button closes its dialog, because going back takes effect only later, and could then
    /// undo a link. So Back from a cover with nothing open takes a second step.
    pub fn travel(&self, page: &Page) -> Option<Action> {
        let (left, (link, game)) = (self.entry.get(), self.arrive());
        let entry = self.entry.get();
        let is_uncovered = left.is_cover && entry.screen == left.screen && entry.depth + 1 == left.depth;
        match entry.screen {
            _ if is_uncovered && page.dialog().is_some() => Some(Action::Close),
            _ if is_uncovered && game == Some(page.game().id) => {
                self.show(page.address());
                _ = window().history().and_then(|history| history.back());
                None
            }
            Some(screen) if !screen.shows_game() => Some(screen.into()),
            _ => Some(Action::OpenLink(link, game)),
        }
    }

    /// Adds an entry if the page has gone on to another screen, or has opened a dialog.
    pub fn follow(&self, page: &Page) {
        let (old, screen, is_cover) = (self.entry.get(), Some(page.screen()), page.dialog().is_some());
        if self.has_arrived.take() {
            self.entry.set(Entry { screen, ..old });
        } else if old.is_cover && old.screen != screen {
            self.entry.set(Entry { screen, is_cover, ..old });
        } else if old.screen != screen || is_cover && !old.is_cover {
            let entry = Entry { screen, is_cover, depth: old.depth + 1 };
            let is_added = self.write(page.address(), entry, web_sys::History::push_state_with_url);
            self.entry.set(if is_added { entry } else { Entry { screen, ..old } });
        }
    }

    /// Changes the present entry. That raises no event, and adds no step for the Back button.
    pub fn show(&self, address: Address) {
        let entry = self.entry.get();
        if self.shown.borrow().as_ref().is_none_or(|shown| (&shown.0, shown.1) != (&address, entry)) {
            self.write(address, entry, web_sys::History::replace_state_with_url);
        }
    }

    /// Saving on the way out must not undo the link that the page is leaving for.
    pub fn abandon(&self) {
        self.is_abandoned.set(true);
    }

    /// Safari refuses when this comes too often. The game does not depend on it.
    fn write(
        &self,
        address: Address,
        entry: Entry,
        put: fn(&web_sys::History, &JsValue, &str, Option<&str>) -> Result<(), JsValue>,
    ) -> bool {
        let screen = f64::from(entry.screen.unwrap_or_default() as u8);
        let fields =
            [address.game.0 as f64, screen, f64::from(u8::from(entry.is_cover)), f64::from(entry.depth)];
        let state: Array = fields.into_iter().map(JsValue::from).collect();
        let url = address.fragment.as_deref().map(with_fragment);
        self.shown.replace(Some((address, entry)));
        !self.is_abandoned.get()
            && window().history().and_then(|history| put(&history, &state, "", url.as_deref())).is_ok()
    }
}
