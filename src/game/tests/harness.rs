//! A browser in memory. It drives the page as `browser::runtime` does, but a test says when things happen.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

use super::*;
use crate::engine::{Engine, Flow, Host};
use crate::game::saved::{News, Refused, Saver};
use crate::game::{Context, SEED_LIMIT};

#[derive(Clone, Default)]
pub(super) struct Memory {
    pub records: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.records.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.records.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Refused> {
        if self.is_full.get() {
            return Err(Refused);
        }
        self.records.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.records.borrow_mut().remove(key);
    }
}

/// What all tabs share.
#[derive(Clone)]
pub(super) struct Browser {
    pub storage: Memory,
    pub date: Rc<Cell<u64>>,
    milliseconds: Rc<Cell<u64>>,
    random: Rc<RefCell<Random>>,
}

impl Browser {
    pub fn new(seed: u64) -> Self {
        Self {
            storage: Memory::default(),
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
        let (saver, saved) = Saver::open(self.storage.clone(), private.clone(), context);
        let page = Page::open(saved, link.clone(), entry, context);
        Tab { page, browser: self.clone(), saver, private, link }
    }

    /// Each reading takes a tenth of a second.
    pub fn context(&self) -> Context {
        self.wait(100);
        let (uptime, seed) = (self.milliseconds.get(), self.random.borrow_mut().bits() % SEED_LIMIT);
        Context { uptime, time: 1_800_000_000_000 + uptime, date: self.date.get(), seed }
    }
}

pub(super) struct Tab {
    pub page: Page,
    pub browser: Browser,
    saver: Saver<Memory>,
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
        self.page.apply(action, self.browser.context());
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
        self.library().listed().map(|game| game.play.history().moves_made()).collect()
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
        let news = self.saver.save(self.page.snapshot());
        self.take(news)
    }

    /// What a storage event does.
    pub fn refresh(&mut self) -> &mut Self {
        let news = self.saver.refresh(self.page.snapshot());
        self.take(news)
    }

    pub fn close(mut self) {
        self.save();
    }

    pub fn reload(&mut self) -> &mut Self {
        let (link, game) = self.save().entry();
        let link = Link { screen: Some(self.screen()), ..link };
        *self = self.browser.load(self.private.clone(), link, Some(game));
        self
    }

    /// The present entry of the browser's history.
    pub fn entry(&self) -> (Link, GameId) {
        let address = self.address();
        (address.fragment.as_deref().map_or_else(|| self.link.clone(), Link::of_fragment), address.game)
    }

    fn take(&mut self, news: Option<News>) -> &mut Self {
        self.all(news.map(|news| SavedAction::News(Box::new(news))))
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
    seconds: Cell<f64>,
    seconds_per_reading: f64,
}

impl Host for Recorder {
    fn now(&self) -> f64 {
        self.seconds.replace(self.seconds.get() + self.seconds_per_reading)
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
    let host = Recorder { seconds_per_reading: if is_study { 0.0 } else { 0.02 }, ..Recorder::default() };
    let response = ENGINE.with(|engine| pollster::block_on(engine.serve(job.request.clone(), &host)));
    host.replies.take().into_iter().chain([Reply::Done(response.unwrap())]).collect()
}
