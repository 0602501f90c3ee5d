//! How a puzzle is to be solved. This is the only part of the engine that reads the rules.
//!
//! A puzzle comes to one *case* for each way of giving its tiles homes that the board can reach. The ordinary
//! puzzle has a single case. Where the cases are too many to search side by side, the goal is searched as a pattern.

use super::limits::ALWAYS_PROVEN_CELLS;
use super::solution::Solution;
use super::tables::Basis;
use crate::puzzle::{Metric, Puzzle};
use crate::search::heuristic::{Crossings, Distances};
use crate::search::{self, Pattern, Task};

/// Up to this many cells, a goal with too many positions to list has few enough cases to search.
const QUICKLY_PROVEN_CELLS: usize = 12;

/// How many cases are searched side by side up to `ALWAYS_PROVEN_CELLS`, and above.
const MOST_CASES: usize = 64;
const MOST_CASES_OF_LARGE_BOARD: usize = 16;

/// Searching one case of a small board takes about as long as listing this many positions.
const POSITIONS_A_CASE: f64 = 400.0;

/// Up to this many cells one worker comes near the shortest route, and its tables need the memory.
#[cfg(any(feature = "page", test))]
const MOST_CELLS_UNASSISTED: usize = 25;

/// A kind of beam search, which looks for short routes and proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FinderKind {
    /// The fast beam. It counts moves, toward the nearest case.
    Fast,
    /// The general beam, toward the nearest case.
    TowardCase,
    /// The general beam, toward whatever meets the goal.
    TowardPattern,
}

pub(super) struct Plan {
    /// What the exact search starts from. A shortest route of any of them is one of the puzzle.
    pub tasks: Vec<Task>,
    pub basis: Basis,
    /// Where there is one case, the way from its goal to the board. A proof takes whichever way is quicker.
    pub backward: Option<(Task, Basis)>,
    pub finders: &'static [FinderKind],
    pub is_always_proven: bool,
    /// How far above the shortest the route of a narrow beam is likely to be. At 0 it is worth proving directly.
    pub likely_excess: usize,
    /// How much the bound rises in an iteration. Routes to one case have lengths of one parity, counted in moves.
    pub stride: usize,
}

impl Plan {
    /// The puzzle must be solvable.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (cells, metric, cases) = (puzzle.shape().cells(), puzzle.metric(), cases(puzzle));
        let (is_small, has_one_case) =
            (cells <= ALWAYS_PROVEN_CELLS, cases.as_ref().is_some_and(|cases| cases.len() == 1));
        let cases = cases.filter(|_| is_small || metric == Metric::Moves);
        let backward = cases.as_ref().filter(|_| has_one_case).map(|cases| {
            let task = Task::backward(&cases[0]);
            let basis = Basis::of_cases(std::slice::from_ref(&task), metric);
            (task, basis)
        });
        let (tasks, basis) = match cases {
            Some(cases) => {
                let tasks: Vec<_> = cases.iter().map(Task::canonical).collect();
                let basis = Basis::of_cases(&tasks, metric);
                (tasks, basis)
            }
            None => (vec![Task::as_given(puzzle)], Basis::Pattern(Pattern::new(puzzle))),
        };
        // A beam toward one case spends moves on the tiles of the free cells too.
        let is_mostly_free = || 2 * (0..cells).filter(|&cell| puzzle.rules().is_free(cell)).count() >= cells;
        let finders: &[_] = match metric {
            Metric::Moves if has_one_case => &[FinderKind::Fast],
            Metric::Pushes if has_one_case => &[FinderKind::TowardCase],
            _ if is_mostly_free() => &[FinderKind::TowardPattern],
            Metric::Moves => &[FinderKind::Fast, FinderKind::TowardPattern],
            Metric::Pushes => &[FinderKind::TowardCase, FinderKind::TowardPattern],
        };
        Self {
            is_always_proven: is_always_proven(puzzle),
            likely_excess: match metric {
                Metric::Moves if is_small && has_one_case => 0,
                _ if is_small => 2,
                _ => 6,
            },
            stride: if metric == Metric::Moves { 2 } else { 1 },
            tasks,
            basis,
            backward,
            finders,
        }
    }
}

/// The ordinary puzzles that it comes to, if they are few enough to be searched side by side.
fn cases(puzzle: &Puzzle) -> Option<Vec<Puzzle>> {
    if puzzle.rules().has_one_goal() {
        return Some(vec![puzzle.clone()]);
    }
    puzzle.assignments(match puzzle.shape().cells() {
        cells if cells <= QUICKLY_PROVEN_CELLS => {
            MOST_CASES.max((Pattern::new(puzzle).positions() / POSITIONS_A_CASE) as usize)
        }
        ..=ALWAYS_PROVEN_CELLS => MOST_CASES,
        _ => MOST_CASES_OF_LARGE_BOARD,
    })
}

/// Whether a solve goes on to the proof, whatever the time limit.
pub(crate) fn is_always_proven(puzzle: &Puzzle) -> bool {
    let cells = puzzle.shape().cells();
    cells <= QUICKLY_PROVEN_CELLS
        || cells <= ALWAYS_PROVEN_CELLS
            && (puzzle.rules().has_one_goal()
                || cases(puzzle).is_some()
                || Distances::suits(&Pattern::new(puzzle)))
}

/// The time limit, where it holds.
pub(crate) fn time_limit_for(puzzle: &Puzzle, time_limit: Option<f64>) -> Option<f64> {
    time_limit.filter(|_| !is_always_proven(puzzle))
}

/// Whether further workers, each with fast beams of its own, are likely to find a shorter route.
#[cfg(any(feature = "page", test))]
pub(crate) fn is_worth_assisting(puzzle: &Puzzle) -> bool {
    puzzle.shape().cells() > MOST_CELLS_UNASSISTED && puzzle.rules().is_classic()
}

/// A lower bound that takes no search, and is 0 only at the goal.
pub(super) fn quick_lower_bound(puzzle: &Puzzle) -> usize {
    if puzzle.rules().is_classic() {
        return search::quick_lower_bound(&Task::canonical(puzzle));
    }
    let pattern = Pattern::new(puzzle);
    let cells = pattern.cells_of(&Task::as_given(puzzle));
    Crossings::new(pattern).of(&cells)
}

/// The route that takes no search. The puzzle must be solvable.
pub(crate) fn row_by_row(puzzle: &Puzzle) -> Solution {
    let task = Task::canonical(&puzzle.nearest_assignment());
    let moves = puzzle.trimmed(&task.original_route(&search::reduce(&task)));
    Solution::replayed(puzzle, moves, quick_lower_bound(puzzle))
}
