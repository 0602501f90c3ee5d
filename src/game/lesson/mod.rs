//! Teach me: the [method of a person](crate::by_hand), on the board in play.
//!
//! A lesson always has a plan through the position shown. When the learner leaves it, a new one is made at once.

mod task;

use std::rc::Rc;

pub(crate) use task::{Mark, Marks, Task};

use super::play::Play;
use super::route::Route;
use crate::by_hand::{Intent, Plan};
use crate::engine::Solution;
use crate::puzzle::{Board, Metric};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LessonAction {
    Begin,
    /// Plays what is left of the stage.
    Watch,
    /// Takes back what was watched, so that the learner can try it.
    Rewind,
    End,
}

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    /// What the plan took over from the one before it.
    intent: Option<Intent>,
    plan: Rc<Plan>,
    route: Rc<Route>,
    /// How many of the route's moves are made.
    place: usize,
    /// The place where Watch was first pressed in a stage, until the learner moves a tile.
    watched_from: Option<usize>,
}

impl Lesson {
    /// `None` if the board is unsolvable.
    pub(super) fn new(play: &Play) -> Option<Self> {
        Self::planned(play, play.board(), None)
    }

    /// A lesson whose plan begins at `start`, and has been followed to the position shown.
    pub(super) fn planned(play: &Play, start: &Board, intent: Option<Intent>) -> Option<Self> {
        let puzzle = play.puzzle_from(start);
        let plan = Plan::new(&puzzle, intent.as_ref())?;
        // A push may run from one stage into the next, so a lesson goes by single moves.
        let route = Route::new(
            start.clone(),
            Solution::unsearched(&puzzle.with_metric(Metric::Moves), plan.moves.clone()),
        );
        let place = route.place_of(play.board())?;
        Some(Self { intent, plan: Rc::new(plan), route: Rc::new(route), place, watched_from: None })
    }

    /// The plan's route, and how many of its moves are made.
    pub fn route(&self) -> (&Rc<Route>, usize) {
        (&self.route, self.place)
    }

    /// What the learner should do now. There is nothing at the goal.
    pub fn task(&self) -> Option<Task> {
        Task::at(&self.plan, self.place)
    }

    /// Where Rewind leads, if there is something to take back.
    pub fn rewound_place(&self) -> Option<usize> {
        self.watched_from.filter(|&from| from < self.place)
    }

    pub(super) fn intent(&self) -> Option<&Intent> {
        self.intent.as_ref()
    }

    pub(super) fn is_between_stages(&self) -> bool {
        self.plan.stages.iter().any(|stage| stage.moves.end == self.place)
    }

    pub(super) fn begin_watching(&mut self) {
        if self.rewound_place().is_none() || self.is_between_stages() {
            self.watched_from = Some(self.place);
        }
    }

    /// Rewind must not erase the learner's own moves.
    pub(super) fn moved_by_hand(&mut self) {
        self.watched_from = None;
    }

    pub(super) fn moved(&mut self, play: &Play) {
        match self.route.place_of(play.board()) {
            Some(place) => self.place = place,
            None => {
                let lesson = Self::planned(play, play.board(), self.plan.intent_at(self.place));
                *self = lesson.expect("no move makes a board unsolvable");
            }
        }
    }
}
