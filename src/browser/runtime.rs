//! Holds the page's state. After each action it brings the worker, the address, the storage and the views up to date.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use web_sys::EventTarget;

use super::assistant::Assistant;
use super::globals::window;
use super::history::History;
use super::rendering::Rendering;
use super::saving::{self, Owner, Saving};
use super::scanner::Scanner;
use super::senses::feel_move;
use super::solver::Solver;
use super::watcher::Watcher;
use super::{address, clock};
use crate::game::job::Reply;
use crate::game::play::PlayAction;
use crate::game::route::RouteAction;
use crate::game::saved::Wanted;
use crate::game::{Action, Page};
use crate::workers::device::{self, has_mouse};

/// It lasts as long as the page.
pub(crate) struct Runtime {
    page: RefCell<Rc<Page>>,
    solver: Solver,
    assistants: Vec<Assistant>,
    scanner: Scanner,
    watcher: Watcher,
    /// An embedded page has none.
    saving: Option<Rc<Saving>>,
    history: History,
    /// A link to a board leaves only the game's id to be written, and browsers do that slowly.
    address_waits_for_save: Cell<bool>,
    rendering: Rc<Rendering>,
    is_handheld: bool,
    /// An embedded page leaves the storage and the browser's history alone.
    pub is_embedded: bool,
}

impl Runtime {
    pub async fn start() -> Rc<Self> {
        let history = History::default();
        let (link, game) = history.arrive();
        let is_embedded = link.embed;
        let (saver, saved) = saving::open(Wanted::link(&link, game), is_embedded).await;
        // The address may have changed while the storage was read.
        let (link, game) = history.arrive();
        let page = Page::open(saved, link, game, clock::context());
        let runtime = Rc::new_cyclic(|runtime: &Weak<Self>| {
            let saving = saver.map(|saver| Saving::start(saver, runtime.clone()));
            let runtime = runtime.clone();
            let report = move |action| runtime.upgrade().map_or((), |runtime| runtime.apply(action));
            Self {
                page: RefCell::new(Rc::new(page)),
                solver: Solver::new(device::worker_name(), report.clone()),
                assistants: (0..device::assistants()).map(|_| Assistant::new(report.clone())).collect(),
                scanner: Scanner::new(report.clone()),
                watcher: Watcher::new(report),
                saving,
                history,
                address_waits_for_save: Cell::new(false),
                rendering: Rc::default(),
                is_handheld: !has_mouse(),
                is_embedded,
            }
        });
        // This also follows every change of fragment, and unlike `hashchange` it is not queued.
        runtime.listen(&window(), "popstate", Self::open_address);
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
        match &self.saving {
            Some(saving) => saving.admit(action).map_or((), |action| self.reduce(action)),
            None => self.reduce(action),
        }
    }

    fn reduce(self: &Rc<Self>, action: Action) {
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
        let made = |page: &Page| page.game().play.history().moves_made();
        let made_before = matches!(action, Action::Play(_)).then(|| made(&self.page.borrow()));
        Rc::make_mut(&mut self.page.borrow_mut()).apply(action, clock::context());
        self.follow_page();
        let page = self.page();
        let game = page.game();
        if made_before.is_some_and(|before| before != made(&page)) && !self.is_embedded {
            feel_move(page.settings(), game.play.is_solved());
        }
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
        if let Some(saving) = &self.saving {
            self.record(&page, saving);
        }
        self.solver.work_on(&page.jobs());
        for (view, assistant) in (1..).zip(&self.assistants) {
            assistant.work_on(page.assistant_job(view));
        }
        self.scanner.work_on(page.scan_job());
        self.watcher.work_on(page.watch_job());
    }

    /// In the address now, and in the storage soon.
    fn record(&self, page: &Page, saving: &Rc<Saving>) {
        // The address may be ahead of the page, by a link that is being held back.
        if !saving.is_holding_back() {
            self.history.follow(page);
        }
        if !self.address_waits_for_save.get() {
            self.show_address();
        }
        saving.follow(page);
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
}

impl Owner for Runtime {
    fn page(&self) -> Rc<Page> {
        self.page()
    }

    fn apply_now(self: Rc<Self>, action: Action) {
        self.reduce(action);
    }

    fn show_address(&self) {
        if self.saving.as_ref().is_some_and(|saving| !saving.is_holding_back()) {
            self.history.show(self.page().address());
        }
    }
}
