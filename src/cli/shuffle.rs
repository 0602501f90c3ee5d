//! `slidestar shuffle`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};

use slidestar::{SolveError, Solver, json};

use super::arguments::{Shuffle, cores};
use super::input::Common;
use super::output::{ExitStatus, json_line, refuse};
use super::terminal::Terminal;

pub(super) fn run(arguments: &Shuffle, common: &Common) -> io::Result<ExitStatus> {
    let solved = match common.reader.solved() {
        Ok(solved) => solved,
        Err(error) => return Ok(refuse(error)),
    };
    // Few enough digits to type into the page, and exact in every reader of JSON.
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000_000);
    let terminal = Terminal::new(Solver::new().with_ample_memory().with_threads(cores()));
    let shuffles = match terminal.solver.shuffle(&solved, arguments.difficulty(), seed) {
        Ok(shuffles) => shuffles,
        Err(SolveError::OtherRules) => {
            return Ok(refuse(
                "a shuffle at a distance needs distinct tiles, a goal without ?, and --metric moves",
            ));
        }
        Err(error) => return Ok(refuse(format_args!("--distance: {error}"))),
    };
    let distance = shuffles.distance();
    let mut out = BufWriter::new(io::stdout().lock());
    for (_, puzzle) in (0..arguments.count).zip(shuffles) {
        let line = if common.json {
            json_line(&json::shuffled(&puzzle, seed, distance))
        } else {
            format!("{puzzle}\n")
        };
        terminal.while_hidden(|| {
            out.write_all(line.as_bytes())?;
            // A proven distance takes a search, and each such board is worth seeing as it comes.
            if distance.is_some() { out.flush() } else { Ok(()) }
        })?;
    }
    out.flush()?;
    Ok(ExitStatus::Answered)
}
