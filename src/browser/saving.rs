//! Decides when the page is saved, and holds an action back until the stored games that it needs are at hand.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::sync::Once;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use web_sys::EventTarget;

use super::files::download;
use super::game_lock::{GameLock, has_locks};
use super::globals::{document, window};
use super::storage::{WebStorage, ask_to_persist};
use super::{clock, records};
use crate::game::saved::{Item, SavedAction, Saver, Snapshot, Wanted};
use crate::game::{Action, Page};

/// Saving waits until the move that caused it has been drawn.
const DELAY_MILLISECONDS: u32 = 250;

/// What holds the page's state.
pub(super) trait Owner {
    fn page(&self) -> Rc<Page>;
    /// Applies an action that has been let through.
    fn apply_now(self: Rc<Self>, action: Action);
    /// A reload must find the address as the page has it.
    fn show_address(&self);
}

/// Reads what the page needs to open. An embedded page gets a first visit's state, and no saver.
pub(super) async fn open(wanted: Wanted, is_embedded: bool) -> (Option<Saver<WebStorage>>, Snapshot) {
    let context = clock::context();
    let (local, session) = if is_embedded {
        (WebStorage::NONE, WebStorage::NONE)
    } else {
        (WebStorage::local(), WebStorage::session())
    };
    let (mut saver, mut exchange) = Saver::open(local, session, wanted, context);
    records::carry_out(&mut exchange, !is_embedded).await;
    let snapshot = saver.opened(exchange, context);
    ((!is_embedded).then_some(saver), snapshot)
}

pub(super) struct Saving {
    owner: Weak<dyn Owner>,
    saver: RefCell<Saver<WebStorage>>,
    lock: GameLock,
    /// The first of them waits for the database, and the others keep their order behind it.
    waiting: RefCell<VecDeque<Action>>,
    delay: RefCell<Option<Timeout>>,
    is_due: Cell<bool>,
    is_running: Cell<bool>,
    asking_to_persist: Once,
}

impl Saving {
    pub fn start(saver: Saver<WebStorage>, owner: Weak<dyn Owner>) -> Rc<Self> {
        let saving = Rc::new(Self {
            owner,
            saver: saver.into(),
            lock: GameLock::default(),
            waiting: RefCell::default(),
            delay: RefCell::default(),
            is_due: Cell::new(false),
            is_running: Cell::new(false),
            asking_to_persist: Once::new(),
        });
        let listen = |target: &EventTarget, kind: &'static str, handle: fn(&Rc<Self>)| {
            let saving = saving.clone();
            EventListener::new(target, kind, move |_| handle(&saving)).forget();
        };
        for kind in ["blur", "focus", "storage"] {
            listen(&window(), kind, Self::exchange);
        }
        listen(&window(), "pagehide", Self::leave);
        // A phone may end a hidden page without another word, and a frozen tab hears no storage events.
        listen(&document(), "visibilitychange", |saving| {
            if document().hidden() {
                saving.leave();
            }
            saving.exchange();
        });
        saving
    }

    /// Gives the action back if it can be applied at once.
    pub fn admit(self: &Rc<Self>, action: Action) -> Option<Action> {
        if !self.is_holding_back() && self.wanted_for(&action).is_none() {
            return Some(action);
        }
        self.waiting.borrow_mut().push_back(action);
        self.exchange();
        None
    }

    pub fn is_holding_back(&self) -> bool {
        !self.waiting.borrow().is_empty()
    }

    /// Is told of each change of the page.
    pub fn follow(self: &Rc<Self>, page: &Page) {
        let saving = self.clone();
        self.lock.hold(page.owned_game(), move || {
            saving.owner().apply_now(SavedAction::TakenOver.into());
            saving.exchange();
        });
        self.delay.borrow_mut().get_or_insert_with(|| {
            let saving = self.clone();
            Timeout::new(DELAY_MILLISECONDS, move || saving.exchange())
        });
    }

    fn owner(&self) -> Rc<dyn Owner> {
        self.owner.upgrade().expect("the runtime lasts as long as the page")
    }

    fn wanted_for(&self, action: &Action) -> Option<Wanted> {
        self.owner().page().wanted_for(action, clock::context().date)
    }

    fn leave(self: &Rc<Self>) {
        self.owner().show_address();
        self.saver.borrow_mut().leave(&self.owner().page().snapshot());
    }

    fn exchange(self: &Rc<Self>) {
        self.delay.take();
        self.is_due.set(true);
        if !self.is_running.replace(true) {
            let saving = self.clone();
            spawn_local(async move {
                while saving.is_due.take() || saving.is_holding_back() {
                    saving.exchange_once().await;
                }
                saving.is_running.set(false);
            });
        }
    }

    async fn exchange_once(&self) {
        let owner = self.owner();
        owner.show_address();
        let first = self.waiting.borrow().front().cloned();
        if let Some(Action::Saved(SavedAction::Import(Ok(file)))) = &first {
            self.saver.borrow_mut().import(file);
        }
        let wanted = first.as_ref().and_then(|action| self.wanted_for(action)).unwrap_or_default();
        let mut exchange = self.saver.borrow_mut().begin(&owner.page().snapshot(), wanted, clock::context());
        records::carry_out(&mut exchange, true).await;

        let (context, snapshot) = (clock::context(), owner.page().snapshot());
        for (number, file) in (1..).zip(exchange.take_exported_files()) {
            let part = if number > 1 { format!("-{number}") } else { String::new() };
            download(&format!("slidestar-{}{part}.json", context.date), &file);
        }
        let news = self.saver.borrow_mut().finish(exchange, &snapshot, context);
        if let Some(news) = news {
            // Without locks, the only sign that another tab has the game is that it has changed there.
            let is_in_play = |item: &Item| matches!(item, Item::Game(game) if game.id == snapshot.game.id);
            if first.is_none() && !has_locks() && news.items.iter().any(is_in_play) {
                owner.clone().apply_now(SavedAction::TakenOver.into());
            }
            owner.clone().apply_now(SavedAction::News(news.into()).into());
        }
        // Firefox puts the question to the player, so it waits until there is a played game to lose.
        if snapshot.library.find(|game| game.has_handwork).is_some() {
            self.asking_to_persist.call_once(ask_to_persist);
        }
        let mut is_fetched = first.is_some();
        while let Some(action) = self.next_ready(std::mem::take(&mut is_fetched)) {
            owner.clone().apply_now(action);
        }
    }

    fn next_ready(&self, is_fetched: bool) -> Option<Action> {
        self.waiting.borrow_mut().pop_front_if(|action| is_fetched || self.wanted_for(action).is_none())
    }
}
