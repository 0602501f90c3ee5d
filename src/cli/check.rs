//! `slidestar check FILE --moves TEXT`

use std::io::{self, Write};
use std::path::Path;

use slidestar::{Attempt, Check, Metric, Puzzle, Reading, json};

use super::arguments;
use super::input::{Common, Source};
use super::output::{ExitStatus, json_line, refuse, unless_closed};
use super::terminal::Terminal;
use super::wording::{counted_steps, unit};

const AMBIGUOUS: &str = "That reading is a guess: the answer is ambiguous, and solves the board neither as the \
blank's directions nor as the tiles'. Choose with --notation blank or --notation tile.";

pub(super) fn run(arguments: &arguments::Check, common: &Common) -> io::Result<ExitStatus> {
    let (puzzle, attempt) = match read(arguments, common) {
        Ok(read) => read,
        Err(complaint) => return Ok(refuse(complaint)),
    };
    // An unsolvable board has none.
    let check = Terminal::new(arguments.search.solver()).solver.check(&puzzle, &attempt.moves).ok();
    let text = if common.json {
        json_line(&json::checked(&puzzle, &attempt, check))
    } else {
        plain(&puzzle, &attempt, check)
    };
    unless_closed(io::stdout().write_all(text.as_bytes()))?;
    Ok(if attempt.solves { ExitStatus::Answered } else { ExitStatus::Failed })
}

fn read(arguments: &arguments::Check, common: &Common) -> Result<(Puzzle, Attempt), String> {
    let source = |path| Source { path, reader: &common.reader };
    let stdin = Path::new("-");
    let typed = arguments.moves.as_deref().unwrap_or_default();
    let file = arguments.moves_file.as_deref().or((typed == "-").then_some(stdin));
    if file == Some(stdin) && arguments.file == stdin {
        return Err(
            "standard input cannot hold both the board and the moves; give the board as a file".into()
        );
    }
    let puzzle = source(&arguments.file).read_one().map_err(|complaint| complaint.to_string())?;
    let (name, text) = match file {
        None => ("--moves".to_owned(), Ok(typed.to_owned())),
        Some(path) => (source(path).name(), source(path).text()),
    };
    let text = text.map_err(|error| format!("{name}: {error}"))?;
    let attempt = puzzle.read_moves(&text, arguments.notation).map_err(|error| format!("{name}: {error}"))?;
    Ok((puzzle, attempt))
}

fn plain(puzzle: &Puzzle, attempt: &Attempt, check: Option<Check>) -> String {
    let (metric, length) = (puzzle.metric(), counted_steps(attempt.steps(puzzle.metric()), puzzle.metric()));
    let verdict = match attempt.illegal_step(metric) {
        _ if attempt.solves => "The moves solve the board.".to_owned(),
        Some(number) => format!("The moves do not solve the board: {} {number} is illegal.", unit(metric)),
        None => "The moves do not solve the board: they are legal, but do not end at the goal.".to_owned(),
    };
    let reading = match attempt.notation {
        Reading::Blank => "the blank's directions",
        Reading::Tile => "the tiles' directions",
        Reading::Numbers => "the tiles' numbers",
        _ => "the board after each move",
    };
    let mut lines = vec![verdict, format!("{length}, read as {reading}.")];
    if attempt.is_ambiguous {
        lines.push(AMBIGUOUS.to_owned());
    }
    if let Some(stated) = attempt.misstated_length {
        lines.push(format!("The answer states a length of {stated}, but has {length}."));
    }
    if let Some(check) = check {
        lines.push(shortest(check, attempt, metric));
        lines.extend(detour(puzzle, check));
    }
    lines.extend(puzzle.why_unsolvable().map(|why| format!("The board is unsolvable. {}", why.reason)));
    lines.join("\n") + "\n"
}

fn shortest(check: Check, attempt: &Attempt, metric: Metric) -> String {
    let most = counted_steps(check.upper_bound, metric);
    match check.shortest() {
        Some(shortest) if attempt.solves && attempt.steps(metric) == shortest => {
            "No route is shorter.".to_owned()
        }
        Some(_) => format!("The shortest route has {most}."),
        None => format!("The shortest route is not proven: it has from {} to {most}.", check.lower_bound),
    }
}

fn detour(puzzle: &Puzzle, check: Check) -> Option<String> {
    let advice = match check.better_slide {
        Some((tile, direction)) => format!("sliding {} {} was better", puzzle.label(tile), direction.word()),
        None => "the board was solved already".to_owned(),
    };
    Some(format!("The first detour is {} {}: {advice}.", unit(puzzle.metric()), check.first_detour?))
}
