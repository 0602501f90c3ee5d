//! From one game to the next.

use super::jobs::Purpose;
use super::{Game, Link, Refusal, Round};
use crate::engine::Request;
use crate::puzzle::{Board, Goal};

impl Game {
    /// A new game of `board`, with the present goal if that fits it.
    pub(super) fn round_from(&self, board: Board) -> Round {
        Round::brought(board, &self.round.goal)
    }

    /// A board that the player brought is worth keeping from a stray press of Shuffle, even unplayed.
    pub(super) fn begin(&mut self, round: Round) {
        let replaced = self.switch_to(round);
        if replaced.has_progress() || self.round.dealt && !replaced.dealt && replaced.history.is_empty() {
            self.offer_back(replaced);
        }
    }

    pub(super) fn choose_goal(&mut self, goal: Goal, seed: u64) {
        if goal.board(self.shape()).as_ref() == Ok(self.goal()) {
            // A shuffle of another size that is on its way was dealt for the goal's old name.
            self.jobs.stop(Purpose::Deal);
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
