//! `slidestar check FILE --answers FILE`

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use slidestar::json::{CheckJson, RulesJson};
use slidestar::{Attempt, Check, Goal, Puzzle, PuzzleEntry, Reading, Solver};

use super::input::{Common, Item, Source};
use super::output::{ExitStatus, MOST_COMPLAINTS, as_cell, csv_line, json_line, note, refuse, unless_closed};
use super::terminal::Terminal;
use super::wording::{RulesCsv, counted_steps, unit};
use super::{answers, arguments, batch};

/// Handing a single 3×3 to a thread takes longer than judging it.
const SMALL_ROWS_AT_ONCE: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Right,
    Longer,
    Wrong,
    /// It solves the board, and the search has found neither a shorter route nor a proof that there is none.
    Unproven,
    /// The board is unreadable, or no one row is its answer.
    Unmarked,
}

const VERDICTS: [&str; 5] = ["right", "longer", "wrong", "unproven", "unmarked"];

/// A board's number, the board, and its answer or why it has none.
type Paper<'a> = ((usize, &'a Item), &'a Result<String, String>);

struct Mark {
    verdict: Verdict,
    /// What makes it so, unless it is right.
    reason: Option<String>,
    attempt: Option<Attempt>,
    check: Option<Check>,
}

#[derive(Serialize)]
struct Row<'a> {
    number: usize,
    name: Option<String>,
    board: Option<String>,
    verdict: &'static str,
    reason: Option<&'a str>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    #[serde(flatten)]
    row: Row<'a>,
    #[serde(flatten)]
    rules: Option<RulesJson>,
    #[serde(flatten)]
    check: Option<CheckJson>,
}

#[derive(Serialize)]
struct Lengths {
    length: Option<usize>,
    shortest: Option<usize>,
}

pub(super) fn run(arguments: &arguments::Check, answers: &Path, common: &Common) -> io::Result<ExitStatus> {
    let [boards, answers] = [&arguments.file, answers].map(|path| Source { path, reader: &common.reader });
    if boards.is_stdin() && answers.is_stdin() {
        return Ok(refuse("standard input cannot hold both the boards and the answers; give one as a file"));
    }
    let text = match answers.text() {
        Ok(text) => text,
        Err(error) => return Ok(refuse(format_args!("{}: {error}", answers.name()))),
    };
    let items = boards.read_all();
    let read = items.iter().flatten().next().map(|any| answers::read(&text, &items, &any.puzzle));
    let Some(Ok((given, strays))) = read else {
        items.iter().filter_map(|item| item.as_ref().err()).take(MOST_COMPLAINTS).for_each(note);
        read.and_then(Result::err)
            .into_iter()
            .for_each(|cause| note(format_args!("{} {cause}", answers.name())));
        return Ok(ExitStatus::BadInput);
    };
    strays.iter().take(MOST_COMPLAINTS).for_each(|stray| note(format_args!("{}, {stray}", answers.name())));

    let rows: Vec<_> = (1..).zip(&items).zip(&given).collect();
    let counts = print_marks(&rows, arguments, common.json)?;
    let is_shown = |&(verdict, count): &(usize, usize)| verdict <= Verdict::Wrong as usize || count > 0;
    let shown = counts.into_iter().enumerate().filter(is_shown);
    let total =
        shown.map(|(verdict, count)| format!("{count} {}", VERDICTS[verdict])).collect::<Vec<_>>().join(", ");
    if common.json || arguments.csv {
        note(total);
    } else {
        unless_closed(writeln!(io::stdout(), "{total}"))?;
    }
    Ok(match counts {
        _ if counts[Verdict::Unmarked as usize] > 0 || !strays.is_empty() => ExitStatus::BadInput,
        _ if counts[Verdict::Wrong as usize] > 0 => ExitStatus::Failed,
        _ => ExitStatus::Answered,
    })
}

/// Returns how many got each verdict.
fn print_marks(
    rows: &[Paper],
    arguments: &arguments::Check,
    json: bool,
) -> io::Result<[usize; VERDICTS.len()]> {
    let terminal = Terminal::new(arguments.search.solver());
    let is_small = |item: &Item| !item.as_ref().is_ok_and(|entry| entry.puzzle.start().cells().len() > 9);
    let at_once = if rows.iter().all(|((_, item), _)| is_small(item)) { SMALL_ROWS_AT_ONCE } else { 1 };
    let is_usual = |puzzle: &Puzzle| {
        Puzzle::new(puzzle.start().clone(), &Goal::default()).is_ok_and(|usual| usual == *puzzle)
    };
    let has_rules = arguments.csv
        && rows.iter().any(|((_, item), _)| item.as_ref().is_ok_and(|entry| !is_usual(&entry.puzzle)));
    let mark_row = |&((number, item), answer): &Paper| {
        let mark = match (item, answer) {
            (Ok(entry), Ok(answer)) => {
                mark(&terminal.solver, &entry.puzzle, answer, arguments.notation, json)
            }
            (Err(complaint), _) => Mark::unplayed(Verdict::Unmarked, complaint),
            (_, Err(cause)) => Mark::unplayed(Verdict::Unmarked, cause),
        };
        (mark.verdict, line(number, item.as_ref().ok(), &mark, json, arguments.csv, has_rules))
    };
    let mut counts = [0; VERDICTS.len()];
    let printed = batch::run(
        terminal.solver.threads(),
        |take| _ = rows.chunks(at_once).try_for_each(take),
        |rows| rows.iter().map(mark_row).collect::<Vec<_>>(),
        |marks| marks.iter().map(|(_, line)| line.capacity()).sum(),
        |marks| {
            let mut text = String::new();
            for (verdict, line) in marks.into_iter().flatten() {
                counts[verdict as usize] += 1;
                text += &line;
            }
            terminal.while_hidden(|| io::stdout().write_all(text.as_bytes()))
        },
    );
    unless_closed(printed).map(|()| counts)
}

impl Mark {
    fn unplayed(verdict: Verdict, reason: impl ToString) -> Self {
        Self { verdict, reason: Some(reason.to_string()), attempt: None, check: None }
    }
}

fn mark(
    solver: &Solver,
    puzzle: &Puzzle,
    answer: &str,
    reading: Option<Reading>,
    wants_detour: bool,
) -> Mark {
    if answers::says_unsolvable(answer) {
        return match puzzle.is_solvable() {
            true => Mark::unplayed(Verdict::Wrong, "the board can be solved"),
            false => Mark { verdict: Verdict::Right, reason: None, attempt: None, check: None },
        };
    }
    let attempt = match puzzle.read_moves(answer, reading) {
        Ok(attempt) => attempt,
        Err(error) => return Mark::unplayed(Verdict::Wrong, format_args!("unreadable: {error}")),
    };
    // The verdict needs only the bounds of the start. Finding the first detour takes further searches.
    let check = solver.check(puzzle, if wants_detour { &attempt.moves } else { &[] }).ok();
    let (verdict, reason) = judge(puzzle, &attempt, check);
    Mark { verdict, reason, attempt: Some(attempt), check }
}

fn judge(puzzle: &Puzzle, attempt: &Attempt, check: Option<Check>) -> (Verdict, Option<String>) {
    let length = attempt.steps(puzzle.metric());
    let steps = || counted_steps(length, puzzle.metric());
    let (verdict, reason) = match (check, attempt.illegal_step(puzzle.metric())) {
        (None, _) => (Verdict::Wrong, "the board is unsolvable".to_owned()),
        (_, Some(number)) => (Verdict::Wrong, format!("{} {number} is illegal", unit(puzzle.metric()))),
        _ if !attempt.solves => (Verdict::Wrong, "the moves do not end at the goal".to_owned()),
        (Some(Check { lower_bound, .. }), _) if length == lower_bound => return (Verdict::Right, None),
        (Some(Check { upper_bound, .. }), _) if length > upper_bound => {
            (Verdict::Longer, format!("{}, where {upper_bound} will do", steps()))
        }
        (Some(check), _) => {
            (Verdict::Unproven, format!("{}; the shortest is at least {}", steps(), check.lower_bound))
        }
    };
    (verdict, Some(reason))
}

/// The plain form has tabs between its fields, so that it too can go into a spreadsheet.
fn line(
    number: usize,
    entry: Option<&PuzzleEntry>,
    mark: &Mark,
    json: bool,
    csv: bool,
    has_rules: bool,
) -> String {
    let guard = |text: &str| if json { text.to_owned() } else { as_cell(text) };
    let name = entry.and_then(|entry| entry.name.as_deref()).map(guard);
    let (verdict, reason) = (VERDICTS[mark.verdict as usize], mark.reason.as_deref().map(guard));
    if !json && !csv {
        let fields = [Some(number.to_string()), name, Some(verdict.to_owned()), reason];
        return fields.into_iter().flatten().collect::<Vec<_>>().join("\t") + "\n";
    }
    let board = entry.map(|entry| guard(&entry.puzzle.to_string()));
    let row = Row { number, name, board, verdict, reason: reason.as_deref() };
    let played = mark.attempt.as_ref().zip(entry.map(|entry| entry.puzzle.metric()));
    if json {
        json_line(&JsonRow {
            row,
            rules: entry.map(|entry| RulesJson::of(&entry.puzzle)),
            check: mark
                .attempt
                .as_ref()
                .zip(entry)
                .map(|(attempt, entry)| CheckJson::of(&entry.puzzle, attempt, mark.check)),
        })
    } else {
        let length = played.map(|(attempt, metric)| attempt.steps(metric));
        let lengths = Lengths { length, shortest: mark.check.and_then(|check| check.shortest()) };
        match has_rules {
            true => csv_line(&(row, lengths, RulesCsv::of(entry.map(|entry| &entry.puzzle))), number == 1),
            false => csv_line(&(row, lengths), number == 1),
        }
    }
}
