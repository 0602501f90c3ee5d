//! Ties the explorer to the game: the route on screen is its subject, and its questions become jobs.

use super::lesson::Lesson;
use super::{Explore, Explorer, Subject, Topic};
use crate::engine::study::Method;
use crate::engine::{Request, Solution, TablePolicy};
use crate::game::jobs::Purpose;
use crate::game::{Action, Answer, Game, Route};

impl Game {
    pub fn explorer(&self) -> &Explorer {
        &self.explorer
    }

    /// The route that the panel is about, and the place on it. A solved start leaves nothing to explain.
    pub fn explored_route(&self) -> Option<(&Route, usize)> {
        self.route().filter(|(route, _)| !route.slides().is_empty() && self.review().is_none())
    }

    pub fn is_walking(&self) -> bool {
        self.explorer.findings.walk.is_running && self.explored_route().is_some()
    }

    pub(in crate::game) fn explore(&mut self, action: Explore) {
        self.explorer.apply(action);
        if let Explore::PlayRoute(index) = action {
            self.play_counted_route(index);
        }
    }

    pub(in crate::game) fn begin_lesson(&mut self, lesson: Option<Lesson>) {
        let Some(Lesson { section, method }) = lesson else { return };
        self.explorer.open();
        self.explorer.section = section;
        self.explorer.choose(method);
        if self.explored_route().is_none() {
            self.solve();
        }
    }

    /// Runs after every action.
    pub(in crate::game) fn ask_for_explorer(&mut self) {
        let subject = self.subject();
        let puzzle = subject.as_ref().map(|subject| subject.puzzle.clone());
        if let Some(subject) = subject {
            self.explorer.study(subject);
        }
        let topics = [Topic::Iterations, Topic::Estimates, Topic::Walk, Topic::Routes];
        for topic in topics.into_iter().chain(Method::ALL.map(Topic::Race)) {
            let purpose = Purpose::Study(topic);
            let Some((puzzle, question)) = puzzle.clone().zip(self.explorer.question(topic)) else {
                self.jobs.stop(purpose);
                continue;
            };
            // The small tables are always at hand, and give the same node counts on every device.
            let request = Request::Study { puzzle, tables: TablePolicy::Small, question };
            if self.jobs.get(purpose).is_none_or(|job| *job.request != request) {
                self.jobs.start(purpose, request);
            }
        }
    }

    /// A count that ran out of time reads like one under way, so only its job's end tells them apart.
    pub(in crate::game) fn job_ended_for_explorer(&mut self, purpose: Purpose) {
        self.explorer.findings.has_counted |= purpose == Purpose::Study(Topic::Routes);
    }

    fn subject(&self) -> Option<Subject> {
        let (route, _) = self.explored_route().filter(|_| self.explorer.is_open)?;
        Some(Subject {
            puzzle: self.puzzle_from(route.start().clone()),
            moves: route.solution().moves.clone(),
            is_shortest: route.solution().is_optimal(),
        })
    }

    fn play_counted_route(&mut self, index: usize) -> Option<()> {
        let moves = self.explorer.findings.routes.as_ref()?.examples.get(index)?.clone();
        let (shown, _) = self.route()?;
        let route = Route::new(shown.start(), Solution { moves, ..*shown.solution() })?;
        self.apply(Action::Seek(0));
        self.round.answer = Some(Answer::new(route));
        self.playing = true;
        Some(())
    }
}
