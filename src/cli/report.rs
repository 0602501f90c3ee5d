//! An answer as text: plain, with drawn steps, or JSON.

use serde::Serialize;

use super::arguments::Solve;
use crate::engine::Solution;
use crate::notation::{Notation, direction_word, write_moves};
use crate::puzzle::{Board, Move, Puzzle};

#[derive(Serialize)]
struct Json {
    board: String,
    goal: String,
    solvable: bool,
    #[serde(flatten)]
    route: Option<Route>,
}

#[derive(Serialize)]
struct Route {
    moves: String,
    length: usize,
    optimal: bool,
    lower_bound: usize,
    nodes: u64,
    seconds: f64,
}

/// What to print for one board, line breaks included. Without a solution it is unsolvable.
pub(super) fn answer(puzzle: &Puzzle, solution: Option<&Solution>, arguments: &Solve) -> String {
    let start = puzzle.start();
    if arguments.json {
        return json(puzzle, solution, arguments.notation) + "\n";
    }
    let Some(Solution { moves, .. }) = solution else { return "unsolvable\n".to_owned() };
    let mut text = write_moves(start, moves, arguments.notation) + "\n";
    if arguments.steps {
        text += &steps(start, moves);
    }
    text
}

fn json(puzzle: &Puzzle, solution: Option<&Solution>, notation: Notation) -> String {
    let route = solution.map(|solution| Route {
        moves: write_moves(puzzle.start(), &solution.moves, notation),
        length: solution.moves.len(),
        optimal: solution.is_optimal(),
        lower_bound: solution.lower_bound,
        nodes: solution.nodes,
        seconds: solution.seconds,
    });
    let json = Json {
        board: puzzle.start().to_string(),
        goal: puzzle.goal().to_string(),
        solvable: route.is_some(),
        route,
    };
    serde_json::to_string(&json).expect("strings and numbers always serialise")
}

fn steps(start: &Board, moves: &[Move]) -> String {
    let mut board = start.clone();
    let mut text = format!("\nStart\n{}", drawn(&board));
    for (number, &step) in (1..).zip(moves) {
        let Some(tile) = board.slide(step) else { break };
        text +=
            &format!("\nMove {number}: slide {tile} {}\n{}", direction_word(step.opposite()), drawn(&board));
    }
    text + "\n"
}

fn drawn(board: &Board) -> String {
    let width = (board.shape().cells() - 1).to_string().len();
    let cell = |&tile: &u8| if tile == 0 { format!("{:>width$}", '.') } else { format!("{tile:>width$}") };
    board.rows().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n").collect()
}
