//! The work that the game wants from the engine.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::explorer::Topic;
use crate::engine::Request;

/// Never used twice, so that a late event of a dropped job finds no taker.
pub(crate) type JobId = u32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Job {
    pub id: JobId,
    pub request: Rc<Request>,
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pace {
    /// Working, within the request's time limit.
    Timed,
    /// Suspended, with all that it has learnt.
    Resting,
    /// Working on to a proof, with whatever tables that takes.
    Unlimited,
}

/// What a job's answer is for. There is at most one job for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Having the tables ready before the first Solve.
    Tables,
    /// The route that the player asked for.
    Route,
    /// A shorter way on from where the player has paused on that route.
    Shortcut,
    /// The distance from the start, to set beside a finished game.
    Comparison,
    /// A question from "How the search found it".
    Study(Topic),
    /// The way on from here, for a hint or the coach.
    Guide,
    Review,
    /// A shuffle whose distance has to be proven.
    Deal,
}

/// How far the search for a route has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Progress {
    #[default]
    Starting,
    Building {
        percent: u8,
    },
    Searching {
        bound: usize,
        nodes: u64,
    },
}

#[derive(Clone, Debug, Default)]
pub(super) struct Jobs {
    running: Vec<(Purpose, Job)>,
    last_id: JobId,
    progress: Progress,
}

impl Jobs {
    pub fn start(&mut self, purpose: Purpose, request: Request) {
        self.stop(purpose);
        self.last_id += 1;
        self.running.push((purpose, Job { id: self.last_id, request: Rc::new(request), pace: Pace::Timed }));
        if purpose == Purpose::Route {
            self.progress = Progress::Starting;
        }
    }

    pub fn stop(&mut self, purpose: Purpose) {
        self.running.retain(|(other, _)| *other != purpose);
    }

    pub fn stop_all(&mut self) {
        self.running.clear();
    }

    pub fn stop_all_but(&mut self, purpose: Purpose) {
        self.running.retain(|(other, _)| *other == purpose);
    }

    pub fn get(&self, purpose: Purpose) -> Option<&Job> {
        self.running.iter().find(|(other, _)| *other == purpose).map(|(_, job)| job)
    }

    pub fn set_pace(&mut self, purpose: Purpose, pace: Pace) {
        self.running.iter_mut().filter(|(other, _)| *other == purpose).for_each(|(_, job)| job.pace = pace);
    }

    pub fn is_running(&self, purpose: Purpose) -> bool {
        self.get(purpose).is_some_and(|job| job.pace != Pace::Resting)
    }

    pub fn purpose_of(&self, id: JobId) -> Option<Purpose> {
        self.running.iter().find(|(_, job)| job.id == id).map(|(purpose, _)| *purpose)
    }

    pub fn all(&self) -> Vec<Job> {
        self.running.iter().map(|(_, job)| job.clone()).collect()
    }

    pub fn progress(&self) -> Option<Progress> {
        self.is_running(Purpose::Route).then_some(self.progress)
    }

    pub fn report(&mut self, progress: Progress) {
        self.progress = progress;
    }
}
