//! The command line: arguments, files and printing. The solving is the engine's.

mod answer;
mod arguments;
mod batch;
mod cache;
mod check;
mod host;
mod input;
mod interrupt;
mod progress;
mod report;
mod shuffle;
mod solve;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::notation::read_goal;
use crate::puzzle::{Goal, Shape};
use arguments::{Arguments, Command};

/// How a run ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Answered = 0,
    Failed = 1,
    BadInput = 2,
}

/// The flags that all three commands share.
struct Common {
    goal: Goal,
    size: Option<Shape>,
    json: bool,
}

/// Runs the `slidestar` command with the process's arguments.
pub fn main() -> ExitCode {
    let outcome = run(Arguments::read()).unwrap_or_else(|error| {
        // Whoever closed the pipe has read all that they want.
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Outcome::Answered;
        }
        note(format_args!("cannot write the answer: {error}"));
        Outcome::Failed
    });
    ExitCode::from(outcome as u8)
}

fn run(Arguments { command, goal, size, json, solve }: Arguments) -> io::Result<Outcome> {
    let common = match read_goal(&goal, size) {
        Ok(goal) => Common { goal, size, json },
        Err(error) => return Ok(refuse(format_args!("--goal: {error}"))),
    };
    match command {
        None => solve::run(&solve, &common),
        Some(Command::Check(arguments)) => check::run(&arguments, &common),
        Some(Command::Shuffle(arguments)) => shuffle::run(&arguments, &common),
    }
}

/// Unlike `eprintln!`, it does not panic when standard error is closed.
fn note(message: impl Display) {
    writeln!(io::stderr(), "slidestar: {message}").ok();
}

fn refuse(cause: impl Display) -> Outcome {
    note(cause);
    Outcome::BadInput
}

fn json_line(object: &impl serde::Serialize) -> String {
    serde_json::to_string(object).expect("strings and numbers always serialise") + "\n"
}
