//! Asking the engine all that the flags want to know about one board.

use super::arguments::Solve;
use super::batch::Crew;
use super::host::Terminal;
use super::progress::Status;
use crate::engine::study::{Effort, Ending, Finding, Method, Question};
use crate::engine::{ALWAYS_PROVEN_CELLS, Event, Options, Request, Solution, TablePolicy};
use crate::puzzle::{Goal, Puzzle};

/// For the closed table of a method that has one.
pub(super) const CLOSED_TABLE_BYTES: usize = 400_000_000;

/// A board whose tiles are this near their homes is solved in no time.
const NEAR_DISORDER: usize = 20;

pub(super) struct Answer {
    /// `None` if the method gave up.
    pub solution: Option<Solution>,
    /// What the method named by `--method` did.
    pub effort: Option<Effort>,
    /// `None` unless they were asked for, and all counted.
    pub shortest_routes: Option<u64>,
    /// How long a proof would take, as a clause. Empty if that is short or unknown.
    pub forecast: String,
}

pub(super) struct Inquiry<'a> {
    pub puzzle: &'a Puzzle,
    pub arguments: &'a Solve,
    pub terminal: &'a Terminal,
    pub crew: &'a Crew,
}

impl Inquiry<'_> {
    /// The puzzle must be solvable. `None` if the run was stopped before there was anything to say.
    pub fn answer(&self) -> Option<Answer> {
        let (solution, effort, forecast) = match self.arguments.method {
            None => {
                let (solution, status) = self.solve(self.puzzle, self.arguments.search.options())?;
                (Some(solution), None, status.forecast)
            }
            Some(method) => {
                let effort = self.run(method)?;
                (self.solution_of(&effort), Some(effort), String::new())
            }
        };
        let proven =
            solution.as_ref().filter(|solution| self.arguments.count_optimal && solution.is_optimal());
        let shortest_routes = proven.and_then(|solution| self.count(solution.moves.len()));
        Some(Answer { solution, effort, shortest_routes, forecast })
    }

    /// The length of the shortest route to another goal, if it can be had at once.
    pub fn distance_to(&self, goal: &Goal) -> Option<usize> {
        let other = Puzzle::new(self.puzzle.start().clone(), goal).ok()?;
        let cells = other.shape().cells();
        if cells > 9 && (cells > ALWAYS_PROVEN_CELLS || other.disorder() > NEAR_DISORDER) {
            return None;
        }
        Some(self.solve(&other, Options { tables: TablePolicy::Small, time_limit: None })?.0.moves.len())
    }

    fn solve(&self, puzzle: &Puzzle, options: Options) -> Option<(Solution, Status)> {
        let (event, status) =
            self.terminal.ask(Request::Solve { puzzle: puzzle.clone(), options }, self.crew)?;
        match event {
            Event::Solved(solution) | Event::Improved(solution) | Event::OutOfTime(solution) => {
                Some((solution, status))
            }
            _ => None,
        }
    }

    fn study(&self, question: Question) -> Option<Finding> {
        let request =
            Request::Study { puzzle: self.puzzle.clone(), tables: self.arguments.search.tables, question };
        let (Event::Found(finding), _) = self.terminal.ask(request, self.crew)? else { return None };
        Some(finding)
    }

    fn time_limit(&self) -> Option<f64> {
        self.arguments.search.options().time_limit_for(self.puzzle.shape())
    }

    fn run(&self, method: Method) -> Option<Effort> {
        match self.study(Question::Run {
            method,
            memory: CLOSED_TABLE_BYTES,
            time_limit: self.time_limit(),
        })? {
            Finding::Effort(effort) => effort.ending.is_some().then_some(effort),
            _ => None,
        }
    }

    fn solution_of(&self, effort: &Effort) -> Option<Solution> {
        let (moves, lower_bound) = match effort.ending.as_ref()? {
            Ending::Route(moves) => (moves.clone(), moves.len()),
            // An exact method has no route until it has the shortest, so the row-by-row one stands in.
            Ending::OutOfTime => {
                let (first, _) =
                    self.solve(self.puzzle, Options { tables: TablePolicy::Small, time_limit: Some(0.0) })?;
                (first.moves, first.lower_bound.max(effort.bound))
            }
            Ending::OutOfMemory | Ending::NoTables => return None,
        };
        Some(Solution { moves, lower_bound, nodes: effort.nodes, seconds: effort.seconds })
    }

    fn count(&self, length: usize) -> Option<u64> {
        match self.study(Question::Count { length, time_limit: self.time_limit() })? {
            Finding::Routes(routes) => routes.is_complete.then_some(routes.count),
            _ => None,
        }
    }
}
