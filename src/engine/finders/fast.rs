//! Shortening a route toward one case, with one fast beam after another.
//!
//! The first beams are narrow, so that a good route comes early. Then two are made as wide as the time and
//! the memory allow, one from each end. The better of two such is shorter than one of twice the width. What time
//! remains goes to stretches of the best route.

use std::ops::Range;

use super::finder::{Budget, Finder};
use crate::puzzle::{Goal, Move, Puzzle, Random, without_loops};
use crate::search::beam::{Beam, BeamStatus};
use crate::search::{Task, reduce};

/// The first two beams of a board that is always proven. The first is quick enough for someone who is waiting,
/// and the second makes sure of the route before tables are built for it.
const WIDTHS_BEFORE_PROOF: [usize; 2] = [3_000, 40_000];

const FIRST_WIDTH: usize = 64;
const GROWTH: usize = 8;

/// Where beams take turns from the two ends, they grow more slowly.
const GROWTH_BY_TURNS: usize = 2;
const MOST_CELLS_OF_PROOF: usize = 25;

/// A beam that is given the time left aims to end this early, since a late one is worth nothing.
const SHARE_OF_TIME_LEFT: f64 = 0.93;

/// One in each direction.
const WIDE_BEAMS: usize = 2;

pub(super) struct FastFinder {
    /// An ordinary puzzle.
    case: Puzzle,
    is_always_proven: bool,
    view: u8,
    route: Vec<Move>,
    run: Option<BeamRun>,
    /// Of the last beam over the whole route.
    width: usize,
    beams_ended: usize,
    work: u64,
    wide_beams_begun: usize,
    /// How often the system has refused a beam its memory.
    refusals: u32,
    /// The seconds that the present beam, or the last one, takes for one position.
    pace: f64,
    random: Random,
}

/// One beam, which looks for a shorter way through one stretch of the route.
struct BeamRun {
    beam: Beam,
    task: Task,
    width: usize,
    stretch: Range<usize>,
    /// The time that it leaves for the next beam.
    spared_seconds: f64,
}

impl Finder for FastFinder {
    /// Takes one beam one move deeper.
    fn step(&mut self, _: usize, budget: &Budget) -> Option<Vec<Move>> {
        let Some(run) = &mut self.run else {
            self.begin_run(budget);
            return None;
        };
        let depths_left = run.stretch.len().saturating_sub(run.beam.depth());
        let width = affordable(budget.seconds - run.spared_seconds, depths_left, self.pace)
            .clamp(run.width.min(FIRST_WIDTH), run.width);
        let (positions, began) = (run.beam.width(), (budget.clock)());
        let status = run.beam.step(width, budget.threads);
        self.work += positions as u64;
        // A beam that is still fanning out, or dying out, says little about the pace of a full one.
        if 2 * positions > width {
            self.pace += (((budget.clock)() - began) / positions as f64 - self.pace) / 16.0;
        }
        let route = match status {
            BeamStatus::Searching => return None,
            BeamStatus::Failed => None,
            BeamStatus::Found(found) => {
                self.route.splice(run.stretch.clone(), run.task.original_route(&found));
                self.route = without_loops(self.case.start(), &self.route);
                Some(self.route.clone())
            }
        };
        self.run = None;
        self.beams_ended += 1;
        route
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn beams_ended(&self) -> usize {
        self.beams_ended
    }

    fn has_gone_widest(&self) -> bool {
        self.wide_beams_begun == WIDE_BEAMS
            && self.run.as_ref().is_none_or(|run| run.stretch.len() < self.route.len())
    }

    /// The wide beams so far were sized for a time limit that no longer holds.
    fn lift_time_limit(&mut self, budget: &Budget) {
        if self.width < self.widest(budget) {
            self.wide_beams_begun = 0;
        }
    }
}

impl FastFinder {
    /// Begins with the row-by-row route. Finders with different views weigh positions differently, and so find
    /// different routes.
    pub fn new(case: Puzzle, is_always_proven: bool, view: u8) -> Self {
        let task = Task::canonical(&case);
        Self {
            route: without_loops(case.start(), &task.original_route(&reduce(&task))),
            case,
            is_always_proven,
            view,
            run: None,
            width: 0,
            beams_ended: 0,
            work: 0,
            wide_beams_begun: 0,
            refusals: 0,
            pace: 0.0,
            random: Random::new(view.into()),
        }
    }

    fn widest(&self, budget: &Budget) -> usize {
        let bytes = budget.bytes().checked_shr(self.refusals).unwrap_or(0);
        Beam::widest(self.case.shape().cells(), self.route.len(), bytes)
    }

    fn begin_run(&mut self, budget: &Budget) {
        let length = self.route.len();
        let beams_to_pay = (WIDE_BEAMS - self.wide_beams_begun).max(1);
        let seconds = budget.seconds / beams_to_pay as f64;
        let affordable = affordable(seconds, length, self.pace).min(self.widest(budget)).max(FIRST_WIDTH);
        let fixed_width = WIDTHS_BEFORE_PROOF.get(self.beams_ended).filter(|_| self.is_always_proven);
        let (stretch, is_backward, width) = if let Some(&width) = fixed_width {
            self.width = width.min(affordable);
            (0..length, false, self.width)
        } else if self.wide_beams_begun == WIDE_BEAMS {
            let width = (self.width / GROWTH).min(affordable).max(FIRST_WIDTH);
            (self.random_stretch(), self.random.below(2) == 0, width)
        } else {
            // Without a time limit the route is for a proof, and some boards are far easier from the goal.
            let takes_turns = !seconds.is_finite() && self.case.shape().cells() <= MOST_CELLS_OF_PROOF;
            let growth = if takes_turns { GROWTH_BY_TURNS } else { GROWTH };
            let is_wide =
                self.wide_beams_begun > 0 || self.width > 0 && affordable < self.width * growth * growth / 2;
            self.wide_beams_begun += usize::from(is_wide);
            self.width = if is_wide { affordable } else { (self.width * growth).max(FIRST_WIDTH) };
            let is_backward =
                if is_wide { self.wide_beams_begun == 1 } else { takes_turns && self.beams_ended % 2 == 1 };
            (0..length, is_backward, self.width)
        };
        let spared_seconds = if seconds.is_finite() { budget.seconds - seconds } else { 0.0 };
        let position =
            |moves: usize| self.case.start().after_all(&self.route[..moves]).expect("the route is legal");
        let part = Puzzle::new(position(stretch.start), &Goal::Board(position(stretch.end)));
        let part = part.expect("a route keeps to one shape");
        let task = if is_backward { Task::backward(&part) } else { Task::canonical(&part) };
        match Beam::new(&task, width, stretch.len(), budget.threads) {
            Ok(beam) => {
                let beam = beam.perturbed(self.view);
                self.run = Some(BeamRun { beam, task, width, stretch, spared_seconds });
            }
            Err(_) => {
                self.refusals += 1;
                self.beams_ended += 1;
                self.width /= GROWTH;
                self.wide_beams_begun = 0;
            }
        }
    }

    /// Between 30% and 80% of the route. Half of them begin at its start.
    fn random_stretch(&mut self) -> Range<usize> {
        let length = self.route.len();
        let span = (length * (30 + self.random.below(50)) / 100).max(1);
        let first = self.random.below(2 * (length - span) + 1).saturating_sub(length - span);
        first..first + span
    }
}

/// The width at which a beam goes that deep in the time left.
fn affordable(seconds_left: f64, depths: usize, pace: f64) -> usize {
    (SHARE_OF_TIME_LEFT * seconds_left / (depths as f64 * pace).max(f64::MIN_POSITIVE)) as usize
}
