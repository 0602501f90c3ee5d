//! Stepping through IDA*: a place among the visits that the engine has reported of one iteration.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::tree::{Fate, Tree};
use crate::engine::study::{Cursor, Finished, Sequel, Trace, Visit};

/// The next stretch is asked for this many visits early, so that a running walk does not stall.
const VISITS_IN_HAND: u64 = 200;

/// An iteration may have millions of visits. A walk that lands in one asks only for this many before its place.
const VISITS_BEHIND: u64 = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Walk {
    iteration: usize,
    /// The stretch of the iteration that has been reported.
    trace: Option<Rc<Trace>>,
    /// How many of the iteration's visits are made. One more than it has stands for its end.
    made: u64,
    /// How far the engine has come on its way to the iteration.
    pub nodes_skipped: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Place {
    iteration: usize,
    made: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// At the start, after the iteration that failed, if any has.
    Beginning(Option<Finished>),
    Deeper(Visit),
    Cut(Visit),
    Exhausted {
        next_bound: usize,
    },
    Goal {
        length: usize,
    },
}

impl Walk {
    /// A walk that goes on from `place` once the engine has reported the visits up to there.
    pub(super) fn at(place: Place) -> Self {
        Self { iteration: place.iteration, made: place.made, ..Self::default() }
    }

    pub(super) fn place(&self) -> Place {
        Place { iteration: self.iteration, made: self.made }
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.trace.as_deref()
    }

    /// The visits so far, less those that the trace has skipped.
    pub fn visited(&self) -> &[Visit] {
        self.trace()
            .map_or(&[], |trace| &trace.visits[..(self.made.min(end(trace)) - trace.skipped) as usize])
    }

    pub fn moment(&self) -> Option<Moment> {
        let trace = self.trace()?;
        Some(match (&trace.sequel, self.visited().last().or(trace.branch.last())) {
            (Sequel::Route(moves), _) if self.made == end(trace) => Moment::Goal { length: moves.len() },
            (&Sequel::NextBound(next_bound), _) if self.made > end(trace) => Moment::Exhausted { next_bound },
            (_, None) => Moment::Beginning(trace.iterations.last().copied()),
            (_, Some(&visit)) if visit.g + visit.h > trace.bound => Moment::Cut(visit),
            (_, Some(&visit)) => Moment::Deeper(visit),
        })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.moment(), Some(Moment::Goal { .. }))
    }

    pub fn can_step_back(&self) -> bool {
        self.made > 0 || self.trace().is_some_and(|trace| !trace.iterations.is_empty())
    }

    /// The branch on which the trace begins, and the visits since. The search holds only the present branch of it.
    pub(super) fn tree(&self) -> Option<Tree> {
        let trace = self.trace()?;
        let (mut tree, mut branch) = (Tree::new(trace.start_estimate, Fate::Expanded), vec![0]);
        for &Visit { g, h, last_move } in trace.branch.iter().chain(self.visited()) {
            branch.truncate(g);
            let fate = if g + h > trace.bound { Fate::Dropped } else { Fate::Expanded };
            branch.push(tree.add(branch[g - 1], last_move, h, fate));
        }
        tree.present = if self.made <= end(trace) { tree.nodes.len() - 1 } else { 0 };
        Some(tree)
    }

    /// The least `g + h` that this iteration has cut so far.
    pub fn least_cut(&self) -> Option<usize> {
        let trace = self.trace()?;
        let totals = self.visited().iter().map(|visit| visit.g + visit.h);
        totals.filter(|&total| total > trace.bound).chain(trace.least_cut).min()
    }

    pub(super) fn step(&mut self) {
        let Some(trace) = self.trace() else { return };
        match trace.sequel {
            _ if self.made < last_place(trace) => self.made += 1,
            Sequel::NextBound(_) => self.skip_iteration(),
            Sequel::MoreVisits | Sequel::Route(_) => {}
        }
    }

    /// From the start of an iteration it goes to the end of the one before.
    pub(super) fn step_back(&mut self) {
        if self.made > 0 {
            self.made -= 1;
            self.trace.take_if(|trace| self.made < trace.skipped);
        } else if let Some([earlier @ .., last]) = self.trace().map(|trace| &trace.iterations[..]) {
            // The first iteration's nodes include the start, which is no visit.
            let visits = last.nodes - u64::from(earlier.is_empty());
            *self = Self::at(Place { iteration: earlier.len(), made: visits + 1 });
        }
    }

    /// The last iteration has no next one, so there it skips to the goal.
    pub(super) fn skip_iteration(&mut self) {
        match self.trace() {
            None => {}
            Some(trace @ Trace { sequel: Sequel::Route(_), .. }) => self.made = end(trace),
            Some(_) => *self = Self { iteration: self.iteration + 1, ..Self::default() },
        }
    }

    /// Where the stretch begins that the walk needs next.
    pub(super) fn wanted(&self) -> Option<Cursor> {
        let visits = match self.trace() {
            None => self.made.saturating_sub(VISITS_BEHIND),
            Some(trace) if trace.sequel == Sequel::MoreVisits && self.made + VISITS_IN_HAND >= end(trace) => {
                end(trace)
            }
            _ => return None,
        };
        Some(Cursor { iteration: self.iteration, visits })
    }

    pub(super) fn hear(&mut self, stretch: Trace) {
        match &mut self.trace {
            None => {
                // The search may have met the goal before the place that was asked for.
                self.iteration = stretch.iterations.len();
                self.made = self.made.clamp(stretch.skipped, last_place(&stretch));
                self.trace = Some(Rc::new(stretch));
            }
            Some(trace) => {
                let trace = Rc::make_mut(trace);
                trace.visits.extend(stretch.visits);
                trace.sequel = stretch.sequel;
            }
        }
    }
}

/// How many of the iteration's visits are made when the stretch ends.
fn end(trace: &Trace) -> u64 {
    trace.skipped + trace.visits.len() as u64
}

fn last_place(trace: &Trace) -> u64 {
    end(trace) + u64::from(matches!(trace.sequel, Sequel::NextBound(_)))
}
