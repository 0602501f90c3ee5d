//! What every command gives back: notes on standard error, JSON and CSV lines, and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A file that is no list of boards at all should not fill the screen.
pub(super) const MOST_COMPLAINTS: usize = 10;

/// How a run ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ExitStatus {
    Answered = 0,
    Failed = 1,
    BadInput = 2,
}

/// What one board comes to: text for standard output, and notes for standard error.
pub(super) struct Printout {
    pub text: String,
    pub notes: Vec<String>,
    pub status: ExitStatus,
}

/// Unlike `eprintln!`, it does not panic when standard error is closed.
pub(super) fn note(message: impl Display) {
    writeln!(io::stderr(), "slidestar: {message}").ok();
}

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Says that a write has failed, so that the searches under way stop.
pub(super) fn abandon() {
    HAS_FAILED.store(true, Relaxed);
}

pub(super) fn is_abandoned() -> bool {
    HAS_FAILED.load(Relaxed)
}

/// Whether nothing more can be written.
pub(super) fn is_closed() -> bool {
    is_abandoned() || has_reader_gone()
}

/// A write would tell too, but only after the next search.
#[cfg(unix)]
fn has_reader_gone() -> bool {
    // macOS reports nothing, not even a closed pipe, unless some event is asked for.
    let mut out = libc::pollfd { fd: libc::STDOUT_FILENO, events: libc::POLLOUT, revents: 0 };
    // SAFETY: the list has the one entry that it is said to have.
    unsafe { libc::poll(&mut out, 1, 0) > 0 && out.revents & (libc::POLLERR | libc::POLLHUP) != 0 }
}

#[cfg(not(unix))]
fn has_reader_gone() -> bool {
    false
}

pub(super) fn refuse(cause: impl Display) -> ExitStatus {
    note(cause);
    ExitStatus::BadInput
}

pub(super) fn json_line(object: &impl serde::Serialize) -> String {
    serde_json::to_string(object).expect("strings and numbers always serialise") + "\n"
}

/// `has_header` puts the fields' names on a line before it, after the byte-order mark by which Excel knows UTF-8.
pub(super) fn csv_line(record: &impl serde::Serialize, has_header: bool) -> String {
    let start = if has_header { "\u{feff}".into() } else { Vec::new() };
    let mut writer =
        csv::WriterBuilder::new().has_headers(has_header).buffer_capacity(256).from_writer(start);
    writer.serialize(record).expect("a record has only strings and numbers");
    String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("the fields are text")
}

/// A spreadsheet takes a cell that begins with one of these signs for a formula, unless an apostrophe comes first.
pub(super) fn as_cell(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r', '\n']) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

/// A failed write is no error if the reader has gone: the exit status holds whether or not anyone reads the rest.
pub(super) fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}
