//! An answer as text: plain, with drawn steps, or JSON.

use std::sync::LazyLock;

use serde::Serialize;
use serde_json::Value;
use slidestar::{
    Goal, Limit, Method, Metric, Move, Notation, Outcome, Peak, Puzzle, PuzzleEntry, Solver, Stage,
    TablePolicy, Unsolvable,
};

use super::arguments::Solve;
use super::output::json_line;
use super::wording::{RulesJson, counted, counted_steps, forecast, label_json};

/// A board with no more Manhattan distance than this is solved in no time.
const NEAR_MANHATTAN: usize = 20;

#[derive(Serialize)]
struct SolveJson<Rest> {
    board: String,
    #[serde(flatten)]
    rules: RulesJson,
    solvable: bool,
    #[serde(flatten)]
    rest: Rest,
}

#[derive(Serialize)]
struct UnsolvableJson {
    reason: String,
    swap: [Value; 2],
    reachable_goals: Vec<Goal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by_columns: Option<String>,
}

#[derive(Serialize)]
struct SolvableJson {
    moves: Option<String>,
    length: Option<usize>,
    optimal: bool,
    lower_bound: usize,
    nodes: u64,
    seconds: f64,
    #[serde(flatten)]
    by_method: Option<ByMethod>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stages: Option<Vec<StageJson>>,
    /// Absent unless it was asked for, and null where it is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal_routes: Option<Option<u64>>,
}

#[derive(Serialize)]
struct ByMethod {
    method: &'static str,
    peak_positions: usize,
    peak_bytes: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<String>,
}

#[derive(Serialize)]
struct StageJson {
    tiles: Vec<Value>,
    moves: String,
}

fn stages_json(puzzle: &Puzzle, moves: &[Move], stages: &[Stage], notation: Notation) -> Vec<StageJson> {
    // Labels are cut from the whole route, which may need directions beside them where one stage would not.
    let route = puzzle.write_moves(moves, Notation::Numbers);
    let separator = if route.contains(", ") { ", " } else { " " };
    let slides: Vec<_> = route.split(separator).collect();
    let stage_json = |stage: &Stage| StageJson {
        tiles: stage.tiles.iter().map(|&tile| label_json(&puzzle.label(tile))).collect(),
        moves: match notation {
            Notation::Numbers => slides[stage.moves.clone()].join(separator),
            _ => puzzle.write_moves(&moves[stage.moves.clone()], notation),
        },
    };
    stages.iter().map(stage_json).collect()
}

fn json(puzzle: &Puzzle, solvable: bool, rest: impl Serialize) -> String {
    json_line(&SolveJson { board: puzzle.to_string(), rules: RulesJson::of(puzzle), solvable, rest })
}

pub(super) fn parking_advice(parked: &str) -> String {
    format!("if the toy has a parking slot, slide {parked} into it before these moves, and back after them")
}

pub(super) fn unsolvable_json(
    PuzzleEntry { puzzle, by_columns, .. }: &PuzzleEntry,
    why: Unsolvable,
) -> String {
    let rest = UnsolvableJson {
        reason: why.reason,
        swap: why.swap.map(|tile| label_json(&puzzle.label(tile))),
        reachable_goals: why.reachable_goals,
        by_columns: by_columns.as_ref().map(Puzzle::to_string),
    };
    json(puzzle, false, rest)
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

pub(super) fn solvable_json(puzzle: &Puzzle, outcome: &Outcome, arguments: &Solve) -> String {
    let solution = outcome.solution.as_ref();
    let by_method = outcome.peak.map(|peak| ByMethod {
        method: arguments.method.name(),
        peak_positions: peak.positions,
        peak_bytes: peak.bytes,
        stopped: outcome.stopped.map(|limit| limit.to_string()),
    });
    let rest = SolvableJson {
        moves: solution.map(|solution| puzzle.write_moves(&solution.moves, arguments.notation)),
        length: solution.map(|solution| solution.length()),
        optimal: solution.is_some_and(|solution| solution.is_optimal()),
        lower_bound: outcome.lower_bound,
        nodes: outcome.nodes,
        seconds: outcome.seconds,
        by_method,
        stages: solution
            .zip(outcome.stages.as_ref())
            .map(|(solution, stages)| stages_json(puzzle, &solution.moves, stages, arguments.notation)),
        optimal_routes: arguments.count_optimal.then_some(outcome.shortest_routes),
    };
    json(puzzle, true, rest)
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
