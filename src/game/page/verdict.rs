//! The one thing that the page says about the game.

use std::rc::Rc;

use super::state::Page;
use crate::by_hand::Manoeuvre;
use crate::game::lesson::Lesson;
use crate::game::notice::Notice;
use crate::game::play::Slide;
use crate::game::records::Shortest;
use crate::notation::Attempt;
use crate::puzzle::Length;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Notice(Notice),
    Shuffling,
    Searching,
    /// Without a slide while the hint is being worked out.
    Hint(Option<Slide>),
    Checked {
        attempt: Rc<Attempt>,
        length: Length,
        shortest: Option<Shortest>,
    },
    Unsolvable,
    Solved {
        length: Length,
        shortest: Option<Shortest>,
    },
    Route {
        length: Length,
        lower_bound: usize,
    },
    /// A route that stands in until its proof comes.
    Unproven {
        length: Length,
    },
    /// What a lesson asks for now.
    Lesson(Manoeuvre),
    InPlay,
}

impl Page {
    pub fn verdict(&self) -> Verdict {
        let (game, shortest, metric) = (&self.game, self.game.comparison.shortest, self.game.play.metric());
        if let Some(notice) = &self.notice {
            Verdict::Notice(notice.clone())
        } else if self.shuffle.is_some() {
            Verdict::Shuffling
        } else if game.search_stage().is_some() && game.route().is_none() {
            Verdict::Searching
        } else if game.hint.is_asked && game.route().is_none() {
            Verdict::Hint(game.hinted_slide())
        } else if let Some((replay, _)) = game.review() {
            match replay.attempt.clone() {
                Some(attempt) => {
                    Verdict::Checked { length: metric.of(attempt.steps(metric)), attempt, shortest }
                }
                None => Verdict::Solved { length: replay.steps.length(), shortest },
            }
        } else if game.play.is_solved() {
            Verdict::Solved { length: game.play.steps_made(), shortest }
        } else if let Some((route, _)) = game.route() {
            let (length, lower_bound) = (route.steps().length(), route.solution().lower_bound);
            let awaits_proof = game.solving().is_some_and(|solving| solving.awaits_proof(&game.play));
            if awaits_proof { Verdict::Unproven { length } } else { Verdict::Route { length, lower_bound } }
        } else if let Some(task) = game.lesson().and_then(Lesson::task) {
            Verdict::Lesson(task.manoeuvre)
        } else if game.play.is_solvable() {
            Verdict::InPlay
        } else {
            Verdict::Unsolvable
        }
    }
}
