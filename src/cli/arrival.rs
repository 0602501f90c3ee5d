//! The text of a file, a pipe or a terminal, as it arrives.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, bounded};

use super::memory;

const MOST_BYTES: usize = 64 << 20;

/// For the thread that only reads.
const STACK_BYTES: usize = 64 << 10;

/// A writer that is silent for this long may be waiting. A long text gets a microsecond more for every
/// few bytes, which keeps the cost of looking at it after each pause below that of the waiting.
const PAUSE: Duration = Duration::from_millis(10);
const BYTES_A_MICROSECOND: u64 = 4;

/// A writer that sends this much, or goes on for this long, may never pause.
const FLOOD_BYTES: usize = 4 << 20;
const FLOOD_TIME: Duration = Duration::from_secs(1);

/// The text in pieces, with every line ended by `\n`. Standard input has no path.
pub(super) fn decoded(path: Option<&Path>) -> io::Result<impl Iterator<Item = io::Result<String>> + use<>> {
    let mut input: Box<dyn Read + Send> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let mut decoder = Some(encoding_rs::UTF_8.new_decoder());
    let (mut buffer, mut follows_return) = (vec![0; 1 << 16], false);
    Ok(std::iter::from_fn(move || {
        let open = decoder.as_mut()?;
        let length = match input.read(&mut buffer) {
            Ok(length) => length,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Some(Ok(String::new())),
            Err(error) => return Some(Err(error)),
        };
        let mut text = String::with_capacity(open.max_utf8_buffer_length(length)?);
        _ = open.decode_to_string(&buffer[..length], &mut text, length == 0);
        decoder.take_if(|_| length == 0);
        let rest = text.strip_prefix('\n').filter(|_| follows_return).unwrap_or(&text);
        follows_return = text.chars().last().map_or(follows_return, |last| last == '\r');
        Some(Ok(rest.replace("\r\n", "\n").replace('\r', "\n")))
    }))
}

#[derive(PartialEq)]
pub(super) enum Arrival {
    Pause,
    Flood,
    End,
}

pub(super) struct Arrivals {
    pieces: Receiver<io::Result<String>>,
    is_stream: bool,
}

impl Arrivals {
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let file = path.unwrap_or(Path::new("/dev/stdin")).metadata().ok().filter(|file| file.is_file());
        if file.as_ref().is_some_and(|file| file.len() > MOST_BYTES as u64) {
            return Err(too_long());
        }
        let ((sender, pieces), mut input) = (bounded(16), decoded(path)?);
        memory::started(
            memory::thread()
                .stack_size(STACK_BYTES)
                .spawn(move || input.try_for_each(|piece| sender.send(piece))),
        );
        Ok(Self { pieces, is_stream: file.is_none() })
    }

    /// Adds to `text` until the writer pauses, ends, or has gone on for long.
    pub fn wait(&mut self, text: &mut String) -> io::Result<Arrival> {
        let (mut patience, mut began, held) = (Duration::MAX, None, text.len());
        loop {
            match self.pieces.recv_timeout(patience) {
                Ok(piece) => *text += &piece?,
                Err(RecvTimeoutError::Disconnected) => return Ok(Arrival::End),
                Err(RecvTimeoutError::Timeout) => return Ok(Arrival::Pause),
            }
            if !self.is_stream {
                continue;
            } else if text.len() > MOST_BYTES {
                return Err(too_long());
            } else if text.len() > held + FLOOD_BYTES
                || began.get_or_insert_with(Instant::now).elapsed() > FLOOD_TIME
            {
                return Ok(Arrival::Flood);
            }
            patience = PAUSE + Duration::from_micros(text.len() as u64 / BYTES_A_MICROSECOND);
        }
    }
}

fn too_long() -> io::Error {
    io::Error::other(
        "the input is over the limit of 64 MB; `slidestar --lines` solves any number of boards, one a line",
    )
}
