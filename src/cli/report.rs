//! An answer as text: plain, or with drawn steps.

use std::sync::LazyLock;

use slidestar::{
    Goal, Limit, Method, Metric, Move, Notation, Outcome, Peak, Puzzle, PuzzleEntry, Solver, TablePolicy,
    Unsolvable,
};

use super::arguments::Solve;
use super::wording::{counted, counted_steps, forecast};

/// A board with no more Manhattan distance than this is solved in no time.
const NEAR_MANHATTAN: usize = 20;

pub(super) fn parking_advice(parked: &str) -> String {
    format!("if the toy has a parking slot, slide {parked} into it before these moves, and back after them")
}

/// What the owner of an unsolvable board may have meant, for a person to read.
pub(super) fn unsolvable_help(
    PuzzleEntry { puzzle, by_columns, .. }: &PuzzleEntry,
    why: Unsolvable,
) -> Vec<String> {
    let other_goal = |goal: Goal| match puzzle.with_goal(&goal).ok().as_ref().and_then(quick_distance) {
        Some(moves) => format!("It is {moves} from the {goal} goal: try --goal {goal}"),
        None => format!("It can reach the {goal} goal: try --goal {goal}"),
    };
    let other_order = |other: &Puzzle| match quick_distance(other) {
        Some(moves) => format!("Read by columns, the list is {other}, which needs {moves}"),
        None => format!("Read by columns, the list is {other}, which can be solved"),
    };
    let other_goals = why.reachable_goals.into_iter().map(other_goal);
    [why.reason].into_iter().chain(other_goals).chain(by_columns.as_ref().map(other_order)).collect()
}

/// The length of the shortest route, unless finding it would keep someone waiting.
fn quick_distance(puzzle: &Puzzle) -> Option<String> {
    static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::new().with_tables(TablePolicy::Small));
    let cells = puzzle.start().cells().len();
    let is_quick = cells <= 9 || cells <= 16 && puzzle.manhattan() <= NEAR_MANHATTAN;
    let shortest = is_quick.then(|| SOLVER.solve_puzzle(puzzle))?.filter(|solution| solution.is_optimal())?;
    Some(counted_steps(shortest.length(), puzzle.metric()))
}

/// A board without a route still gets its line, so that the lines match the boards.
pub(super) fn plain(puzzle: &Puzzle, outcome: &Outcome, arguments: &Solve) -> String {
    let Some(solution) = &outcome.solution else {
        return format!("{}\n", outcome.stopped.map(|limit| limit.to_string()).unwrap_or_default());
    };
    let mut text = puzzle.write_moves(&solution.moves, arguments.notation) + "\n";
    if arguments.steps {
        text += &steps(puzzle, &solution.moves);
    }
    text
}

/// What the plain line leaves out, and the JSON has.
pub(super) fn remarks(puzzle: &Puzzle, outcome: &Outcome, arguments: &Solve) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Outcome { nodes, seconds, peak: Some(Peak { positions, .. }), stopped: None, .. } = *outcome {
        let (nodes, held) = (counted(nodes, "node"), counted(positions as u64, "position"));
        remarks.push(format!("{nodes} in {seconds:.3} s, holding at most {held}"));
    }
    if let Some(solution) = outcome.solution.as_ref().filter(|solution| !solution.is_optimal()) {
        let (length, forecast) =
            (counted_steps(solution.length(), puzzle.metric()), forecast(outcome.proof_seconds));
        remarks.push(format!("{length}; the shortest is at least {}{forecast}", solution.lower_bound));
    }
    if arguments.count_optimal {
        let unknown = || "the shortest routes could not be counted".to_owned();
        remarks.push(outcome.shortest_routes.map_or_else(unknown, |count| counted(count, "shortest route")));
    }
    remarks
}

/// Says so if a textbook method did not finish.
pub(super) fn shortfall(puzzle: &Puzzle, outcome: &Outcome, method: Method) -> Option<String> {
    Some(match outcome.stopped? {
        Limit::Memory => format!(
            "{method} stopped at its memory budget of 400 MB or the system's limit, holding {} positions; the shortest route is at least {}",
            outcome.peak?.positions,
            counted(outcome.lower_bound as u64, "move"),
        ),
        Limit::Time => format!("{method} ran out of time, so this route is made row by row"),
        _ => format!(
            "{method} has no tables for a {} board with these flags and this memory",
            puzzle.start().shape()
        ),
    })
}

fn steps(puzzle: &Puzzle, moves: &[Move]) -> String {
    let mut position = puzzle.clone();
    let mut text = format!("\nStart\n{}", drawn(&position));
    let is_push = puzzle.metric() == Metric::Pushes;
    for (number, step) in (1..).zip(moves.chunk_by(|a, b| is_push && a == b)) {
        let before_last = position.after_all(&step[1..]).expect("a route is legal");
        let (tile, direction) =
            (before_last.write_moves(&step[..1], Notation::Numbers), step[0].opposite().word());
        position = position.after_all(step).expect("a route is legal");
        let unit = if is_push { "Push" } else { "Move" };
        text += &format!("\n{unit} {number}: slide {tile} {direction}\n{}", drawn(&position));
    }
    text + "\n"
}

fn drawn(puzzle: &Puzzle) -> String {
    let board = puzzle.start();
    let label = |&tile: &u8| if tile == 0 { ".".to_owned() } else { puzzle.label(tile) };
    let width = board.cells().iter().map(|tile| label(tile).chars().count()).max().unwrap_or(0);
    let cell = |tile: &u8| format!("{:>width$}", label(tile));
    let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n";
    board.cells().chunks(board.shape().columns()).map(row).collect()
}
