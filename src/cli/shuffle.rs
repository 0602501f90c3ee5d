//! `slidestar shuffle`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use serde::Serialize;

use super::arguments::{Shuffle, cores};
use super::batch::Crew;
use super::host::Terminal;
use super::{Common, Outcome, json_line, refuse};
use crate::engine::{Event, Request};
use crate::puzzle::{Goal, Shape};

#[derive(Serialize)]
struct Json<'a> {
    board: String,
    goal: &'a str,
    seed: u64,
    distance: Option<usize>,
}

pub(super) fn run(arguments: &Shuffle, common: &Common) -> io::Result<Outcome> {
    let shape = match (common.size, &common.goal) {
        (Some(shape), _) => shape,
        (None, Goal::Board(goal)) => goal.shape(),
        (None, _) => Shape::new(4, 4).expect("that is a shape"),
    };
    let goal = match common.goal.board(shape) {
        Ok(goal) => goal,
        Err(error) => return Ok(refuse(error)),
    };
    let difficulty = arguments.difficulty();
    let distance = match difficulty.distance(&goal) {
        Ok(distance) => distance,
        Err(error) => return Ok(refuse(format_args!("--distance: {error}"))),
    };
    // Few enough digits to type into the page, and exact in every reader of JSON.
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000_000);

    let (terminal, goal_text) = (Terminal::new(), goal.to_string());
    let (mut out, mut written) = (BufWriter::new(io::stdout().lock()), Ok(()));
    let request = Request::Shuffle { goal, difficulty, seed, count: arguments.count };
    terminal.listen(request, &Crew::new(cores()), |event| {
        let Event::Shuffled(board) = event else { return ControlFlow::Continue(()) };
        let board = board.to_string();
        let line = if common.json {
            json_line(&Json { board, goal: &goal_text, seed, distance })
        } else {
            board + "\n"
        };
        written = terminal.progress.while_hidden(|| {
            out.write_all(line.as_bytes())?;
            // A proven distance takes a search, and each such board is worth seeing as it comes.
            if distance.is_some() { out.flush() } else { Ok(()) }
        });
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written.and_then(|()| out.flush()).map(|()| Outcome::Answered)
}
