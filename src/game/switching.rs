//! From one game to the next, and back to the one that was replaced.

use std::rc::Rc;

use super::jobs::Purpose;
use super::{Game, Games, Link, Refusal, Round};
use crate::engine::Request;
use crate::puzzle::{Goal, Shape};

impl Game {
    /// The game that was last replaced: its size, and the moves made in it.
    pub fn earlier(&self) -> Option<(Shape, usize)> {
        self.earlier.as_ref().map(|round| (round.puzzle.shape(), round.history.moves_made()))
    }

    /// The offer stands beside the board until the new game begins. After that it is in the menu.
    pub fn offers_earlier(&self) -> bool {
        self.offers_earlier && self.earlier.is_some()
    }

    /// A board that the player brought is worth keeping from a stray press of Shuffle, even unplayed.
    pub(super) fn begin(&mut self, round: Round) {
        let replaced = self.switch_to(round);
        if replaced.has_progress() || self.round.dealt && !replaced.dealt && replaced.history.is_empty() {
            self.offer_back(replaced);
        }
    }

    /// A game that was played never gives way to one that was not.
    fn offer_back(&mut self, replaced: Round) {
        if replaced.has_progress() || self.earlier.as_ref().is_none_or(|kept| !kept.has_progress()) {
            self.earlier = Some(Rc::new(replaced));
        }
        self.offers_earlier = true;
    }

    pub(super) fn bring_back(&mut self) {
        if let Some(earlier) = self.earlier.take() {
            self.earlier = Some(Rc::new(self.switch_to(Rc::unwrap_or_clone(earlier))));
            self.offers_earlier = false;
        }
    }

    /// Keeps the game of another tab, which this one's is about to replace in storage.
    pub(super) fn keep(&mut self, Games { round, .. }: Games) {
        let has_room =
            self.earlier.as_ref().is_none_or(|kept| !kept.has_progress() || kept.puzzle == round.puzzle);
        if has_room && round.has_progress() && round.puzzle != self.round.puzzle {
            self.earlier = Some(round);
        }
    }

    pub(super) fn choose_goal(&mut self, goal: Goal, seed: u64) {
        if goal.board(self.shape()).as_ref() == Ok(self.goal()) {
            self.round.goal = goal;
        } else {
            self.begin(self.round.with_goal(goal, seed));
        }
    }

    /// A link to the start or the present position of the game in play leaves that game alone.
    pub(super) fn open(&mut self, link: &Link, seed: u64) -> Result<(), Refusal> {
        let (round, policy, lesson) = (link.round(self.shape(), seed)?, link.policy()?, link.lesson()?);
        self.notice = None;
        if let Some(round) = round {
            self.links_opened += 1;
            let is_known = [self.start(), self.board()].contains(&round.puzzle.start());
            if !is_known || round.puzzle.goal() != self.goal() {
                let replaced = self.switch_to(round);
                self.offer_back(replaced);
            }
        }
        if policy != self.policy {
            self.policy = policy;
            self.prepare_tables();
        }
        self.begin_lesson(lesson);
        Ok(())
    }

    pub(super) fn prepare_tables(&mut self) {
        self.tables = None;
        self.preparing = None;
        self.tables_offered = None;
        self.jobs.start(Purpose::Tables, Request::Prepare { goal: self.goal().clone(), tables: self.policy });
    }

    /// Returns the game that was in play.
    pub(super) fn switch_to(&mut self, round: Round) -> Round {
        let mut replaced = std::mem::replace(&mut self.round, round);
        (self.notice, self.sheet, self.follow) = (None, None, None);
        (self.playing, self.shows_whole_picture) = (false, false);
        self.jobs.stop_all_but(Purpose::Tables);
        if replaced.puzzle.goal() != self.goal() {
            self.prepare_tables();
        }
        (replaced.review, replaced.guide.wants_hint) = (None, false);
        replaced
    }
}
