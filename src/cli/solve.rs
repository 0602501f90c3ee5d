//! `slidestar [FILE]…`

use std::io::{self, ErrorKind, IsTerminal, Write};

use slidestar::{Goal, Puzzle, PuzzleEntry, SolveError, Solver, json};

use super::arguments::Solve;
use super::input::{Common, Item, sources};
use super::output::{ExitStatus, MOST_COMPLAINTS, Printout, json_line, note, refuse, unless_closed};
use super::terminal::Terminal;
use super::wording::NEEDS_ORDINARY_RULES;
use super::{batch, interrupt, lines, report};

const MAY_BE_A_PAIR: &str =
    "these two boards were solved separately; if they are a start and its goal, use --pairs";

pub(super) fn run(mut arguments: Solve, common: &Common) -> io::Result<ExitStatus> {
    if let Err(complaint) = arguments.tuning.apply(std::slice::from_mut(&mut arguments.method)) {
        return Ok(refuse(complaint));
    }
    let terminal = Terminal::new(arguments.search.solver());
    let is_watched = io::stderr().is_terminal();
    let answer = |entry: &PuzzleEntry| solve(&terminal.solver, entry, &arguments, common.json, is_watched);
    let mut sources = sources(&arguments.files, &common.reader);
    interrupt::listen();
    if arguments.lines {
        return lines::run(sources, answer, &terminal, common.json);
    }
    // One closed table at a time keeps the whole run within the budget of one.
    let threads = if arguments.method.keeps_positions() { 1 } else { terminal.solver.threads() };

    let (mut worst, mut complaints) = (ExitStatus::Answered, 0);
    let mut first_boards = Vec::new();
    let printed = batch::run(
        threads,
        |take| {
            let mut enqueue = |board: Item| {
                if first_boards.len() < 3 {
                    first_boards.push(board.as_ref().ok().map(|entry| entry.puzzle.clone()));
                }
                interrupt::expect_answer();
                take(board)
            };
            _ = sources.try_for_each(|source| source.read(&mut enqueue));
        },
        |board| match &board {
            Ok(entry) => answer(entry),
            Err(complaint) => Some(refused(complaint)),
        },
        |done| done.iter().flat_map(|done| done.notes.iter().chain([&done.text])).map(String::capacity).sum(),
        |results| {
            terminal.while_hidden(|| {
                let mut out = io::BufWriter::new(io::stdout().lock());
                let count = results.len();
                for done in results {
                    // Later answers would stand on the lines of other boards.
                    let Some(Printout { text, notes, status }) = done else {
                        out.flush()?;
                        if interrupt::has_come() {
                            note("interrupted; the remaining boards have no answer");
                            interrupt::end_process();
                        }
                        // Only a closed output stops a search otherwise.
                        return Err(ErrorKind::BrokenPipe.into());
                    };
                    worst = worst.max(status);
                    complaints += usize::from(status == ExitStatus::BadInput);
                    out.write_all(text.as_bytes())?;
                    if !notes.is_empty() && (status != ExitStatus::BadInput || complaints <= MOST_COMPLAINTS)
                    {
                        out.flush()?;
                        notes.into_iter().for_each(note);
                    }
                }
                out.flush()?;
                interrupt::answered(count);
                Ok(())
            })
        },
    );
    unless_closed(printed)?;
    if complaints > MOST_COMPLAINTS {
        note(format_args!("{} more bad boards are not listed", complaints - MOST_COMPLAINTS));
    }
    if let [Some(start), Some(goal)] = &first_boards[..]
        && !common.has_goals
        && arguments.files.len() < 2
        && may_be_pair(start, goal)
    {
        note(MAY_BE_A_PAIR);
    }
    Ok(worst)
}

/// Whether they are of one size, and neither came with a goal of its own.
fn may_be_pair(start: &Puzzle, goal: &Puzzle) -> bool {
    let usual = start.with_goal(&Goal::BlankLast).map(|usual| usual.goal_text());
    [start, goal].iter().all(|puzzle| usual == Ok(puzzle.goal_text()))
}

fn refused(cause: impl ToString) -> Printout {
    Printout { text: String::new(), notes: vec![cause.to_string()], status: ExitStatus::BadInput }
}

/// `is_watched` says that a person is reading standard error. `None` if the run is stopped first.
fn solve(
    solver: &Solver,
    entry: &PuzzleEntry,
    arguments: &Solve,
    json: bool,
    is_watched: bool,
) -> Option<Printout> {
    let (puzzle, method) = (&entry.puzzle, arguments.method);
    if interrupt::has_come() {
        return None;
    }
    let outcome = if arguments.count_optimal {
        solver.run_and_count(puzzle, method)
    } else {
        solver.run(puzzle, method)
    };
    let outcome = match outcome {
        Ok(outcome) => outcome,
        Err(SolveError::Unsolvable) => {
            let why = || puzzle.why_unsolvable().expect("the solver says so");
            let text =
                if json { json_line(&json::unsolvable(entry, why())) } else { "unsolvable\n".to_owned() };
            let help = (is_watched && !json).then(|| report::unsolvable_help(entry, why()));
            return Some(Printout { text, notes: help.unwrap_or_default(), status: ExitStatus::Answered });
        }
        Err(SolveError::OtherRules) => return Some(refused(NEEDS_ORDINARY_RULES)),
        Err(_) => return None,
    };
    let mut notes = Vec::from_iter(report::shortfall(puzzle, &outcome, method));
    let text = if json {
        json_line(&json::solvable(puzzle, &outcome, method, arguments.notation, arguments.count_optimal))
    } else {
        notes.extend(report::remarks(puzzle, &outcome, arguments));
        notes.extend(puzzle.parked().filter(|_| is_watched).map(report::parking_advice));
        report::plain(puzzle, &outcome, arguments)
    };
    let status = if outcome.solution.is_some() { ExitStatus::Answered } else { ExitStatus::Failed };
    Some(Printout { text, notes, status })
}
