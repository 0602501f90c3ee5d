//! From one screen or dialog to another.

use std::rc::Rc;

use super::state::Page;
use crate::game::context::Context;
use crate::game::explore::{Section, View};
use crate::game::new_game::NewGameForm;
use crate::game::play::Play;
use crate::game::route::RouteAction;
use crate::game::screen::{Dialog, Screen};
use crate::game::shuffle::Origin;
use crate::puzzle::{Board, Goal, Rules};

/// Eight moves from the goal, which takes a search a few iterations.
const EXAMPLE: [[u8; 3]; 3] = [[1, 5, 2], [8, 0, 3], [4, 7, 6]];

impl Page {
    /// Whether keys and taps move the tiles.
    pub fn shows_board(&self) -> bool {
        self.screen == Screen::Play && self.dialog.is_none()
    }

    /// Whether the search panel has something to say about the position shown.
    pub fn can_explain(&self) -> bool {
        let play = &self.game.play;
        play.rules().is_classic()
            && play.is_solvable()
            && (!play.is_solved() || self.explored_route().is_some())
    }

    /// The browser's history may name a step whose contents have gone.
    pub(super) fn go(&mut self, screen: Screen) {
        let is_empty = screen == Screen::Grid && self.draft.scan.picture.is_none()
            || screen == Screen::Which && self.draft.scan.boards.is_empty()
            || screen == Screen::Check && self.draft.is_empty() && !self.draft.shows_text;
        if screen == Screen::Check && !matches!(self.screen, Screen::Grid | Screen::Which | Screen::Check) {
            Rc::make_mut(&mut self.draft).catch_up(self.game.id, &self.game.play);
        }
        self.screen = if is_empty { Screen::Give } else { screen };
        (self.dialog, self.is_playing) = (None, false);
        self.dismiss_refusal();
        if screen == Screen::Follow {
            self.shuffle = None;
            self.follow.begin(self.game.id, false, self.uptime);
        }
    }

    pub(super) fn open_dialog(&mut self, dialog: Option<Dialog>) {
        if dialog == Some(Dialog::NewGame) {
            let play = &self.game.play;
            let difficulty = self.player.settings.shuffle_difficulty();
            self.new_game_form = NewGameForm::new(play.shape(), play.ordinary_goal(), difficulty);
        }
        self.is_playing &= dialog.is_none();
        self.dialog = dialog;
        self.dismiss_refusal();
    }

    /// Opens the search panel on the board in play, or on an example where that has nothing to show.
    pub(super) fn explain(&mut self, section: Section, context: Context) {
        if !self.can_explain() {
            let board = Board::try_from(EXAMPLE.map(Vec::from).to_vec()).expect("the example is a board");
            self.begin(Origin::Player, Play::toward(Rules::default(), board, &Goal::default()), context);
        }
        self.go(Screen::Play);
        if self.explored_route().is_none() {
            self.route(RouteAction::Solve);
        }
        self.explorer.open_at(View { section, method: None });
    }
}
