//! From one screen or dialog to another.

use std::rc::Rc;

use super::state::Page;
use crate::game::laboratory::Notes;
use crate::game::link::{Destination, Link, Target};
use crate::game::new_game::NewGameForm;
use crate::game::records::PuzzleKey;
use crate::game::screen::{Dialog, Screen};

impl Page {
    /// Whether keys and taps move the tiles.
    pub fn shows_board(&self) -> bool {
        self.screen == Screen::Play && self.dialog.is_none()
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

    /// The laboratory shows a board's solution, and so is help with it.
    pub(super) fn keep_notes(&mut self, opening: u32, notes: Notes) {
        if let Ok(Destination { target: Some(Target::Board(shown)), .. }) =
            Link::of_fragment(&notes.fragment).read()
        {
            self.player.ledger.see(PuzzleKey::of(shown.puzzle()));
            if self.game.play.is_named_by(shown.puzzle()) {
                self.player.ledger.see(self.game.key);
            }
        }
        self.laboratory.keep(opening, notes);
    }

    pub(super) fn explore(&mut self, fragment: Rc<str>) {
        self.laboratory.open_at(fragment);
        self.is_address_bare = false;
        self.go(Screen::Laboratory);
    }
}
