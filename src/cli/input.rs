//! Files and standard input, to puzzles.

use std::fmt;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use slidestar::{Metric, Puzzle, PuzzleEntry, PuzzleReader, ReadError, Shape, printable};

use super::arrival::{Arrival, Arrivals};
use super::output::note;

/// The name is most often a board itself, or a mistyped command.
const NO_FILE: &str =
    "no such file; pipe a board in, as in `echo 2 3 4/1 5 0/7 6 8 | slidestar`, or see --help";

/// A pipe that never pauses is read in parts of about this size, and a part's end is sought in this many lines.
const PART_BYTES: usize = 1 << 14;
const MOST_ENDS_TRIED: usize = 32;

/// The flags that all the commands share.
pub(super) struct Common {
    pub reader: PuzzleReader,
    pub size: Option<Shape>,
    pub metric: Option<Metric>,
    pub json: bool,
    /// Whether a flag says what the goals are.
    pub has_goals: bool,
    pub has_parked: bool,
}

/// What is wrong with some input, and where.
pub(super) struct InputError {
    source: String,
    line: Option<usize>,
    cause: String,
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}, line {line}: {}", self.source, self.cause),
            None => write!(f, "{}: {}", self.source, self.cause),
        }
    }
}

pub(super) struct Source<'a> {
    pub path: &'a Path,
    pub reader: &'a PuzzleReader,
}

pub(super) type Item = Result<PuzzleEntry, InputError>;

/// Standard input stands in if no file is named.
pub(super) fn sources<'a>(
    paths: &'a [PathBuf],
    reader: &'a PuzzleReader,
) -> impl Iterator<Item = Source<'a>> {
    let paths = paths.iter().map(PathBuf::as_path).chain(paths.is_empty().then_some(Path::new("-")));
    paths.map(move |path| Source { path, reader })
}

/// The message without its line, and with the flag that would mend it.
pub(super) fn cause(error: &ReadError) -> String {
    match error.suggested_goal() {
        Some(goal) => format!("{}; if the tiles are right, declare them with --goal {goal}", error.cause()),
        None => error.cause(),
    }
}

impl Source<'_> {
    pub fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }

    fn is_terminal(&self) -> bool {
        self.is_stdin() && io::stdin().is_terminal()
    }

    /// Hands over each board in order, until `take` has had enough.
    pub fn read(&self, take: &mut impl FnMut(Item) -> ControlFlow<()>) -> ControlFlow<()> {
        self.read_with(true, take)
    }

    /// For a command that needs every board before it begins.
    pub fn read_all(&self) -> Vec<Item> {
        let mut items = Vec::new();
        _ = self.read_with(false, &mut |item| {
            items.push(item);
            ControlFlow::Continue(())
        });
        items
    }

    /// For a command that takes just one board.
    pub fn read_one(&self) -> Result<Puzzle, InputError> {
        let mut items = Vec::new();
        _ = self.read_with(self.is_terminal(), &mut |item| {
            let is_last = item.is_err() || !items.is_empty() || self.is_terminal();
            items.push(item);
            if is_last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        match items.pop() {
            Some(Ok(_)) if !items.is_empty() => {
                Err(self.complaint(None, "there are several boards; give one"))
            }
            last => last.expect("input without a board is a complaint").map(|entry| entry.puzzle),
        }
    }

    /// The whole text, whatever it holds.
    pub fn text(&self) -> io::Result<String> {
        let (mut arrivals, mut text) = (Arrivals::open(self.file())?, String::new());
        while arrivals.wait(&mut text)? != Arrival::End {}
        Ok(text)
    }

    pub fn file(&self) -> Option<&Path> {
        (!self.is_stdin()).then_some(self.path)
    }

    /// A writer that pauses after a whole board may be waiting for the answer, and one that never pauses may never
    /// end. With `answers_early` both get their answers.
    fn read_with(
        &self,
        answers_early: bool,
        take: &mut impl FnMut(Item) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.is_terminal() {
            note("type a board, such as 2 3 4/1 5 0/7 6 8. Ctrl-C quits");
        }
        let mut arrivals = match Arrivals::open(self.file()) {
            Ok(arrivals) => arrivals,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return take(Err(self.complaint(None, NO_FILE)));
            }
            Err(error) => return take(Err(self.complaint(None, error))),
        };
        let (mut reader, mut text) = (self.reader.clone(), String::new());
        // More text cannot help once a whole part has shown no end.
        let mut has_no_part = false;
        loop {
            let arrival = match arrivals.wait(&mut text) {
                Ok(arrival) => arrival,
                Err(error) => return take(Err(self.complaint(None, error))),
            };
            let (is_last, mut rest) = (arrival == Arrival::End, text.as_str());
            while let Some(end) = match arrival {
                Arrival::End => Some(rest.len()),
                _ if !answers_early => None,
                Arrival::Pause => self.is_finished(&reader, rest).then_some(rest.len()),
                Arrival::Flood if has_no_part => None,
                Arrival::Flood => end_of_part(&reader, rest),
            } {
                let complaint = |error: ReadError| self.complaint(error.line(), cause(&error));
                reader
                    .read_part(&rest[..end], is_last)
                    .try_for_each(|entry| take(entry.map_err(complaint)))?;
                if is_last {
                    return ControlFlow::Continue(());
                }
                rest = &rest[end..];
            }
            has_no_part = (has_no_part || arrival == Arrival::Flood) && rest.len() > PART_BYTES;
            text.drain(..text.len() - rest.len());
        }
    }

    /// At a terminal, an empty line also ends a good board. It takes two to end a bad one, since one
    /// may stand between rows.
    fn is_finished(&self, reader: &PuzzleReader, text: &str) -> bool {
        if !text.ends_with('\n') || text.trim().is_empty() {
            return false;
        }
        let is_whole = reader.is_whole(text, self.is_terminal());
        let empty_lines = text.lines().rev().take_while(|line| line.trim().is_empty()).count();
        if is_whole || !self.is_terminal() || empty_lines == 0 {
            return is_whole;
        }
        let is_closed = empty_lines > 1 || reader.clone().read_part(text, false).all(|entry| entry.is_ok());
        if !is_closed {
            note("type the rest of the board, or another empty line to end it");
        }
        is_closed
    }

    pub fn name(&self) -> String {
        if self.is_stdin() {
            "standard input".to_owned()
        } else {
            printable(&self.path.to_string_lossy(), 200)
        }
    }

    fn complaint(&self, line: Option<usize>, cause: impl fmt::Display) -> InputError {
        InputError { source: self.name(), line, cause: cause.to_string() }
    }
}

/// Where some first lines end with a whole board. The last line stays, to be read with what follows it.
fn end_of_part(reader: &PuzzleReader, text: &str) -> Option<usize> {
    let ends = text[..text.floor_char_boundary(PART_BYTES)].rmatch_indices('\n').map(|(at, _)| at + 1);
    ends.skip(1).take(MOST_ENDS_TRIED).find(|&end| reader.is_whole(&text[..end], false))
}
