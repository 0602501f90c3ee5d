//! The answers as JSON objects, for the command line and the JavaScript package alike.

use serde::Serialize;
use serde_json::Value;

use super::{Check, Method, Outcome, PuzzleEntry, Stage, Unsolvable};
use crate::notation::{Attempt, Notation, Reading};
use crate::puzzle::{Goal, Metric, Move, Puzzle};

/// What stands beside a `board`, so that the object reads back as the same puzzle.
#[derive(Serialize)]
pub struct RulesJson {
    goal: String,
    metric: Metric,
    #[serde(skip_serializing_if = "Option::is_none")]
    parked: Option<Value>,
}

impl RulesJson {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { goal: puzzle.goal_text(), metric: puzzle.metric(), parked: puzzle.parked().map(label_json) }
    }
}

/// A label that is a number stays one.
pub fn label_json(label: &str) -> Value {
    let number = label.parse::<u32>().ok().filter(|number| number.to_string() == label);
    number.map_or_else(|| label.into(), Value::from)
}

/// The keys of a puzzle, and then others.
#[derive(Serialize)]
struct PuzzleJson<Rest> {
    board: String,
    #[serde(flatten)]
    rules: RulesJson,
    #[serde(flatten)]
    rest: Rest,
}

impl<Rest> PuzzleJson<Rest> {
    fn new(puzzle: &Puzzle, rest: Rest) -> Self {
        Self { board: puzzle.to_string(), rules: RulesJson::of(puzzle), rest }
    }
}

#[derive(Serialize)]
struct UnsolvableJson {
    solvable: bool,
    reason: String,
    swap: [Value; 2],
    reachable_goals: Vec<Goal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by_columns: Option<String>,
}

pub fn unsolvable(PuzzleEntry { puzzle, by_columns, .. }: &PuzzleEntry, why: Unsolvable) -> impl Serialize {
    let rest = UnsolvableJson {
        solvable: false,
        reason: why.reason,
        swap: why.swap.map(|tile| label_json(&puzzle.label(tile))),
        reachable_goals: why.reachable_goals,
        by_columns: by_columns.as_ref().map(Puzzle::to_string),
    };
    PuzzleJson::new(puzzle, rest)
}

#[derive(Serialize)]
struct SolvableJson {
    solvable: bool,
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

/// `counts_routes` says whether the shortest routes were to be counted.
pub fn solvable(
    puzzle: &Puzzle,
    outcome: &Outcome,
    method: Method,
    notation: Notation,
    counts_routes: bool,
) -> impl Serialize {
    let solution = outcome.solution.as_ref();
    let by_method = outcome.peak.map(|peak| ByMethod {
        method: method.name(),
        peak_positions: peak.positions,
        peak_bytes: peak.bytes,
        stopped: outcome.stopped.map(|limit| limit.to_string()),
    });
    let rest = SolvableJson {
        solvable: true,
        moves: solution.map(|solution| puzzle.write_moves(&solution.moves, notation)),
        length: solution.map(|solution| solution.length()),
        optimal: solution.is_some_and(|solution| solution.is_optimal()),
        lower_bound: outcome.lower_bound,
        nodes: outcome.nodes,
        seconds: outcome.seconds,
        by_method,
        stages: solution
            .zip(outcome.stages.as_ref())
            .map(|(solution, stages)| stages_json(puzzle, &solution.moves, stages, notation)),
        optimal_routes: counts_routes.then_some(outcome.shortest_routes),
    };
    PuzzleJson::new(puzzle, rest)
}

/// The verdict on one answer, without the rules.
#[derive(Serialize)]
pub struct CheckJson {
    solves: bool,
    notation: Reading,
    length: usize,
    /// Null unless it is proven.
    shortest: Option<usize>,
    first_detour: Option<usize>,
    illegal_move: Option<usize>,
    solvable: bool,
    lower_bound: Option<usize>,
    upper_bound: Option<usize>,
    ambiguous: bool,
    misstated_length: Option<usize>,
    reached: Option<String>,
}

impl CheckJson {
    /// An unsolvable board has no `check`.
    pub fn of(puzzle: &Puzzle, attempt: &Attempt, check: Option<Check>) -> Self {
        Self {
            solves: attempt.solves,
            notation: attempt.notation,
            length: attempt.steps(puzzle.metric()),
            shortest: check.and_then(|check| check.shortest()),
            first_detour: check.and_then(|check| check.first_detour),
            illegal_move: attempt.illegal_step(puzzle.metric()),
            solvable: check.is_some(),
            lower_bound: check.map(|check| check.lower_bound),
            upper_bound: check.map(|check| check.upper_bound),
            ambiguous: attempt.is_ambiguous,
            misstated_length: attempt.misstated_length,
            reached: puzzle.after_all(&attempt.moves).map(|reached| reached.to_string()),
        }
    }
}

pub fn checked(puzzle: &Puzzle, attempt: &Attempt, check: Option<Check>) -> impl Serialize {
    #[derive(Serialize)]
    struct SingleJson {
        metric: Metric,
        #[serde(flatten)]
        check: CheckJson,
    }
    SingleJson { metric: puzzle.metric(), check: CheckJson::of(puzzle, attempt, check) }
}

pub fn shuffled(puzzle: &Puzzle, seed: u64, distance: Option<usize>) -> impl Serialize {
    #[derive(Serialize)]
    struct DealJson {
        seed: u64,
        distance: Option<usize>,
    }
    PuzzleJson::new(puzzle, DealJson { seed, distance })
}
