//! The route on screen, and the shorter ones that were found while the player followed it.

use std::rc::Rc;

use super::moves::Route;
use crate::engine::{Forecast, Solution};
use crate::puzzle::{Board, Length, Move, reversed, without_loops};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer {
    pub shown: Rc<Route>,
    /// Once the player has begun to use the shown route, it changes only at their word.
    pub is_in_use: bool,
    /// The best route from the same start, if it is shorter than the one shown.
    pub shorter: Option<Rc<Route>>,
    /// The best route from a later place on the one shown.
    pub shortcut: Option<Rc<Route>>,
    pub forecast: Option<Forecast>,
}

impl Answer {
    pub fn new(route: Route) -> Self {
        Self { shown: Rc::new(route), is_in_use: false, shorter: None, shortcut: None, forecast: None }
    }

    /// Whether the shortest route from the start is known, be it the one shown or not.
    pub fn is_proven(&self) -> bool {
        self.least_length() == self.shown.solution().lower_bound
    }

    /// What the best known route from `board` saves over the one shown.
    pub fn moves_to_save(&self, board: &Board) -> Option<Length> {
        let left = self.shown.steps_between(self.shown.place_of(board)?, self.shown.end());
        let best = self.best_from(board)?;
        (best.length() < left).then(|| best.metric.of(left - best.length()))
    }

    /// Takes in a route from the start of the one shown.
    pub(super) fn improve(&mut self, solution: &Solution) {
        Rc::make_mut(&mut self.shown).learn_from(solution);
        if solution.length() < self.least_length() {
            let solution = Solution { moves: solution.moves.clone(), ..*self.shown.solution() };
            let route = Rc::new(Route::new(self.shown.start().clone(), solution));
            if self.is_in_use {
                self.shorter = Some(route);
            } else {
                self.shown = route;
            }
        }
    }

    /// Takes in a route from `board`, a later place on the one shown.
    pub(super) fn consider(&mut self, board: &Board, solution: &Solution) {
        if self.best_from(board).is_some_and(|best| solution.length() < best.length()) {
            self.shortcut = Some(Rc::new(Route::new(board.clone(), solution.clone())));
        }
    }

    /// A new answer with the best known route from `board`, a position on the one shown.
    pub(super) fn restarted_from(&self, board: &Board) -> Option<Self> {
        let best = self.best_from(board)?;
        // A position must name one place on the route.
        let moves = without_loops(board, &best.moves);
        Some(Self::new(Route::new(board.clone(), Solution { moves, ..best })))
    }

    /// A new answer from `board`, which is those moves away from a position on the shown route.
    pub(super) fn after_straying(&self, left: &Board, strayed: &[Move], board: &Board) -> Option<Self> {
        let best = self.best_from(left)?;
        let moves = without_loops(board, &[reversed(strayed), best.moves.clone()].concat());
        let lower_bound = best.lower_bound.saturating_sub(best.metric.length(strayed));
        Some(Self::new(Route::new(board.clone(), Solution { moves, lower_bound, ..best })))
    }

    fn least_length(&self) -> usize {
        self.shorter.as_ref().unwrap_or(&self.shown).solution().length()
    }

    fn best_from(&self, board: &Board) -> Option<Solution> {
        let place = self.shown.place_of(board)?;
        let routes = [Some(&self.shown), self.shorter.as_ref(), self.shortcut.as_ref()];
        let ways = routes.into_iter().flatten().filter_map(|route| self.join(route, board, place));
        ways.reduce(|best, way| {
            let lower_bound = best.lower_bound.max(way.lower_bound);
            Solution { lower_bound, ..if way.length() < best.length() { way } else { best } }
        })
    }

    /// The way along the shown route to where `other` leaves it, and then along `other`.
    fn join(&self, other: &Route, board: &Board, place: usize) -> Option<Solution> {
        let (origin, solution) = (self.shown.place_of(other.start())?, other.solution());
        let moves = match other.place_of(board) {
            Some(made) => solution.moves[made..].to_vec(),
            None => concatenate(self.shown.moves_between(place, origin), &solution.moves),
        };
        // A step changes the distance to the goal by at most one, so a lower bound sinks by at most that.
        let lower_bound = solution.lower_bound.saturating_sub(self.shown.steps_between(place, origin));
        Some(Solution { moves, lower_bound, ..*solution })
    }
}

/// One run of moves after another, less those that undo each other where the two meet.
fn concatenate(mut first: Vec<Move>, second: &[Move]) -> Vec<Move> {
    let undone = first.iter().rev().zip(second).take_while(|(step, next)| step.opposite() == **next).count();
    first.truncate(first.len() - undone);
    first.extend(&second[undone..]);
    first
}
