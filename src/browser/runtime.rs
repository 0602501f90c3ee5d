//! Holds the page's state. After each action it brings the worker, the address, the storage and the views up to date.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Once;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::EventTarget;

use super::assistant::Assistant;
use super::globals::{document, window};
use super::history::History;
use super::rendering::Rendering;
use super::scanner::Scanner;
use super::solver::Solver;
use super::storage::{WebStorage, ask_to_persist};
use super::{address, clock};
use crate::game::job::Reply;
use crate::game::play::PlayAction;
use crate::game::route::RouteAction;
use crate::game::saved::{News, SavedAction, Saver};
use crate::game::{Action, Page};
use crate::workers::device::{self, has_mouse};

/// Saving waits until the move that caused it has been drawn.
const SAVE_DELAY_MILLISECONDS: u32 = 250;

/// It lasts as long as the page.
pub(crate) struct Runtime {
    page: RefCell<Rc<Page>>,
    solver: Solver,
    assistants: Vec<Assistant>,
    scanner: Scanner,
    saver: RefCell<Saver<WebStorage>>,
    pending_save: RefCell<Option<Timeout>>,
    asking_to_persist: Once,
    history: History,
    /// A link to a board leaves only the game's id to be written, and browsers do that slowly.
    address_waits_for_save: Cell<bool>,
    rendering: Rc<Rendering>,
    is_handheld: bool,
    /// An embedded page leaves the storage and the browser's history alone.
    pub is_embedded: bool,
}

impl Runtime {
    pub fn start() -> Rc<Self> {
        let context = clock::context();
        let history = History::default();
        let (link, game) = history.arrive();
        let is_embedded = link.embed;
        let (saver, saved) = match is_embedded {
            true => Saver::open(WebStorage::NONE, WebStorage::NONE, context),
            false => Saver::open(WebStorage::local(), WebStorage::session(), context),
        };
        let page = Page::open(saved, link, game, context);
        let runtime = Rc::new_cyclic(|runtime: &Weak<Self>| {
            let runtime = runtime.clone();
            let report = move |action| runtime.upgrade().map_or((), |runtime| runtime.apply(action));
            Self {
                page: RefCell::new(Rc::new(page)),
                solver: Solver::new(device::worker_name(), report.clone()),
                assistants: (0..device::assistants()).map(|_| Assistant::new(report.clone())).collect(),
                scanner: Scanner::new(report),
                saver: RefCell::new(saver),
                pending_save: RefCell::default(),
                asking_to_persist: Once::new(),
                history,
                address_waits_for_save: Cell::new(false),
                rendering: Rc::default(),
                is_handheld: !has_mouse(),
                is_embedded,
            }
        });
        // This also follows every change of fragment, and unlike `hashchange` it is not queued.
        runtime.listen(&window(), "popstate", Self::open_address);
        if !is_embedded {
            runtime.listen(&window(), "pagehide", Self::save);
            runtime.listen(&window(), "blur", Self::save);
            runtime.listen(&window(), "storage", Self::refresh);
            // A phone may end a hidden page without another word, and a frozen tab hears no storage events.
            runtime.listen(&document(), "visibilitychange", Self::refresh);
        }
        runtime.follow_page();
        runtime
    }

    pub fn page(&self) -> Rc<Page> {
        self.page.borrow().clone()
    }

    /// Has `render` called after each change. Only the first call counts.
    pub fn on_change(&self, render: impl Fn() + 'static) {
        self.rendering.page.get_or_init(|| Box::new(render));
    }

    /// Likewise, for a change that the board is to show before the rest does.
    pub fn on_board_change(&self, render: impl Fn() + 'static) {
        self.rendering.board.get_or_init(|| Box::new(render));
    }

    pub fn apply(self: &Rc<Self>, action: Action) {
        if self.page.borrow().is_unchanged_by(&action) {
            return;
        }
        let is_about_search =
            matches!(action, Action::Route(RouteAction::Solve) | Action::Reply(_, Reply::Progress(_)));
        let is_gesture = matches!(action, Action::Play(PlayAction::Press(_) | PlayAction::Swipe { .. }));
        self.address_waits_for_save.update(|waits| match &action {
            Action::OpenLink(link, _) => link.board.is_some(),
            Action::Route(RouteAction::Solve) | Action::Reply(..) => waits,
            _ => false,
        });
        Rc::make_mut(&mut self.page.borrow_mut()).apply(action, clock::context());
        self.follow_page();
        let page = self.page();
        let game = page.game();
        let shows_search_card = game.search_stage().is_some() && game.route().is_none();
        if is_gesture && self.is_handheld {
            // A slow processor would keep the tile waiting for the cards that come and go with the move.
            self.rendering.board_first();
        } else if is_about_search && (shows_search_card || self.rendering.is_behind()) {
            // A quick route would have to wait for a search card that nobody has time to read.
            self.rendering.soon();
        } else {
            self.rendering.now();
        }
    }

    fn follow_page(self: &Rc<Self>) {
        let page = self.page();
        if !self.is_embedded {
            self.record(&page);
        }
        self.solver.work_on(&page.jobs());
        for (view, assistant) in (1..).zip(&self.assistants) {
            assistant.work_on(page.assistant_job(view));
        }
        self.scanner.work_on(page.scan_job());
    }

    /// In the address now, and in the storage soon.
    fn record(self: &Rc<Self>, page: &Page) {
        self.history.follow(page);
        if !self.address_waits_for_save.get() {
            self.show_address();
        }
        self.pending_save.borrow_mut().get_or_insert_with(|| {
            let runtime = self.clone();
            Timeout::new(SAVE_DELAY_MILLISECONDS, move || runtime.save())
        });
    }

    fn show_address(&self) {
        self.history.show(self.page().address());
    }

    fn listen(self: &Rc<Self>, target: &EventTarget, kind: &'static str, handle: fn(&Rc<Self>)) {
        let runtime = self.clone();
        EventListener::new(target, kind, move |_| handle(&runtime)).forget();
    }

    fn open_address(self: &Rc<Self>) {
        if address::link().embed != self.is_embedded {
            // Which storage the page has was settled when it started.
            self.history.abandon();
            address::reload();
        } else if let Some(action) = self.history.travel(&self.page()) {
            self.apply(action);
        }
    }

    fn save(self: &Rc<Self>) {
        if self.pending_save.take().is_some() {
            self.show_address();
            let news = self.saver.borrow_mut().save(self.page().snapshot());
            self.take(news);
            // Firefox puts the question to the player, so it waits until there is a played game to lose.
            if self.page().library().listed().any(|game| game.has_handwork) {
                self.asking_to_persist.call_once(ask_to_persist);
            }
        }
    }

    fn refresh(self: &Rc<Self>) {
        self.pending_save.take();
        self.show_address();
        let news = self.saver.borrow_mut().refresh(self.page().snapshot());
        self.take(news);
    }

    fn take(self: &Rc<Self>, news: Option<News>) {
        if let Some(news) = news {
            self.apply(SavedAction::News(Box::new(news)).into());
        }
    }
}
