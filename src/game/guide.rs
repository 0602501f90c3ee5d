//! The best known way home from the position shown. Hints and the coach both read it.
//!
//! A move only changes the head of the way, and a search replaces it only with a shorter one. So a
//! player who follows it always arrives, also on a board too big to prove.

use std::collections::VecDeque;

use super::jobs::Purpose;
use super::{Game, Notice, Slide};
use crate::engine::{ALWAYS_PROVEN_CELLS, Options, Request, Solution};
use crate::puzzle::{Board, Move};

/// How long a board too big to prove is searched at each position.
const SEARCH_SECONDS: f64 = 0.5;

#[derive(Clone, Debug, Default)]
pub(super) struct Guide {
    way: Option<VecDeque<Move>>,
    least: usize,
    /// Whether a search from this very position has ended.
    has_searched: bool,
    last: Option<Turn>,
    pub wants_hint: bool,
    /// Stays until the next is ready, so that the coach does not flicker.
    advice: Option<Advice>,
}

/// The player's last gesture.
#[derive(Clone, Debug)]
struct Turn {
    from: Board,
    moves: usize,
    proven_distance: Option<usize>,
    kept_to_the_way: Option<bool>,
}

/// What the coach says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub least: usize,
    pub most: usize,
    pub effect: Option<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Helped,
    /// With the number of moves that it adds to the game.
    Detour(usize),
    /// Nothing is proven, so the move is only compared with the best route known.
    KeptToTheWay(bool),
}

impl Guide {
    /// Takes note of the blank's `path`, which led away from the position `from`. An Undo is not judged.
    pub fn moved(&mut self, from: Board, path: &[Move], is_undo: bool) {
        let (proven_distance, before) = (self.proven_distance(), self.length());
        if let Some(way) = &mut self.way {
            for &step in path {
                if way.pop_front_if(|next| *next == step).is_none() {
                    way.push_front(step.opposite());
                }
            }
        }
        let kept_to_the_way = before.zip(self.length()).map(|(before, after)| after + path.len() == before);
        self.last = (!is_undo).then_some(Turn { from, moves: path.len(), proven_distance, kept_to_the_way });
        self.least = self.least.saturating_sub(path.len());
        (self.has_searched, self.wants_hint) = (false, false);
    }

    /// Takes in the end of a search from `start`.
    pub fn learn(&mut self, start: &Board, present: &Board, solution: &Solution) {
        if start == present {
            self.has_searched = true;
            self.least = self.least.max(solution.lower_bound);
            if self.length().is_none_or(|length| solution.moves.len() < length) {
                self.way = Some(solution.moves.iter().copied().collect());
            }
        } else if let Some(turn) = self.last.as_mut().filter(|turn| turn.from == *start) {
            turn.proven_distance = solution.is_optimal().then_some(solution.lower_bound);
        }
    }

    fn length(&self) -> Option<usize> {
        self.way.as_ref().map(VecDeque::len)
    }

    fn proven_distance(&self) -> Option<usize> {
        self.length().filter(|&length| length == self.least)
    }

    fn is_sure(&self) -> bool {
        self.has_searched || self.proven_distance().is_some()
    }

    /// The position to search next. A quick player leaves one before its distance is known.
    fn doubt<'a>(&'a self, present: &'a Board, judges_moves: bool) -> Option<&'a Board> {
        let can_judge = judges_moves && present.shape().cells() <= ALWAYS_PROVEN_CELLS;
        let unjudged = self.last.as_ref().filter(|turn| can_judge && turn.proven_distance.is_none());
        if self.is_sure() { unjudged.map(|turn| &turn.from) } else { Some(present) }
    }

    fn update_advice(&mut self) {
        let judge = |turn: &Turn| match turn.proven_distance.zip(self.proven_distance()) {
            Some((before, after)) if after + turn.moves <= before => Some(Effect::Helped),
            Some((before, after)) => Some(Effect::Detour(after + turn.moves - before)),
            None => turn.kept_to_the_way.map(Effect::KeptToTheWay),
        };
        let effect = self.last.as_ref().and_then(judge);
        self.advice = self.length().map(|most| Advice { least: self.least, most, effect });
    }
}

impl Game {
    /// The tile to move next, once Hint has been pressed and the answer is in.
    pub fn hint(&self) -> Option<Slide> {
        let guide = Some(&self.round.guide).filter(|guide| guide.wants_hint)?;
        if self.route().is_some() {
            return self.next_slide();
        }
        let step = *guide.way.as_ref().filter(|_| guide.is_sure())?.front()?;
        Slide::make(&mut self.board().clone(), step)
    }

    pub fn is_coaching(&self) -> bool {
        self.player.settings.coach && self.can_guide() && self.review().is_none()
    }

    /// The coach's last word, and whether it is about the position shown.
    pub fn advice(&self) -> (Option<Advice>, bool) {
        (self.round.guide.advice, self.round.guide.doubt(self.board(), true).is_none())
    }

    pub(super) fn ask_for_hint(&mut self) {
        if !self.round.is_solvable {
            self.notify(Notice::NoRoute);
        } else if !self.is_solved() {
            (self.notice, self.playing) = (None, false);
            self.round.guide.wants_hint = true;
            self.round.accept_help();
        }
    }

    /// Keeps the engine on the question that the hint or the coach is waiting for.
    pub(super) fn consult_guide(&mut self) {
        let is_coaching = self.is_coaching();
        let has_solver = !matches!(self.notice, Some(Notice::SolverDied | Notice::SolverNotLoaded));
        if !(has_solver && (is_coaching || self.round.guide.wants_hint && self.can_guide())) {
            return self.jobs.stop(Purpose::Guide);
        }
        self.round.accept_help();
        let Some(board) = self.round.guide.doubt(self.board(), is_coaching) else {
            self.round.guide.update_advice();
            return self.jobs.stop(Purpose::Guide);
        };
        let options = Options { tables: self.policy, time_limit: Some(SEARCH_SECONDS) };
        let request = Request::Solve { puzzle: self.puzzle_from(board.clone()), options };
        if self.jobs.get(Purpose::Guide).is_none_or(|job| *job.request != request) {
            self.jobs.start(Purpose::Guide, request);
        }
    }

    /// A route on screen, or on its way, is guidance enough.
    fn can_guide(&self) -> bool {
        self.round.is_solvable && !self.is_solved() && self.route().is_none() && self.progress().is_none()
    }
}
