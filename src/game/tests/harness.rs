//! A browser in memory. It drives the page as `browser::runtime` does, but a test says when things happen.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

use super::*;
use crate::engine::{Engine, Flow, Host, Options};
use crate::game::saved::{Exchange, Imported, Saver, Wanted};
use crate::game::{Context, SEED_LIMIT};

/// What all tabs share.
#[derive(Clone)]
pub(super) struct Browser {
    pub storage: Memory,
    pub database: Memory,
    /// The claim that holds each game's lock.
    locks: Rc<RefCell<BTreeMap<GameId, u64>>>,
    pub date: Rc<Cell<u64>>,
    milliseconds: Rc<Cell<u64>>,
    random: Rc<RefCell<Random>>,
}

impl Browser {
    pub fn new(seed: u64) -> Self {
        Self {
            storage: Memory::default(),
            database: Memory::default(),
            locks: Rc::default(),
            date: Rc::new(20_270_101.into()),
            milliseconds: Rc::default(),
            random: Rc::new(Random::new(seed).into()),
        }
    }

    pub fn wait(&self, milliseconds: u64) {
        self.milliseconds.update(|now| now + milliseconds);
    }

    pub fn visit(&self) -> Tab {
        self.open(Link::default())
    }

    pub fn open(&self, link: Link) -> Tab {
        self.load(Memory::default(), link, None)
    }

    pub fn load(&self, private: Memory, link: Link, entry: Option<GameId>) -> Tab {
        let context = self.context();
        let (mut saver, mut exchange) =
            Saver::open(self.storage.clone(), private.clone(), Wanted::link(&link, entry), context);
        self.database.carry_out(&mut exchange);
        let page = Page::open(saver.opened(exchange, context), link.clone(), entry, context);
        let mut tab = Tab { page, browser: self.clone(), saver, running: None, lock: None, private, link };
        tab.hold_lock();
        tab
    }

    /// A reading that takes no time and draws no seed, so that saving changes nothing of what follows.
    fn peek(&self) -> Context {
        let uptime = self.milliseconds.get();
        Context {
            uptime,
            time: 1_800_000_000_000 + uptime,
            date: self.date.get(),
            seed: uptime,
            is_hidden: false,
        }
    }

    /// Each reading takes a tenth of a second.
    pub fn context(&self) -> Context {
        self.wait(100);
        Context { seed: self.random.borrow_mut().bits() % SEED_LIMIT, ..self.peek() }
    }
}

pub(super) struct Tab {
    pub page: Page,
    pub browser: Browser,
    saver: Saver<Memory>,
    /// An exchange that has begun, and is not yet carried out.
    running: Option<Exchange>,
    lock: Option<(GameId, u64)>,
    private: Memory,
    /// The address as it was last opened.
    link: Link,
}

impl Deref for Tab {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Tab {
    pub fn at(board: &str) -> Self {
        Browser::new(0).open(link(board))
    }

    pub fn with_route(board: &str) -> Self {
        let mut tab = Self::at(board);
        tab.act(Solve).serve();
        tab
    }

    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        let action = action.into();
        if let Action::OpenLink(link, _) = &action {
            self.link = link.clone();
        }
        if let Some(wanted) = self.wanted_for(&action, self.browser.date.get()) {
            self.finish_saving();
            if let Action::Saved(SavedAction::Import(Ok(file))) = &action {
                self.saver.import(file);
            }
            self.begin_exchange(wanted).finish_saving();
        }
        self.page.apply(action, self.browser.context());
        self.hold_lock();
        self
    }

    pub fn all(&mut self, actions: impl IntoIterator<Item = impl Into<Action>>) -> &mut Self {
        actions.into_iter().fold(self, |tab, action| tab.act(action))
    }

    pub fn open(&mut self, link: Link) -> &mut Self {
        self.act(Action::OpenLink(link, None))
    }

    pub fn shuffle(&mut self, columns: usize, rows: usize) -> &mut Self {
        self.act(ShuffleAction::Shuffle(Shape::new(columns, rows).unwrap()))
    }

    pub fn edit(&mut self, edits: impl IntoIterator<Item = Edit>) -> &mut Self {
        self.all(edits.into_iter().map(DraftAction::Edit))
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.all([DraftAction::Type, DraftAction::Write(text.into())])
    }

    pub fn enter(&mut self, board: &str) -> &mut Self {
        self.write(board).act(DraftAction::Accept(Screen::Play))
    }

    /// The board and the goal that "Is this right?" shows.
    pub fn shown(&self) -> [String; 2] {
        [Side::Now, Side::Goal].map(|side| self.draft().sheet.text(side).unwrap_or_default())
    }

    pub fn check(&mut self, moves: &str) -> &mut Self {
        self.act(Dialog::CheckMoves).all([ReviewAction::Type(moves.into()), ReviewAction::Check])
    }

    pub fn coach(&mut self, coach: bool) -> &mut Self {
        self.act(Action::Configure(Settings { coach, ..self.player().settings }))
    }

    /// Makes that many moves by hand, round and round, or as many as solve the board.
    pub fn circle(&mut self, moves: usize) -> &mut Self {
        let target = self.made() + moves;
        for direction in [Up, Left, Down, Right].into_iter().cycle() {
            if self.made() == target || self.game().play.is_solved() {
                break;
            }
            self.act(Arrow(direction));
        }
        self
    }

    /// A shortest route from here, found without the page's knowing.
    pub fn secret_route(&self) -> Vec<Move> {
        let play = &self.game().play;
        let job = Job::solve(
            Purpose::Shortest,
            play.puzzle_from(play.board()),
            Options { time_limit: None, ..Options::default() },
        );
        replies_to(&job).pop().unwrap().solution().unwrap().moves.clone()
    }

    /// Plays a shortest route by hand, after that many times one move there and back.
    pub fn finish(&mut self, detours: usize) -> &mut Self {
        let route = self.secret_route();
        let moves = [route[0], route[0].opposite()].repeat(detours).into_iter().chain(route);
        self.all(moves.map(|step| Arrow(step.opposite())))
    }

    pub fn board(&self) -> String {
        self.game().play.board().to_string()
    }

    pub fn made(&self) -> usize {
        self.game().play.history().moves_made()
    }

    pub fn position(&self) -> (String, usize) {
        (self.board(), self.made())
    }

    pub fn place(&self) -> Option<usize> {
        self.game().route().map(|(_, place)| place)
    }

    /// The number of moves made in each of the earlier games.
    pub fn earlier(&self) -> Vec<usize> {
        self.listed().iter().map(|game| game.play.history().moves_made()).collect()
    }

    /// All the earlier games, as the list would show them. Looking stores nothing.
    pub fn listed(&self) -> Vec<Rc<Game>> {
        let (mut saver, snapshot, context) = (self.saver.clone(), self.snapshot(), Context::default());
        let mut exchange = saver.begin(&snapshot, Wanted::list(usize::MAX), context);
        let was_full = self.browser.database.is_full.replace(true);
        let records = self.browser.database.records.borrow().clone();
        let shared = self.browser.storage.records.borrow().clone();
        self.browser.database.carry_out(&mut exchange);
        let news = saver.finish(exchange, &snapshot, context).unwrap();
        self.browser.database.is_full.set(was_full);
        self.browser.database.records.replace(records);
        self.browser.storage.records.replace(shared);
        news.list.unwrap().0
    }

    pub fn export(&mut self) -> Vec<String> {
        self.finish_saving().begin_exchange(Wanted::export()).end_exchange()
    }

    pub fn import(&mut self, file: &str) -> &mut Self {
        self.act(SavedAction::Import(Imported::read(file)))
    }

    /// The job that searches for a route or a hint.
    pub fn search(&self) -> Option<Job> {
        self.jobs()
            .into_iter()
            .find(|job| matches!(job.request, Request::Solve { .. } | Request::Hint { .. }))
    }

    pub fn reply(&mut self, job: &Job, reply: Reply) -> &mut Self {
        self.act(Action::Reply(Box::new(job.clone()), reply))
    }

    /// Tells the search of a route that is not proven shortest.
    pub fn find(&mut self, moves: &[Move]) -> &mut Self {
        let solution = Solution {
            moves: moves.to_vec(),
            lower_bound: 1,
            nodes: 1,
            seconds: 0.0,
            metric: self.game().play.metric(),
        };
        self.reply(&self.search().unwrap(), Reply::Progress(Event::Improved(solution)))
    }

    /// Has the real engine work until no job is left.
    pub fn serve(&mut self) -> &mut Self {
        for _ in 0..100 {
            let is_working = |job: &Job| job.pace != crate::game::job::Pace::Paused;
            let Some(job) = self.jobs().into_iter().find(is_working) else { return self };
            for reply in replies_to(&job) {
                self.reply(&job, reply);
            }
        }
        panic!("these jobs do not come to rest: {:?}", self.jobs());
    }

    pub fn save(&mut self) -> &mut Self {
        self.begin_saving().finish_saving()
    }

    /// The database answers only at `finish_saving`, and the page goes on meanwhile.
    pub fn begin_saving(&mut self) -> &mut Self {
        self.finish_saving().begin_exchange(Wanted::default())
    }

    pub fn finish_saving(&mut self) -> &mut Self {
        self.end_exchange();
        self
    }

    /// Hears what other tabs have done: whether one has taken the lock, and what they have stored.
    pub fn refresh(&mut self) -> &mut Self {
        if self.lock.is_some_and(|(game, claim)| self.browser.locks.borrow()[&game] != claim) {
            self.act(SavedAction::TakenOver);
        }
        self.save()
    }

    /// The page is gone before the database can answer.
    pub fn close(mut self) {
        self.leave();
    }

    /// What a page does when it is hidden.
    pub fn leave(&mut self) -> &mut Self {
        self.saver.leave(&self.page.snapshot());
        self
    }

    pub fn reload(&mut self) -> &mut Self {
        let (link, game) = self.leave().entry();
        let link = Link { screen: Some(self.screen()), ..link };
        *self = self.browser.load(self.private.clone(), link, Some(game));
        self
    }

    /// The present entry of the browser's history.
    pub fn entry(&self) -> (Link, GameId) {
        let address = self.address();
        (address.fragment.as_deref().map_or_else(|| self.link.clone(), Link::of_fragment), address.game)
    }

    fn begin_exchange(&mut self, wanted: Wanted) -> &mut Self {
        self.running = Some(self.saver.begin(&self.page.snapshot(), wanted, self.browser.context()));
        self
    }

    /// Returns the exported files.
    fn end_exchange(&mut self) -> Vec<String> {
        let Some(mut exchange) = self.running.take() else { return Vec::new() };
        self.browser.database.carry_out(&mut exchange);
        let files = exchange.take_exported_files();
        let news = self.saver.finish(exchange, &self.page.snapshot(), self.browser.peek());
        self.all(news.map(|news| SavedAction::News(Box::new(news))));
        files
    }

    fn hold_lock(&mut self) {
        if self.lock.map(|(game, _)| game) != self.owned_game() {
            self.lock = self.owned_game().map(|game| (game, self.browser.milliseconds.get()));
            self.browser.locks.borrow_mut().extend(self.lock);
        }
    }
}

pub(super) fn link(board: &str) -> Link {
    Link { board: Some(board.into()), ..Link::default() }
}

pub(super) fn link_to(case: &Case) -> Link {
    Link {
        goal: Some(case.text(&case.goal)),
        parked: case.parked.clone(),
        metric: Some(if case.metric == Moves { "moves" } else { "pushes" }.into()),
        ..link(&case.text(&case.board))
    }
}

/// Its clock jumps at each reading, so that a time limit is a fixed amount of work.
#[derive(Default)]
struct Recorder {
    replies: RefCell<Vec<Reply>>,
    /// The clock stands at zero while this is negative.
    seconds: Cell<f64>,
}

impl Host for Recorder {
    fn now(&self) -> f64 {
        self.seconds.replace(self.seconds.get() + 0.02).max(0.0)
    }

    fn emit(&self, event: Event) {
        self.replies.borrow_mut().push(Reply::Progress(event));
    }

    async fn yield_now(&self) -> Flow {
        Flow::Continue
    }
}

/// All that the real engine says about a job, in order.
pub(super) fn replies_to(job: &Job) -> Vec<Reply> {
    thread_local!(static ENGINE: Engine = Engine::default());
    let is_study = matches!(job.request, Request::Study { .. });
    // A study of an easy board takes no time, and that of a hard one still comes to its limit.
    let host = Recorder { seconds: Cell::new(if is_study { -40.0 } else { 0.0 }), ..Recorder::default() };
    let response = ENGINE.with(|engine| pollster::block_on(engine.serve(job.request.clone(), &host)));
    host.replies.take().into_iter().chain([Reply::Done(response.unwrap())]).collect()
}
