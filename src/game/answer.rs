//! The route on screen, and the shorter ones found while the player follows it.

use std::rc::Rc;

use super::Route;
use crate::engine::Solution;
use crate::puzzle::{Board, Move};

#[derive(Clone, Debug)]
pub(super) struct Answer {
    shown: Rc<Route>,
    /// From the first move along it, the shown route changes only at the player's word.
    pub followed: bool,
    /// The best route from the same start, if it is shorter than the one shown.
    rival: Option<Rc<Route>>,
    /// The best route from a later place on the one shown.
    shortcut: Option<Rc<Route>>,
    /// Where the search for a shortcut was last begun.
    pub scouted: Option<Board>,
    /// About how many seconds a proof would still take.
    pub forecast: Option<f64>,
}

impl Answer {
    pub fn new(route: Route) -> Self {
        Self {
            shown: Rc::new(route),
            followed: false,
            rival: None,
            shortcut: None,
            scouted: None,
            forecast: None,
        }
    }

    pub fn shown(&self) -> &Route {
        &self.shown
    }

    /// Whether the shortest route from the start is known, be it the one shown or not.
    pub fn is_settled(&self) -> bool {
        self.rival.as_ref().unwrap_or(&self.shown).slides().len() == self.shown.solution().lower_bound
    }

    /// Takes in a route from the start of the one shown.
    pub fn improve(&mut self, mut route: Route) {
        route.learn_from(&Solution {
            lower_bound: self.shown.solution().lower_bound,
            ..route.solution().clone()
        });
        Rc::make_mut(&mut self.shown).learn_from(route.solution());
        if route.slides().len() < self.rival.as_ref().unwrap_or(&self.shown).slides().len() {
            if self.followed {
                self.rival = Some(Rc::new(route));
            } else {
                self.shown = Rc::new(route);
            }
        }
    }

    /// Takes in a route from `board`, a later place on the one shown.
    pub fn consider(&mut self, board: &Board, route: Route) {
        if self.best_from(board).is_some_and(|best| route.slides().len() < best.moves.len()) {
            self.shortcut = Some(Rc::new(route));
        }
    }

    /// The shortest known way from `board`, a position on the shown route, to the goal.
    pub fn best_from(&self, board: &Board) -> Option<Solution> {
        let place = self.shown.place_of(board)?;
        let routes = [Some(&self.shown), self.rival.as_ref(), self.shortcut.as_ref()];
        let ways = routes.into_iter().flatten().filter_map(|route| self.join(route, board, place));
        ways.reduce(|best, way| {
            let lower_bound = best.lower_bound.max(way.lower_bound);
            Solution { lower_bound, ..if way.moves.len() < best.moves.len() { way } else { best } }
        })
    }

    /// The way along the shown route to where `other` leaves it, and then along `other`.
    fn join(&self, other: &Route, board: &Board, place: usize) -> Option<Solution> {
        let (origin, solution) = (self.shown.place_of(other.start())?, other.solution());
        let moves = match other.place_of(board) {
            Some(made) => solution.moves[made..].to_vec(),
            None => straighten(self.shown.walk(place, origin), &solution.moves),
        };
        // A move changes the distance to the goal by one, so a floor sinks by at most that.
        let lower_bound = solution.lower_bound.saturating_sub(place.abs_diff(origin));
        Some(Solution { moves, lower_bound, ..*solution })
    }
}

/// One run of moves after another, less those that undo each other where the two meet.
fn straighten(mut first: Vec<Move>, second: &[Move]) -> Vec<Move> {
    let undone = first.iter().rev().zip(second).take_while(|(step, next)| step.opposite() == **next).count();
    first.truncate(first.len() - undone);
    first.extend(&second[undone..]);
    first
}
