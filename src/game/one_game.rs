//! One game: a puzzle, and all that has been played and learnt of it.
//!
//! Whatever is true of one game only lives here. So a new game is a new value, and there is nothing to reset.

use std::rc::Rc;

use super::coach::Coach;
use super::game_id::GameId;
use super::hint::Hint;
use super::job::{Job, Purpose, Reply};
use super::lesson::Lesson;
use super::play::{History, Play, Slide};
use super::playback::Track;
use super::records::{Comparison, PuzzleKey, Score, Timer};
use super::review::Replay;
use super::route::{Route, RouteAction, SearchStage, Solving};
use super::shuffle::Origin;
use crate::engine::TablePolicy;
use crate::notation::Attempt;
use crate::puzzle::{Length, Metric, Move};

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub id: GameId,
    /// When it was last opened or moved in, in milliseconds since 1970.
    pub played_at: u64,
    /// Whether a person has entered its board or moved a tile, which makes it worth keeping.
    pub has_handwork: bool,
    pub origin: Origin,
    pub play: Play,
    /// That of its puzzle.
    pub key: PuzzleKey,
    pub timer: Timer,
    /// The score to beat: a friend's, or else the player's own best on this puzzle.
    pub challenge: Option<Score>,
    pub comparison: Comparison,
    pub hint: Hint,
    pub coach: Coach,
    pub analysis: Analysis,
    /// The moves of a finish by hand, judged for its card. Unlike a review, it shows no better move.
    pub recap: Option<Replay>,
}

/// A route, a review and a lesson all use the playback, so a game has only one of them.
#[derive(Clone, Debug)]
pub(crate) enum Analysis {
    Route(Solving),
    Review(Replay),
    Lesson(Lesson),
}

impl Default for Analysis {
    fn default() -> Self {
        Self::Route(Solving::default())
    }
}

impl Game {
    pub(super) fn new(id: GameId, origin: Origin, play: Play) -> Self {
        Self {
            id,
            played_at: 0,
            has_handwork: false,
            origin,
            key: PuzzleKey::of(play.puzzle()),
            play,
            timer: Timer::default(),
            challenge: None,
            comparison: Comparison::new(None),
            hint: Hint::default(),
            coach: Coach::default(),
            analysis: Analysis::default(),
            recap: None,
        }
    }

    pub fn solving(&self) -> Option<&Solving> {
        if let Analysis::Route(solving) = &self.analysis { Some(solving) } else { None }
    }

    /// The route and how many of its moves are made. There is none while the board is off it.
    pub fn route(&self) -> Option<(&Rc<Route>, usize)> {
        self.solving()?.route_at(self.play.board())
    }

    /// How far Solve has come, while it runs.
    pub fn search_stage(&self) -> Option<SearchStage> {
        self.solving()?.stage()
    }

    /// What the player would save from here by taking the route on offer.
    pub fn moves_to_save(&self) -> Option<Length> {
        self.solving()?.answer()?.moves_to_save(self.play.board())
    }

    /// The review and how many of its moves are made. There is none while the player has left them.
    pub fn review(&self) -> Option<(&Replay, usize)> {
        let Analysis::Review(replay) = &self.analysis else { return None };
        Some((replay, replay.place_in(self.play.history())?))
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Analysis::Lesson(lesson) = &self.analysis { Some(lesson) } else { None }
    }

    /// The way to the goal that is on show, be it Solve's or a lesson's.
    fn way(&self) -> Option<(&Rc<Route>, usize)> {
        self.route().or_else(|| self.lesson().map(Lesson::route))
    }

    pub fn track(&self) -> Option<Track> {
        let of_route = self.way().map(|(route, place)| Track { steps: route.steps().clone(), place });
        of_route.or_else(|| self.review().map(|(replay, place)| Track { steps: replay.steps.clone(), place }))
    }

    /// The tile to move next, once Hint has been pressed and the answer is in.
    pub fn hinted_slide(&self) -> Option<Slide> {
        match self.way() {
            _ if !self.hint.is_asked => None,
            Some(_) => self.track()?.next_slide(),
            None => self.hint.slide(&self.play),
        }
    }

    pub fn time_played(&self) -> Option<u32> {
        self.timer.time_played(self.origin, self.challenge.is_some(), &self.play)
    }

    pub fn is_timer_running(&self) -> bool {
        self.time_played().is_some() && !self.timer.finished
    }

    /// Whether there is a par or a score to play for.
    pub fn is_scored(&self) -> bool {
        self.origin.is_common() || self.challenge.is_some()
    }

    /// Whether help would cost something that the player has chosen to play for.
    pub fn has_stake(&self) -> bool {
        self.is_scored() && !self.timer.helped && !self.timer.finished
    }

    /// Whether the player is being shown something of the solution, be it after their finish.
    pub(super) fn reveals_solution(&self) -> bool {
        self.timer.helped
            || self.review().is_some()
            || !self.play.is_solved() && (self.hint.is_asked || self.way().is_some())
    }

    /// A route on screen, or on its way, is guidance enough.
    pub(super) fn needs_guidance(&self) -> bool {
        self.play.is_solvable()
            && !self.play.is_solved()
            && self.way().is_none()
            && self.search_stage().is_none()
    }

    pub(super) fn solving_mut(&mut self) -> Option<&mut Solving> {
        if let Analysis::Route(solving) = &mut self.analysis { Some(solving) } else { None }
    }

    pub(super) fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        if let Analysis::Lesson(lesson) = &mut self.analysis { Some(lesson) } else { None }
    }

    /// Tells the features of a change of position. Returns whether there was one.
    pub(super) fn moved_from(&mut self, before: &History) -> bool {
        let history = self.play.history();
        if history.board() == before.board() {
            return false;
        }
        self.recap = None;
        let hint_before = self.hint.clone();
        self.hint.moved(before, history, self.play.metric());
        if history.turning_from(before).0.is_empty() {
            self.coach.moved(&self.play, before, hint_before, &self.hint);
        } else {
            self.coach.moved_back();
        }
        match &mut self.analysis {
            Analysis::Route(solving) => solving.moved(&self.play),
            Analysis::Lesson(lesson) => lesson.moved(&self.play),
            Analysis::Review(_) => {}
        }
        true
    }

    /// Shows the position after that many of the moves on the track.
    pub(super) fn seek(&mut self, target: usize) {
        if let Some((route, place)) = self.way() {
            for step in route.moves_between(place, target) {
                if target < place {
                    self.play.history.retrace(step);
                } else {
                    self.timer.watch_from(self.play.history.moves_made());
                    self.play.history.push(step, 1);
                }
            }
        } else if let Analysis::Review(replay) = &self.analysis {
            self.play.history.show(replay.steps.moves(), target);
        }
    }

    /// Makes moves that leave the route. After a few, the new route is the way back and then the old one.
    pub(super) fn stray(&mut self, moves: &[Move]) {
        let left = self.play.board().clone();
        self.timer.watch_from(self.play.history.moves_made());
        moves.iter().for_each(|&step| self.play.history.push(step, 1));
        if let Analysis::Route(solving) = &mut self.analysis {
            solving.rejoin(&left, moves, &self.play);
        }
    }

    /// What was found under one metric says nothing of the other, but the moves stay.
    pub(super) fn set_metric(&mut self, metric: Metric) {
        if metric == self.play.metric() {
            return;
        }
        self.play.set_metric(metric);
        (self.challenge, self.recap) = (None, None);
        let wants_route = self.route().is_some() && !self.play.is_solved() || self.search_stage().is_some();
        (self.comparison, self.hint, self.coach) = (Comparison::new(None), Hint::default(), Coach::default());
        match std::mem::take(&mut self.analysis) {
            Analysis::Review(replay) => {
                self.begin_review(replay.steps.moves(), replay.attempt.as_deref().cloned())
            }
            Analysis::Route(_) if wants_route => self.apply_to_route(RouteAction::Solve),
            Analysis::Route(_) => {}
            Analysis::Lesson(_) => self.begin_lesson(),
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.hint.is_asked = true;
        self.timer.accept_help();
        self.solving_mut().map(Solving::mark_in_use);
    }

    /// The board must be solvable.
    pub(super) fn apply_to_route(&mut self, action: RouteAction) {
        if action == RouteAction::Solve {
            self.end_review();
            self.end_lesson();
            self.timer.accept_help();
            self.hint.is_asked = false;
        }
        if let Analysis::Route(solving) = &mut self.analysis {
            solving.apply(action, &self.play);
        }
    }

    pub(super) fn begin_review(&mut self, moves: &[Move], attempt: Option<Attempt>) {
        self.timer.accept_help();
        self.analysis = Analysis::Review(Replay::new(self.play.puzzle(), moves, attempt));
    }

    pub(super) fn end_review(&mut self) {
        if matches!(self.analysis, Analysis::Review(_)) {
            self.analysis = Analysis::default();
        }
    }

    pub(super) fn begin_lesson(&mut self) {
        if let Some(lesson) = Lesson::new(&self.play) {
            self.timer.accept_help();
            self.hint.is_asked = false;
            self.analysis = Analysis::Lesson(lesson);
        }
    }

    pub(super) fn end_lesson(&mut self) {
        if self.lesson().is_some() {
            self.hint.is_asked = false;
            self.analysis = Analysis::default();
        }
    }

    /// The finished game's moves, once each is known to be a detour or not.
    pub fn judged_moves(&self) -> Option<&Replay> {
        let own = self.review().map(|(replay, _)| replay).filter(|replay| replay.attempt.is_none());
        self.recap.iter().chain(own).find(|replay| replay.is_complete())
    }

    /// Withdraws what the player has asked of the engine, and keeps what it has found.
    pub(super) fn stop_searching(&mut self) {
        self.hint.is_asked = false;
        self.solving_mut().map(Solving::stop);
    }

    /// The jobs that the game wants in any mode of the page.
    pub(super) fn jobs(&self, tables: TablePolicy) -> impl Iterator<Item = Job> {
        let shortest = || self.comparison.job(&self.play, self.origin.is_common(), tables);
        let summing_up = || shortest().or_else(|| self.recap.as_ref()?.job(&self.play, tables));
        let jobs = match &self.analysis {
            Analysis::Route(solving) => [solving.job(&self.play, tables), summing_up()],
            Analysis::Lesson(_) => [summing_up(), None],
            // A review measures the start as well.
            Analysis::Review(replay) => [replay.job(&self.play, tables), None],
        };
        jobs.into_iter().flatten()
    }

    pub(super) fn hear(&mut self, purpose: Purpose, reply: &Reply) {
        match (purpose, &mut self.analysis) {
            (Purpose::Route(_) | Purpose::Assist(_), Analysis::Route(solving)) => {
                let is_from_start = solving.search_start() == Some(self.play.start());
                if let Some(solution) = reply.solution().filter(|_| is_from_start) {
                    self.comparison.learn(solution.lower_bound, solution.length());
                }
                solving.hear(reply);
            }
            (Purpose::Shortcut, Analysis::Route(solving)) => {
                solving.hear_of_shortcut(self.play.board(), reply)
            }
            (Purpose::Review, Analysis::Review(replay)) => {
                replay.hear(reply);
                if let Some(start) = replay.distances().first() {
                    self.comparison.learn(start.least, start.most);
                }
            }
            (Purpose::Review, _) => self.recap.iter_mut().for_each(|recap| recap.hear(reply)),
            (Purpose::Shortest, _) => self.comparison.hear(reply),
            (Purpose::Hint, _) => self.hint.hear(reply, self.play.history(), self.play.metric()),
            (Purpose::Coach, _) => self.coach.hear(reply, self.play.metric()),
            _ => {}
        }
    }
}
