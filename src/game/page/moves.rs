//! The actions that stay within one game: moves by hand, hints, Solve, and the ways of stepping along a route.

use super::state::Page;
use crate::game::context::Context;
use crate::game::follow::FollowAction;
use crate::game::lesson::{Lesson, LessonAction};
use crate::game::notice::Notice;
use crate::game::one_game::Game;
use crate::game::play::PlayAction;
use crate::game::playback::PlaybackAction;
use crate::game::route::{RouteAction, Solving};
use crate::game::screen::Screen;
use crate::game::shuffle::Origin;

impl Page {
    /// The coach reviews a game that is finished by hand, outside a lesson.
    pub(super) fn play(&mut self, action: PlayAction, context: Context) {
        if self.screen == Screen::Follow && matches!(action, PlayAction::Press(_) | PlayAction::Swipe { .. })
        {
            return self.follow_along(FollowAction::Next, context);
        } else if !self.shows_board() {
            return;
        }
        self.is_playing = false;
        let (settings, made) = (self.player.settings, self.game.play.history().moves_made());
        if !self.change_position(context, |game| game.play.apply(action, settings.arrows_move_gap)) {
            return;
        }
        self.game.lesson_mut().map(Lesson::moved_by_hand);
        if !matches!(action, PlayAction::Undo | PlayAction::Redo) {
            self.game.has_handwork = true;
            self.game.timer.watched_from.take_if(|watched| made <= *watched);
            self.finish(context);
            let is_explained = self.game.review().is_some() || self.game.lesson().is_some();
            if settings.coach && self.game.timer.helped && self.game.play.is_solved() && !is_explained {
                self.game.begin_review(&self.game.play.history().moves(), None);
            }
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.accepts_request() && !self.game.play.is_solved() {
            self.game.ask_for_hint();
            self.is_playing = false;
        }
    }

    pub(super) fn route(&mut self, action: RouteAction) {
        if self.accepts_request() {
            self.game.apply_to_route(action);
        }
        if action == RouteAction::Solve {
            self.is_playing = false;
        }
    }

    pub(super) fn play_back(&mut self, action: PlaybackAction, context: Context) {
        let is_heard = if action == PlaybackAction::Tick { self.is_playing } else { self.shows_board() };
        let Some(track) = self.game.track().filter(|_| is_heard) else { return };
        self.change_position(context, |game| game.seek(track.place_after(action)));
        self.is_playing = matches!(action, PlaybackAction::Play | PlaybackAction::Tick)
            && !self.game.lesson().is_some_and(Lesson::is_between_stages);
    }

    pub(super) fn teach(&mut self, action: LessonAction, context: Context) {
        match (action, self.game.lesson_mut()) {
            (LessonAction::Begin, _) => self.begin_lesson(context),
            (LessonAction::Watch, Some(lesson)) if lesson.task().is_some() => {
                lesson.begin_watching();
                self.play_back(PlaybackAction::Play, context);
            }
            (LessonAction::Rewind, Some(lesson)) => {
                if let Some(place) = lesson.rewound_place() {
                    self.play_back(PlaybackAction::Seek(place), context);
                }
            }
            (LessonAction::End, _) => self.game.end_lesson(),
            _ => {}
        }
    }

    pub(super) fn follow_along(&mut self, action: FollowAction, context: Context) {
        let step = self.is_following().then(|| self.follow.update(action, &self.game)).flatten();
        if let Some((step, track)) = step.zip(self.game.track()) {
            self.change_position(context, |game| game.seek(track.place_after(step)));
            self.game.has_handwork = true;
            self.watch.remark = None;
        }
    }

    /// Someone who follows always has a route, or one on its way. It is theirs once it is proven or they have waited.
    pub(super) fn keep_route_to_follow(&mut self) {
        let game = &self.game;
        if !self.is_following() || game.lesson().is_some() {
            return;
        } else if game.needs_guidance() && self.notice.is_none() {
            self.route(RouteAction::Solve);
        }
        if self.game.search_stage().is_none() || !self.follow.is_patient(self.uptime) {
            self.game.solving_mut().map(Solving::mark_in_use);
        }
    }

    fn is_following(&self) -> bool {
        matches!(self.screen, Screen::Follow | Screen::Lost)
    }

    /// A solved board has nothing to teach, so it is shuffled first.
    fn begin_lesson(&mut self, context: Context) {
        if self.game.play.is_solved() {
            self.begin(Origin::Shuffle(None), self.game.play.shuffled(context.seed), context);
        }
        self.go(Screen::Play);
        if self.accepts_request() && self.game.lesson().is_none() {
            self.game.begin_lesson();
        }
    }

    /// An unsolvable board is never searched.
    fn accepts_request(&mut self) -> bool {
        self.notice = (!self.game.play.is_solvable()).then_some(Notice::NoRoute);
        self.notice.is_none()
    }

    /// Every change of position in this tab comes through here. Returns whether `change` made one.
    pub(super) fn change_position(&mut self, context: Context, change: impl FnOnce(&mut Game)) -> bool {
        let before = self.game.play.history().clone();
        change(&mut self.game);
        if !self.game.moved_from(&before) {
            return false;
        }
        self.mark_played(context);
        self.notice = None;
        self.picture.shows_whole = false;
        true
    }
}
