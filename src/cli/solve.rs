//! `slidestar [FILE]…`

use std::io::{self, Write};
use std::path::PathBuf;
use std::thread;

use super::arguments::Solve;
use super::batch::{self, Crew};
use super::host::Terminal;
use super::input::{Complaint, Source};
use super::{Outcome, interrupt, note, report};
use crate::engine::{Event, Request};
use crate::puzzle::Puzzle;

/// A file that is no list of boards at all should not fill the screen.
const MOST_COMPLAINTS: usize = 10;

enum Done {
    Answer(String),
    /// With a note that the route is not proven.
    Unproven(String, String),
    BadBoard(Complaint),
    Stopped,
}

pub(super) fn run(arguments: &Solve) -> io::Result<Outcome> {
    let goal = match arguments.rules.goal() {
        Ok(goal) => goal,
        Err(error) => {
            note(format_args!("--goal: {error}"));
            return Ok(Outcome::BadInput);
        }
    };
    let standard_input = [PathBuf::from("-")];
    let paths = if arguments.files.is_empty() { &standard_input[..] } else { &arguments.files };
    let sources: Vec<_> =
        paths.iter().map(|path| Source { path, goal: &goal, size: arguments.rules.size }).collect();
    if sources[0].is_terminal() {
        note("type a board, such as 2 3 4/1 5 0/7 6 8");
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = arguments.threads.map_or(cores, |threads| usize::from(threads.get()).min(4 * cores));
    let terminal = Terminal::new(threads);
    interrupt::listen();

    let (mut outcome, mut complaints) = (Outcome::Answered, 0);
    batch::run(
        threads,
        |mut take| _ = sources.iter().try_for_each(|source| source.read(&mut take)),
        |board, crew| board.map_or_else(Done::BadBoard, |puzzle| solve(puzzle, arguments, &terminal, crew)),
        |results| {
            terminal.progress.while_hidden(|| {
                let mut out = io::BufWriter::new(io::stdout().lock());
                for done in results {
                    match done {
                        Done::Answer(text) => out.write_all(text.as_bytes())?,
                        Done::Unproven(text, caveat) => {
                            out.write_all(text.as_bytes())?;
                            out.flush()?;
                            note(caveat);
                        }
                        Done::BadBoard(complaint) => {
                            (outcome, complaints) = (Outcome::BadInput, complaints + 1);
                            if complaints <= MOST_COMPLAINTS {
                                out.flush()?;
                                note(complaint);
                            }
                        }
                        Done::Stopped => outcome = outcome.max(Outcome::Failed),
                    }
                }
                out.flush()
            })
        },
    )?;
    if complaints > MOST_COMPLAINTS {
        note(format_args!("{} more bad boards are not listed", complaints - MOST_COMPLAINTS));
    }
    Ok(outcome)
}

fn solve(puzzle: Puzzle, arguments: &Solve, terminal: &Terminal, crew: &Crew) -> Done {
    if interrupt::has_come() {
        return Done::Stopped;
    }
    match terminal.ask(Request::Solve { puzzle: puzzle.clone(), options: arguments.options() }, crew) {
        Some(Event::Solved(solution) | Event::Improved(solution) | Event::OutOfTime(solution)) => {
            let text = report::answer(&puzzle, Some(&solution), arguments);
            if solution.is_optimal() || arguments.json {
                return Done::Answer(text);
            }
            Done::Unproven(
                text,
                format!("{} moves; the shortest is at least {}", solution.moves.len(), solution.lower_bound),
            )
        }
        Some(Event::Unsolvable) => Done::Answer(report::answer(&puzzle, None, arguments)),
        _ => Done::Stopped,
    }
}
