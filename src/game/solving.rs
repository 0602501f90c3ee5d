//! Solve, Cancel and Keep going.

use super::jobs::Purpose;
use super::{Answer, Game, Notice, Pace, Route};
use crate::engine::{Options, Request, Solution, TablePolicy, TableSize};
use crate::puzzle::{Board, Puzzle, without_loops};

/// The search for a shortcut shares the worker's time and memory with the main one, so it is brief.
const SHORTCUT_SECONDS: f64 = 3.0;

/// What going on to a proof would cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    /// The size of the tables that would be built first.
    pub table_bytes: Option<usize>,
    pub seconds: Option<f64>,
}

impl Game {
    /// How many moves the player would save from here by taking the route on offer.
    pub fn shortcut(&self) -> Option<usize> {
        let (route, place) = self.route()?;
        let best = self.round.answer.as_ref()?.best_from(self.board())?;
        Some(route.slides().len() - place - best.moves.len()).filter(|&saved| saved > 0)
    }

    /// What a proof would cost, while the route on screen still lacks one.
    pub fn outlook(&self) -> Option<Outlook> {
        let answer = self.round.answer.as_ref().filter(|answer| !answer.is_settled())?;
        let table_bytes = self.tables_offered.filter(|_| self.tables != Some(TableSize::Large));
        (self.route().is_some() && !self.is_solved())
            .then_some(Outlook { table_bytes, seconds: answer.forecast })
    }

    /// A hint counts only while it waits for tables, so that Solve does not flicker at each one.
    pub fn can_cancel(&self) -> bool {
        self.progress().is_some() || self.is_dealing() || self.is_hint_delayed()
    }

    fn is_hint_delayed(&self) -> bool {
        self.round.guide.wants_hint && self.hint().is_none() && self.preparing().is_some()
    }

    pub(super) fn solve(&mut self) {
        if !self.round.is_solvable {
            return self.notify(Notice::NoRoute);
        }
        self.end_review();
        self.round.accept_help();
        self.round.guide.wants_hint = false;
        self.notice = None;
        // A new search begins with a poor route, which must not replace a good one.
        let is_unproven = self.route().is_some_and(|(route, _)| !route.solution().is_optimal());
        self.round.answer = if is_unproven && !self.is_solved() { self.answer_from_here() } else { None };
        self.search_from(self.board().clone());
    }

    pub(super) fn cancel(&mut self) {
        if self.is_dealing() {
            self.jobs.stop(Purpose::Deal);
        } else if self.is_hint_delayed() && self.progress().is_none() {
            self.round.guide.wants_hint = false;
        } else if self.round.answer.is_some() {
            self.rest();
        } else if self.jobs.is_running(Purpose::Route) {
            self.jobs.stop(Purpose::Route);
            self.notify(Notice::Cancelled);
        }
    }

    pub(super) fn keep_going(&mut self) {
        let Some((route, _)) = self.route().filter(|_| self.outlook().is_some()) else { return };
        if self.jobs.get(Purpose::Route).is_none() {
            self.search_from(route.start().clone());
        }
        self.notice = None;
        self.jobs.set_pace(Purpose::Route, Pace::Unlimited);
    }

    /// The new route starts here, so the search does too, at the pace that it had.
    pub(super) fn take_shortcut(&mut self) {
        if self.shortcut().is_none() {
            return;
        }
        let is_at_start = self.route().is_some_and(|(_, place)| place == 0);
        let pace = self.jobs.get(Purpose::Route).map(|job| job.pace);
        self.round.answer = self.answer_from_here();
        self.jobs.stop(Purpose::Shortcut);
        match pace {
            _ if self.outlook().is_none() => self.jobs.stop(Purpose::Route),
            _ if is_at_start => {}
            None | Some(Pace::Resting) => self.jobs.stop(Purpose::Route),
            Some(pace) => {
                self.search_from(self.board().clone());
                self.jobs.set_pace(Purpose::Route, pace);
            }
        }
    }

    /// Following the route leaves the search alone. Leaving the route only rests it, in case of an Undo.
    pub(super) fn search_after_move(&mut self) {
        let Some(answer) = &mut self.round.answer else { return self.jobs.stop(Purpose::Route) };
        answer.followed = true;
        if self.route().is_none() || self.is_solved() {
            self.rest();
        }
    }

    /// The main search is for the route's start, which is of less use the further the player has come.
    pub(super) fn look_for_shortcut(&mut self) {
        let has_paused = !self.playing && self.route().is_some_and(|(_, place)| place > 0);
        let board = self.round.history.board();
        if let Some(answer) = &mut self.round.answer
            && has_paused
            && self.jobs.is_running(Purpose::Route)
            && answer.scouted.as_ref() != Some(board)
        {
            answer.scouted = Some(board.clone());
            let options = Options { tables: TablePolicy::Small, time_limit: Some(SHORTCUT_SECONDS) };
            let puzzle = self.puzzle_from(board.clone());
            self.jobs.start(Purpose::Shortcut, Request::Solve { puzzle, options });
        }
    }

    pub(super) fn request_for(&self, puzzle: Puzzle) -> Request {
        Request::Solve { puzzle, options: Options { tables: self.policy, ..Options::default() } }
    }

    fn rest(&mut self) {
        self.jobs.set_pace(Purpose::Route, Pace::Resting);
        self.jobs.stop(Purpose::Shortcut);
        if let Some(answer) = &mut self.round.answer {
            answer.scouted = None;
        }
    }

    fn answer_from_here(&self) -> Option<Answer> {
        let best = self.round.answer.as_ref()?.best_from(self.board())?;
        // A position must name one place on the route.
        let moves = without_loops(self.board(), &best.moves);
        Route::new(self.board(), Solution { moves, ..best }).map(Answer::new)
    }

    fn search_from(&mut self, board: Board) {
        self.jobs.stop(Purpose::Shortcut);
        self.jobs.start(Purpose::Route, self.request_for(self.puzzle_from(board)));
    }

    pub(super) fn puzzle_from(&self, board: Board) -> Puzzle {
        Puzzle::new(board, &self.round.goal).expect("a move keeps the shape")
    }
}
