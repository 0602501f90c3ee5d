//! Carries out what the features ask for.

use std::rc::Rc;

use super::state::Page;
use crate::game::context::Context;
use crate::game::draft::Sheet;
use crate::game::lesson::LessonAction;
use crate::game::notice::Notice;
use crate::game::outcome::Outcome;
use crate::game::play::Play;
use crate::game::route::RouteAction;
use crate::game::screen::Screen;
use crate::game::shuffle::Origin;

impl Page {
    pub(super) fn carry_out(&mut self, outcome: Outcome, context: Context) {
        self.dismiss_refusal();
        match outcome {
            Outcome::Taken => {}
            Outcome::Refused(notice) => self.notify(notice),
            Outcome::Show(screen) => self.go(screen),
            Outcome::Begin(origin, play) => self.begin(origin, *play, context),
            Outcome::Deal(shuffle) => self.deal(shuffle, context),
            Outcome::Open { play, keeps_finish } => self.open_puzzle(*play, keeps_finish, context),
            Outcome::Accept(play, screen) => self.accept(*play, screen, context),
            // The answer is a game of its own, so the player's moves stay as they are.
            Outcome::Judge(attempt) => {
                let mut play = self.game.play.restarted();
                play.history.show(&attempt.moves, 0);
                self.begin(Origin::Player, play, context);
                self.game.timer.watch_from(0);
                self.game.begin_review(&attempt.moves.clone(), Some(attempt));
            }
            Outcome::Review(true) => self.game.begin_review(&self.game.play.history().moves(), None),
            Outcome::Review(false) => self.game.end_review(),
        }
    }

    /// Applies the remedy to an unsolvable game, and answers a Solve that it had to refuse.
    pub(super) fn mend(&mut self, context: Context) {
        let (mut sheet, wants_route) =
            (Sheet::of_play(&self.game.play), self.notice == Some(Notice::NoRoute));
        sheet.apply_remedy();
        if let Some(play) = sheet.play(self.game.play.metric()).ok().filter(|_| !self.game.play.is_solvable())
        {
            self.begin(Origin::Player, play, context);
            self.game.has_handwork = true;
            if wants_route {
                self.route(RouteAction::Solve);
            }
        }
    }

    /// A draft that has not changed leads back to its game, if that stands at the board which the draft shows.
    fn accept(&mut self, play: Play, screen: Screen, context: Context) {
        let (begun, continues) = (self.draft.begun, self.draft.continues);
        let goes_on_teaching = continues && self.game.lesson().is_some();
        if let Some(id) = begun {
            self.resume(id, context);
        }
        if begun != Some(self.game.id) || !Sheet::show_alike(&play, &self.game.play) {
            self.begin(Origin::Player, play, context);
            self.game.has_handwork = true;
            Rc::make_mut(&mut self.draft).begun = Some(self.game.id);
            if goes_on_teaching {
                self.teach(LessonAction::Begin, context);
            }
        }
        self.follow.begin(self.game.id, continues, self.uptime);
        self.learn_looks(continues);
        self.go(screen);
    }
}
