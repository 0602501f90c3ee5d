//! All that is known of one board and the searches for its route.

use std::rc::Rc;

use super::frontier::Expanding;
use super::race::Race;
use super::walk::Walk;
use crate::engine::Solution;
use crate::engine::study::{Effort, Estimates, Finding, Routes};

/// How long the iterations and the count may search.
pub(crate) const TIME_LIMIT_SECONDS: u32 = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Findings {
    /// The best route so far, and whether the search for it has ended.
    pub route: Option<Solution>,
    pub has_solved: bool,
    pub iterations: Option<Rc<Effort>>,
    /// One for each position on the route.
    pub estimates: Option<Rc<Vec<Estimates>>>,
    pub walk: Walk,
    pub expanding: Expanding,
    /// The chosen heuristic has no tables for the board, so there is nothing to step through.
    pub lacks_tables: bool,
    pub race: Race,
    pub routes: Option<Rc<Routes>>,
    /// Whether the count has ended, be it complete or out of time.
    pub has_counted: bool,
}

impl Findings {
    /// Another route outdates only what was said of the route.
    pub(super) fn take_route(&mut self, route: Solution) {
        if self.route.as_ref().is_none_or(|old| old.moves != route.moves) {
            self.estimates = None;
        }
        self.route = Some(route);
    }

    pub(super) fn take(&mut self, finding: Finding) {
        match finding {
            Finding::Effort(effort) => self.iterations = Some(Rc::new(effort)),
            Finding::Estimates(estimates) => self.estimates = Some(Rc::new(estimates)),
            Finding::Trace(Some(trace)) => self.walk.hear(trace),
            Finding::Expansions(Some(expansions)) => self.expanding.hear(expansions),
            Finding::Trace(None) | Finding::Expansions(None) => self.lacks_tables = true,
            Finding::Routes(routes) => self.routes = Some(Rc::new(routes)),
        }
    }

    pub(super) fn forget_steps(&mut self) {
        (self.walk, self.expanding, self.lacks_tables) = Default::default();
    }
}
