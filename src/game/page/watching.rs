//! What the page does with what it sees of the real puzzle.

use std::rc::Rc;

use super::state::Page;
use crate::game::context::Context;
use crate::game::draft::Sheet;
use crate::game::follow::FollowAction;
use crate::game::outcome::Outcome;
use crate::game::screen::Screen;
use crate::game::shuffle::Origin;
use crate::game::watch::{Eye, Model, Remark, Task, Watch, WatchAction};
use crate::notation::{Cell, Grid};
use crate::puzzle::{Board, Tile};
use crate::scan::Sight;

/// A position further than this from the last is a new game, since the moves that led there are not worth finding.
const MOST_MOVES_RETRACED: usize = 10;

impl Page {
    /// The stream that should be open now, and what is wanted of it.
    pub fn watch_job(&self) -> Option<(Eye, Task)> {
        let task = match (self.watch.search, &self.watch.model) {
            _ if self.draft.scan.is_reading => Task::Rest,
            (Some(search), _) => Task::Glimpse { is_same_puzzle: search.is_same_puzzle },
            (None, Some(model)) if self.screen.shows_game() => Task::Follow(model.clone()),
            _ => Task::Rest,
        };
        Some((self.watch.eye?, task))
    }

    pub(super) fn use_watch(&mut self, action: WatchAction, context: Context) {
        match (action, self.watch.eye) {
            (WatchAction::Start(eye), _) => self.watch = Watch::begun(eye, self.screen.shows_game()),
            (WatchAction::LookAgain, Some(eye)) => {
                self.watch = Watch::begun(eye, self.draft.continues || self.screen.shows_game())
            }
            (WatchAction::Mark, _) => {
                self.watch.search = None;
                Rc::make_mut(&mut self.draft).scan.is_reading = false;
                self.go(Screen::Grid);
            }
            (WatchAction::Stop, _) => self.stop_watching(None),
            (WatchAction::Ended(remark), Some(_)) => self.stop_watching(Some(remark)),
            (WatchAction::Seen(sight), _) if matches!(self.watch_job(), Some((_, Task::Follow(_)))) => {
                match sight {
                    Sight::Hidden => self.watch.remark = Some(Remark::Hidden),
                    Sight::Position(seen) => self.keep_up_with(&seen, context),
                }
            }
            _ => {}
        }
    }

    /// While a board is being looked for, a frame without one is passed over. One that shows the game in play where
    /// it stands needs no confirming.
    pub(super) fn watched(&mut self, outcome: Outcome) -> Outcome {
        let Some(search) = &mut self.watch.search else { return outcome };
        match outcome {
            Outcome::Show(Screen::Grid) => search.has_missed = true,
            Outcome::Show(Screen::Check | Screen::Which) | Outcome::Refused(_) => {
                self.watch.search = None;
                let is_as_played =
                    self.draft.continues && self.draft.sheet.now() == Sheet::of_play(&self.game.play).now();
                if !is_as_played
                    || !self.draft.sheet.unsure.is_empty()
                    || !matches!(outcome, Outcome::Show(Screen::Check))
                {
                    return outcome;
                }
                Rc::make_mut(&mut self.draft).begun = Some(self.game.id);
                self.learn_looks(true);
                return Outcome::Show(Screen::Follow);
            }
            _ => return outcome,
        }
        Outcome::Taken
    }

    /// The draft has been confirmed as the game in play. If it is no frame's, the looks that are known stay only for the
    /// same puzzle.
    pub(super) fn learn_looks(&mut self, is_same_puzzle: bool) {
        let (scan, play) = (&self.draft.scan, &self.game.play);
        let frame =
            scan.picture.clone().filter(|shot| shot.is_frame).zip(scan.found.and_then(|grid| grid.corners));
        let board = Grid::of_board(play.board(), play.rules());
        let model = frame.map(|(shot, corners)| {
            Rc::new(Model { shot, corners, board, has_pieces: play.cutout.is_some() })
        });
        match model
            .or(self.watch.model.take().filter(|_| is_same_puzzle))
            .filter(|_| self.watch.eye.is_some())
        {
            Some(model) => {
                self.watch.model = Some(model);
                self.follow.speak_unhurried();
            }
            None => self.stop_watching(None),
        }
    }

    /// Going to another screen ends the search for a board, and drops the word on an earlier stream.
    pub(super) fn leave_search(&mut self) {
        if self.watch.search.is_some() || self.watch.eye.is_none() {
            self.stop_watching(None);
        }
    }

    /// Watching lasts only within Solve my puzzle, and up to the goal.
    pub(super) fn settle_watch(&mut self) {
        let is_at_goal = self.watch.is_following() && self.screen.shows_game() && self.game.play.is_solved();
        if self.screen.place() != Screen::Give || is_at_goal {
            self.stop_watching(None);
        }
    }

    fn stop_watching(&mut self, remark: Option<Remark>) {
        if self.watch.is_following() {
            // Spoken moves must not run on by themselves.
            self.follow.update(FollowAction::SetSeconds(0), &self.game);
        } else if self.watch.search.is_some() {
            Rc::make_mut(&mut self.draft).scan.is_reading = false;
        }
        self.watch = Watch { remark, ..Watch::default() };
    }

    fn keep_up_with(&mut self, seen: &Grid, context: Context) {
        let play = self.game.play.clone();
        let labels: Vec<_> = (0..play.shape().cells() as u8)
            .map(|tile| Cell::of(&play.rules().label(Tile::numbered(tile))))
            .collect();
        let fits =
            |cell: usize, tile: Tile| seen.cells.get(cell) == Some(&labels[usize::from(tile.number())]);
        let is_seen = |board: &Board| board.tiles().enumerate().all(|(cell, tile)| fits(cell, tile));
        self.watch.remark = None;
        if is_seen(play.board()) {
            return;
        }
        self.game.has_handwork = true;
        if let Some(track) = self.game.track() {
            let ahead = play
                .puzzle_from(play.board())
                .along(track.remaining())
                .position(|position| is_seen(position.start()));
            if let Some(moves) = ahead {
                self.change_position(context, |game| game.seek(track.place + moves));
                return;
            }
        }
        self.watch.remark = Some(Remark::Mended);
        if let Some(moves) = play.board().shortest_run(MOST_MOVES_RETRACED, &fits) {
            self.change_position(context, |game| game.stray(&moves));
        } else if let Ok(moved) = Sheet::of_play(&play).showing(seen).play(play.metric()) {
            let screen = self.screen;
            self.begin(Origin::Player, moved, context);
            self.game.has_handwork = true;
            self.follow.begin(self.game.id, true, self.uptime);
            self.go(screen);
        }
    }
}
