//! Hands each action to its feature, and then brings the others up to date.

use std::rc::Rc;

use super::action::Action;
use super::state::Page;
use crate::game::context::Context;
use crate::game::game_id::GameId;
use crate::game::link::Link;
use crate::game::notice::Notice;
use crate::game::outcome::Outcome;
use crate::game::route::Solving;
use crate::game::saved::Snapshot;
use crate::game::screen::Screen;
use crate::game::settings::Settings;
use crate::puzzle::Metric;

impl Page {
    /// Goes on from what was saved, and then opens the page's address.
    pub fn open(saved: Snapshot, link: Link, entry: Option<GameId>, context: Context) -> Self {
        let mut page = Self::restored(saved);
        page.uptime = context.uptime;
        page.apply(Action::OpenLink(link, entry), context);
        page
    }

    pub fn apply(&mut self, action: Action, context: Context) {
        if self.game.is_timer_running() && !self.library.is_taken_over && !context.is_hidden {
            self.game.timer.advance(context.uptime.saturating_sub(self.uptime));
        }
        (self.uptime, self.today) = (context.uptime, context.date);
        self.take_back_for(&action);

        match action {
            Action::Play(action) => self.play(action, context),
            Action::Hint => self.ask_for_hint(),
            Action::Route(action) => self.route(action),
            Action::Playback(action) => self.play_back(action, context),
            Action::Follow(action) => self.follow_along(action, context),
            Action::Watch(action) => self.use_watch(action, context),
            Action::Lesson(action) => self.teach(action, context),
            Action::Review(action) => {
                let outcome = self.check_form.update(action, self.game.play.puzzle());
                self.carry_out(outcome, context);
            }
            Action::Draft(action) => {
                let metric = self.player.settings.metric;
                let outcome = Rc::make_mut(&mut self.draft).update(action, &self.game.play, metric);
                let outcome = self.watched(outcome);
                self.carry_out(outcome, context);
            }
            Action::Shuffle(action) => {
                let outcome =
                    self.new_game_form.update(action, &self.game.play, &mut self.player.settings, context);
                self.carry_out(outcome, context);
            }
            Action::Picture(action) => {
                // The picture, or the reason why there is none, is seen on the board.
                self.go(Screen::Play);
                let outcome = Outcome::of(self.picture.apply(action), Notice::BadFile);
                self.carry_out(outcome, context);
            }
            Action::Saved(action) => self.use_saved(action, context),
            Action::Configure(settings) => self.configure(settings),
            Action::SetLanguage(language) => {
                // A bare address may name the old language, and would bring it back after a reload.
                self.is_address_bare &= self.linked_language.take().is_none();
                self.player.settings.language = Some(language);
            }
            Action::SetMetric(metric) => self.set_metric(metric),
            Action::OpenLink(link, entry) => self.open_link(&link, entry, context),
            Action::Cancel => self.cancel(),
            Action::Go(screen) => {
                self.leave_search();
                self.go(screen);
            }
            Action::Open(dialog) => self.open_dialog(Some(dialog)),
            Action::Close => self.open_dialog(None),
            Action::Explore(fragment) => self.explore(fragment),
            Action::KeepNotes(opening, notes) => self.keep_notes(opening, notes),
            Action::Mend => self.mend(context),
            Action::Restart => self.restart(context),
            Action::Wait => {}
            Action::Reply(job, reply) => self.hear(&job, reply, context),
            Action::SolverFailed { had_loaded } => self.lose_solver(had_loaded),
        }
        self.settle();
    }

    /// The rules that hold after every action, whichever feature it was for.
    fn settle(&mut self) {
        self.read_ledger();
        if self.is_coaching() {
            self.game.timer.accept_help();
            self.game.coach.advise(&self.game.hint, self.game.play.metric());
        }
        self.settle_watch();
        self.keep_route_to_follow();
        self.write_ledger();
        if self.game.track().is_none_or(|track| track.remaining().is_empty()) {
            self.is_playing = false;
        }
        self.tables.aim_at(self.game.play.puzzle(), self.tables.policy());
        self.tables.follow(&self.jobs());
    }

    fn configure(&mut self, settings: Settings) {
        if settings.coach && !self.player.settings.coach {
            self.game.timer.accept_help();
            self.go(Screen::Play);
        }
        self.player.settings = settings;
    }

    fn set_metric(&mut self, metric: Metric) {
        self.player.settings.metric = metric;
        self.game.set_metric(metric);
    }

    fn cancel(&mut self) {
        if self.shuffle.is_some() {
            self.shuffle = None;
        } else if self.game.search_stage().is_some() {
            self.game.solving_mut().map(Solving::pause);
            if self.game.route().is_none() {
                self.notify(Notice::Cancelled);
            }
        } else {
            self.game.hint.is_asked = false;
        }
    }
}
