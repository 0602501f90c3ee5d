//! The searches that look for short routes and prove nothing. Where a plan has several, they take turns.

mod fast;
mod finder;
mod general;

use fast::FastFinder;
use finder::{Budget, Finder};
use general::GeneralFinder;

use super::host::Host;
use super::plan::{FinderKind, Plan};
use crate::puzzle::{Move, Puzzle};

/// A turn has about this much work. Under a time limit, it also ends after these seconds.
const TURN_WORK: u64 = 60_000;
const TURN_SECONDS: f64 = 0.005;

pub(super) struct Finders {
    /// The next to have a turn comes first. One that is exhausted is dropped.
    queue: Vec<Box<dyn Finder>>,
    memory: usize,
    work: u64,
}

impl Finders {
    /// The puzzle must be solvable, and not solved.
    pub fn new(puzzle: &Puzzle, plan: &Plan, memory: usize, view: u8) -> Self {
        let (case, is_always_proven) = (puzzle.nearest_assignment(), plan.is_always_proven);
        let finder = |kind: &FinderKind| -> Box<dyn Finder> {
            match kind {
                FinderKind::Fast => Box::new(FastFinder::new(case.clone(), is_always_proven, view)),
                FinderKind::TowardCase => Box::new(GeneralFinder::toward_case(&case, is_always_proven)),
                FinderKind::TowardPattern => {
                    Box::new(GeneralFinder::toward_pattern(puzzle, is_always_proven))
                }
            }
        };
        Self { queue: plan.finders.iter().map(finder).collect(), memory, work: 0 }
    }

    /// Gives one of them a turn, which ends early with a beam. `seconds_left` is for them all, and may be infinite.
    /// Returns any route, and the work that was done.
    pub fn take_turn(
        &mut self,
        to_beat: usize,
        seconds_left: f64,
        host: &impl Host,
    ) -> (Option<Vec<Move>>, u64) {
        let clock = || host.now();
        let (budget, began) = (self.budget(seconds_left, &clock, host), host.now());
        let Some(finder) = self.queue.first_mut() else { return (None, 0) };
        let (beams_ended, work) = (finder.beams_ended(), finder.work());
        let route = loop {
            let route = finder.step(to_beat, &budget);
            if finder.beams_ended() > beams_ended
                || finder.is_exhausted()
                || finder.work() - work >= TURN_WORK
                || seconds_left.is_finite() && host.now() - began >= TURN_SECONDS
            {
                break route;
            }
        };
        let work = finder.work() - work;
        self.work += work;
        self.queue.rotate_left(1);
        self.queue.retain(|finder| !finder.is_exhausted());
        (route, work)
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Whether each has run that many beams, or all that it can.
    pub fn have_run(&self, beams: usize) -> bool {
        self.queue.iter().all(|finder| finder.beams_ended() >= beams)
    }

    pub fn have_gone_widest(&self) -> bool {
        self.queue.iter().all(|finder| finder.has_gone_widest())
    }

    pub fn are_exhausted(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn lift_time_limit(&mut self, host: &impl Host) {
        let clock = || host.now();
        let budget = self.budget(f64::INFINITY, &clock, host);
        self.queue.iter_mut().for_each(|finder| finder.lift_time_limit(&budget));
    }

    fn budget<'a>(&self, seconds: f64, clock: &'a dyn Fn() -> f64, host: &impl Host) -> Budget<'a> {
        let count = self.queue.len().max(1);
        Budget {
            seconds: seconds / count as f64,
            memory: self.memory,
            sharers: count * host.requests().max(1),
            threads: host.threads(),
            clock,
        }
    }
}
