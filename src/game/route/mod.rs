//! Solve: the search that the player asked for, and the route that it has found.

mod answer;
mod moves;

use std::rc::Rc;

pub(crate) use answer::Answer;
pub(crate) use moves::Route;

use super::job::{Job, Pace, Purpose, Reply};
use super::play::Play;
use crate::engine::{Event, Options, Request, TablePolicy, is_always_proven, is_worth_assisting};
use crate::puzzle::{Board, Move};

/// The search for a shortcut shares the worker's time and memory with the main one, so it is brief.
const SHORTCUT_SECONDS: f64 = 3.0;

/// Beyond this, going back to the old route costs more than a new one is likely to.
const MOST_MOVES_TAKEN_BACK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RouteAction {
    Solve,
    /// Lets a paused search go on without a time limit.
    KeepGoing,
    /// Takes the shorter route that is on offer.
    TakeShortcut,
}

/// How far the search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchStage {
    Starting,
    Building { percent: u8 },
    Searching { bound: usize, nodes: u64 },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Solving {
    /// It is kept while the board is off its route, so that Undo brings it back.
    answer: Option<Answer>,
    search: Option<Search>,
    searches_begun: u32,
}

#[derive(Clone, Debug)]
struct Search {
    start: Board,
    pace: Pace,
    stage: SearchStage,
    /// The last position from which a search for a shortcut has ended.
    shortcut_sought_from: Option<Board>,
}

impl Solving {
    pub fn with_answer(answer: Answer) -> Self {
        Self { answer: Some(answer), ..Self::default() }
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// The route and how many of its moves are made. There is none while `board` is off it.
    pub fn route_at(&self, board: &Board) -> Option<(&Rc<Route>, usize)> {
        let route = &self.answer.as_ref()?.shown;
        Some((route, route.place_of(board)?))
    }

    /// Where the search is, while it runs.
    pub fn stage(&self) -> Option<SearchStage> {
        self.running_search().map(|search| search.stage)
    }

    /// Whether the route on screen may yet be beaten or proven.
    pub fn can_improve(&self, play: &Play) -> bool {
        let is_open = self.answer.as_ref().is_some_and(|answer| !answer.is_proven());
        is_open && !play.is_solved() && self.route_at(play.board()).is_some()
    }

    /// Whether the route on screen only stands in until a proof that is sure to come.
    pub fn awaits_proof(&self, play: &Play) -> bool {
        let is_open = self.answer.as_ref().is_some_and(|answer| !answer.is_proven());
        is_open && self.route_at(play.board()).is_some() && is_always_proven(play.puzzle())
    }

    /// Where the search began, while it can still be heard from.
    pub(super) fn search_start(&self) -> Option<&Board> {
        self.search.as_ref().map(|search| &search.start)
    }

    pub(super) fn apply(&mut self, action: RouteAction, play: &Play) {
        match action {
            RouteAction::Solve => self.solve(play),
            RouteAction::KeepGoing => self.keep_going(play),
            RouteAction::TakeShortcut => self.take_shortcut(play),
        }
    }

    /// Without a route to improve, the search is dropped.
    pub(super) fn pause(&mut self) {
        match &mut self.search {
            Some(search) if self.answer.is_some() => search.pace = Pace::Paused,
            _ => self.stop(),
        }
    }

    pub(super) fn stop(&mut self) {
        self.search = None;
    }

    /// From now on a shorter route is offered, and does not replace the one shown.
    pub(super) fn mark_in_use(&mut self) {
        if let Some(answer) = &mut self.answer {
            answer.is_in_use = true;
        }
    }

    /// Following the route leaves the search alone. Leaving it only pauses the search, in case of an Undo.
    pub(super) fn moved(&mut self, play: &Play) {
        self.mark_in_use();
        // A proof that is sure to come is still of use at the goal, where it judges the route just played.
        let is_awaited = play.is_solved() && self.awaits_proof(play);
        if !self.can_improve(play) && !is_awaited {
            self.pause();
        }
    }

    /// The player has `strayed` from the position `left`. The search for a shorter way than going back begins at once.
    pub(super) fn rejoin(&mut self, left: &Board, strayed: &[Move], play: &Play) {
        let (board, is_cheap) =
            (play.board(), strayed.len() <= MOST_MOVES_TAKEN_BACK && self.route_at(play.board()).is_none());
        if let Some(answer) = self
            .answer
            .as_ref()
            .filter(|_| is_cheap)
            .and_then(|answer| answer.after_straying(left, strayed, board))
        {
            self.answer = Some(answer);
            self.begin_search(board, Pace::Timed);
        }
    }

    pub(super) fn job(&self, play: &Play, tables: TablePolicy) -> Option<Job> {
        let search = self.search.as_ref()?;
        let options = Options { tables, ..Options::default() };
        let job = Job::solve(Purpose::Route(self.searches_begun), play.puzzle_from(&search.start), options);
        Some(Job { pace: search.pace, ..job })
    }

    /// An assistant starts once there is a route, so that its loading does not delay the first.
    pub(super) fn assistant_job(&self, play: &Play, view: u8) -> Option<Job> {
        let search = self.running_search().filter(|_| self.answer.is_some())?;
        let time_limit = Options::default().time_limit.filter(|_| search.pace == Pace::Timed);
        is_worth_assisting(play.puzzle()).then(|| {
            let request = Request::Assist { puzzle: play.puzzle_from(&search.start), view, time_limit };
            Job::new(Purpose::Assist(self.searches_begun), request)
        })
    }

    /// The main search is for the route's start, which is of less use the further the player has come.
    pub(super) fn shortcut_job(&self, play: &Play) -> Option<Job> {
        let (_, place) = self.route_at(play.board())?;
        let is_sought = self.running_search()?.shortcut_sought_from.as_ref() == Some(play.board());
        let options = Options { tables: TablePolicy::Small, time_limit: Some(SHORTCUT_SECONDS) };
        // Where the time limit does not hold, a second search would only slow the proof.
        (place > 0 && !is_sought && !is_always_proven(play.puzzle()))
            .then(|| Job::solve(Purpose::Shortcut, play.puzzle_from(play.board()), options))
    }

    /// Beside a route, a search shows no counts and only the rough size of its forecast, yet it reports
    /// both ten times a second. Such reports are not worth drawing the page again.
    pub(super) fn is_unchanged_by(&self, event: &Event) -> bool {
        let Some(answer) = &self.answer else { return false };
        match *event {
            Event::Searching { .. } => matches!(self.stage(), Some(SearchStage::Searching { .. })),
            Event::Forecast(new) => answer.forecast.is_some_and(|shown| {
                (0.8..1.25).contains(&(new.seconds / shown.seconds)) && (new.done - shown.done).abs() < 0.02
            }),
            _ => false,
        }
    }

    pub(super) fn hear(&mut self, reply: &Reply) {
        let Some(search) = &mut self.search else { return };
        match *reply {
            Reply::Progress(Event::Tables(_)) => search.stage = SearchStage::Starting,
            Reply::Progress(Event::Building { done, .. }) => {
                search.stage = SearchStage::Building { percent: (done * 100.0) as u8 };
            }
            Reply::Progress(Event::Searching { bound, nodes }) => {
                search.stage = SearchStage::Searching { bound, nodes };
            }
            Reply::Progress(Event::OutOfTime(_)) => search.pace = Pace::Paused,
            _ => {}
        }
        match (&mut self.answer, reply.solution(), reply) {
            (Some(answer), Some(solution), _) => answer.improve(solution),
            (None, Some(solution), _) => {
                self.answer = Some(Answer::new(Route::new(search.start.clone(), solution.clone())));
            }
            (Some(answer), _, &Reply::Progress(Event::Forecast(forecast))) => {
                answer.forecast = Some(forecast)
            }
            _ => {}
        }
        if self.answer.as_ref().is_some_and(Answer::is_proven) {
            self.stop();
        }
    }

    pub(super) fn hear_of_shortcut(&mut self, board: &Board, reply: &Reply) {
        if let Some((answer, solution)) = self.answer.as_mut().zip(reply.solution()) {
            answer.consider(board, solution);
        }
        if let Some(search) = self.search.as_mut().filter(|_| reply.last_solution().is_some()) {
            search.shortcut_sought_from = Some(board.clone());
        }
    }

    fn solve(&mut self, play: &Play) {
        let board = play.board();
        match self.route_at(board) {
            // At the end of a route there is nothing to search for, and the route can still be rewound.
            Some(_) if play.is_solved() => return,
            // A new search begins with a poor route, which must not replace a good one.
            Some((route, _)) if !route.solution().is_optimal() => self.restart_answer_from(board),
            _ => self.answer = None,
        }
        self.begin_search(board, Pace::Timed);
    }

    fn keep_going(&mut self, play: &Play) {
        let Some((route, _)) = self.route_at(play.board()).filter(|_| self.can_improve(play)) else { return };
        let start = route.start().clone();
        match &mut self.search {
            Some(search) => search.pace = Pace::Unlimited,
            None => self.begin_search(&start, Pace::Unlimited),
        }
    }

    /// The new route starts here, so the search does too, at the pace that it had.
    fn take_shortcut(&mut self, play: &Play) {
        let board = play.board();
        if self.answer.as_ref().and_then(|answer| answer.moves_to_save(board)).is_none() {
            return;
        }
        self.restart_answer_from(board);
        match &self.search {
            _ if !self.can_improve(play) => self.stop(),
            Some(search) if search.start == *board => {}
            Some(search) if search.pace != Pace::Paused => self.begin_search(board, search.pace),
            _ => self.stop(),
        }
    }

    fn restart_answer_from(&mut self, board: &Board) {
        self.answer = self.answer.as_ref().and_then(|answer| answer.restarted_from(board));
    }

    fn begin_search(&mut self, start: &Board, pace: Pace) {
        self.searches_begun += 1;
        self.search = Some(Search {
            start: start.clone(),
            pace,
            stage: SearchStage::Starting,
            shortcut_sought_from: None,
        });
    }

    fn running_search(&self) -> Option<&Search> {
        self.search.as_ref().filter(|search| search.pace != Pace::Paused)
    }
}
