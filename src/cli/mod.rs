//! The command line: arguments, files and printing. The solving is the engine's.

mod arguments;
mod batch;
mod cache;
mod host;
mod input;
mod interrupt;
mod progress;
mod report;
mod solve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use arguments::Arguments;

/// How a run ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Answered = 0,
    Failed = 1,
    BadInput = 2,
}

/// Runs the `slidestar` command with the process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = solve::run(&arguments.solve).unwrap_or_else(|error| {
        // Whoever closed the pipe has read all that they want.
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Outcome::Answered;
        }
        note(format_args!("cannot write the answer: {error}"));
        Outcome::Failed
    });
    ExitCode::from(outcome as u8)
}

/// Unlike `eprintln!`, it does not panic when standard error is closed.
fn note(message: impl std::fmt::Display) {
    writeln!(io::stderr(), "slidestar: {message}").ok();
}
