//! The command line: arguments, files and printing. It has all else from the public library.

mod answers;
mod arguments;
mod arrival;
mod batch;
mod check;
mod compare;
mod input;
mod interrupt;
mod lines;
mod mark;
mod memory;
mod output;
mod report;
mod scan;
mod shuffle;
mod solve;
mod terminal;
mod wording;

use std::io;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use input::Common;
use output::{ExitStatus, note, refuse};
use slidestar::{PuzzleReader, ReadError};

/// Runs the `slidestar` command with the process's arguments.
pub fn main() -> ExitCode {
    memory::prepare();
    let status = run(Arguments::read()).unwrap_or_else(|error| {
        // Whoever closed the pipe has read all that they want.
        if error.kind() == io::ErrorKind::BrokenPipe {
            return ExitStatus::Answered;
        }
        note(format_args!("cannot write the answer: {error}"));
        ExitStatus::Failed
    });
    if interrupt::has_come() {
        interrupt::end_process();
    }
    ExitCode::from(status as u8)
}

fn run(arguments: Arguments) -> io::Result<ExitStatus> {
    let common = match reader(&arguments) {
        Ok(reader) => {
            let Arguments { size, metric, json, pairs, ref goal, ref parked, .. } = arguments;
            Common {
                reader,
                size,
                metric,
                json,
                has_goals: pairs || goal.is_some(),
                has_parked: parked.is_some(),
            }
        }
        Err(error) => return Ok(refuse(format_args!("--goal: {error}"))),
    };
    match arguments.command {
        None => solve::run(arguments.solve, &common),
        Some(Command::Check(arguments)) => match &arguments.answers {
            Some(answers) => mark::run(&arguments, answers, &common),
            None => check::run(&arguments, &common),
        },
        Some(Command::Compare(arguments)) => compare::run(arguments, &common),
        Some(Command::Shuffle(_) | Command::Scan(_)) if arguments.pairs => {
            Ok(refuse("--pairs is only for commands that read boards as text; give a goal with --goal"))
        }
        Some(Command::Shuffle(arguments)) => shuffle::run(&arguments, &common),
        Some(Command::Scan(arguments)) => scan::run(&arguments, &common),
    }
}

/// Only the goal can be at fault.
fn reader(arguments: &Arguments) -> Result<PuzzleReader, ReadError> {
    let mut reader = PuzzleReader::new();
    if let Some(metric) = arguments.metric {
        reader = reader.with_metric(metric);
    }
    if let Some(size) = arguments.size {
        reader = reader.with_size(size);
    }
    if let Some(label) = &arguments.parked {
        reader = reader.with_parked(label);
    }
    if arguments.pairs {
        reader = reader.with_pairs();
    }
    match &arguments.goal {
        Some(goal) => reader.with_goal(goal),
        None => Ok(reader),
    }
}
