//! `slidestar --lines`: one line in and one line out, for a program that keeps the process and its tables.
//!
//! Everything happens on one thread, since handing a 3×3 to another takes longer than solving it.

use std::io::{self, IsTerminal, Write};

use serde::Serialize;
use slidestar::PuzzleEntry;

use super::input::{Source, cause};
use super::output::{ExitStatus, Printout, json_line, note, refuse};
use super::terminal::Terminal;
use super::{arrival, interrupt};

/// Many times what a 10×10 and its goal take.
const MOST_BYTES_OF_LINE: usize = 1 << 16;

#[derive(Serialize)]
struct ErrorJson {
    error: String,
    line: usize,
}

/// `answer` gives `None` if the run is stopped.
pub(super) fn run<'a>(
    sources: impl Iterator<Item = Source<'a>>,
    answer: impl Fn(&PuzzleEntry) -> Option<Printout>,
    terminal: &Terminal,
    json: bool,
) -> io::Result<ExitStatus> {
    let mut worst = ExitStatus::Answered;
    for source in sources {
        let unreadable = |error| Ok(refuse(format_args!("{}: {error}", source.name())));
        let pieces = match arrival::decoded(source.file()) {
            Ok(pieces) => pieces,
            Err(error) => return unreadable(error),
        };
        for (line, text) in (1..).zip(lines(pieces)) {
            let entry = match text {
                Ok(text) if text.len() > MOST_BYTES_OF_LINE => {
                    Err("the line is over the limit of 64 kB".to_owned())
                }
                Ok(text) => source.reader.read_one(&text).map_err(|error| cause(&error)),
                Err(error) => return unreadable(error),
            };
            let refused = |error: String| Printout {
                text: if json { json_line(&ErrorJson { error, line }) } else { format!("error: {error}\n") },
                notes: Vec::new(),
                status: ExitStatus::BadInput,
            };
            interrupt::expect_answer();
            let Printout { text, notes, status } = match entry.map(|entry| answer(&entry)) {
                Ok(None) => return Ok(worst),
                Ok(Some(printout)) if printout.status != ExitStatus::BadInput => printout,
                Ok(Some(Printout { notes, .. })) => refused(notes.concat()),
                Err(error) => refused(error),
            };
            terminal.while_hidden(|| {
                io::stdout().write_all(text.as_bytes())?;
                // A program that does not read the notes would in the end be blocked by them.
                notes.iter().filter(|_| io::stderr().is_terminal()).for_each(note);
                io::Result::Ok(())
            })?;
            interrupt::answered(1);
            worst = worst.max(status);
        }
    }
    Ok(worst)
}

/// A line that is over the limit is cut short, somewhere after that.
fn lines(mut pieces: impl Iterator<Item = io::Result<String>>) -> impl Iterator<Item = io::Result<String>> {
    let (mut piece, mut taken) = (String::new(), 0);
    std::iter::from_fn(move || {
        let mut line = String::new();
        loop {
            let part = piece[taken..].split_inclusive('\n').next().unwrap_or_default();
            taken += part.len();
            line.extend((line.len() <= MOST_BYTES_OF_LINE).then_some(part));
            if part.ends_with('\n') {
                return Some(Ok(line));
            }
            match pieces.next() {
                Some(Ok(next)) => (piece, taken) = (next, 0),
                end => return end.or((!line.is_empty()).then_some(Ok(line))),
            }
        }
    })
}
