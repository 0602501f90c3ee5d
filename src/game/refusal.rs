//! Why the page does not use what it was given.

use std::fmt;

use super::context::SEED_LIMIT;
use super::levels::Level;
use crate::engine::DistanceError;
use crate::notation::{MovesError, ReadError};
use crate::scan::{MOST_PICTURE_BYTES, MOST_PICTURE_PIXELS};
use crate::words::text;

pub(crate) const MOST_TEXT_BYTES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Board(ReadError),
    Goal(ReadError),
    /// A link's `tables` field has an unknown value.
    Tables,
    /// So has its `explore` field.
    Section,
    /// So has its `search` field.
    Search,
    /// So has its `estimate` field.
    Estimate,
    /// So has its `metric` field.
    Metric,
    /// So has its `lang` field.
    Language,
    /// Its `beat` or `seconds` field is no number.
    Score,
    /// Its `level` field names none.
    Level,
    TooLong,
    UnreadableFile,
    /// The file is empty, or holds something other than text.
    NoText,
    Moves(MovesError),
    NoMoves,
    Distance(DistanceError),
    NotADistance,
    NotASeed,
    NotAPicture,
    DamagedPicture,
    BlankPicture,
    PictureTooLarge,
    NoPictureCopied,
    ScannerFailed,
    ScannerStopped,
    ScannerNeedsNewerBrowser,
    NotABackup,
    UnsolvableInRace {
        line: usize,
    },
    TooManyInRace {
        most: usize,
    },
}

impl Refusal {
    /// A file takes the place of what was typed, so it must first prove to be text.
    pub fn check_file(text: &str) -> Result<(), Self> {
        if text.trim().is_empty() || text.contains('\0') { Err(Self::NoText) } else { Ok(()) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MILLION: usize = 1_000_000;
        formatter.write_str(&match self {
            Self::Board(error) => error.to_string(),
            Self::Goal(error) => text!("refusal-goal", cause = error.to_string()),
            Self::Tables => text!("refusal-tables"),
            Self::Section => text!("refusal-section"),
            Self::Search => text!("refusal-search"),
            Self::Estimate => text!("refusal-estimate"),
            Self::Metric => text!("refusal-metric"),
            Self::Language => text!("refusal-language"),
            Self::Score => text!("refusal-score"),
            Self::Level => text!("refusal-level", most = Level::all().len()),
            Self::NotABackup => text!("refusal-not-a-backup"),
            Self::UnsolvableInRace { line } => text!("refusal-unsolvable-in-race", line = line),
            Self::TooManyInRace { most } => text!("refusal-too-many-in-race", most = most),
            Self::NoPictureCopied => text!("refusal-no-picture-copied"),
            Self::ScannerFailed => text!("refusal-scanner-failed"),
            Self::ScannerStopped => text!("refusal-scanner-stopped"),
            Self::ScannerNeedsNewerBrowser => text!("refusal-scanner-needs-newer-browser"),
            Self::TooLong => text!("refusal-too-long", megabytes = MOST_TEXT_BYTES / MILLION),
            Self::UnreadableFile => text!("refusal-unreadable-file"),
            Self::NoText => text!("refusal-no-text"),
            Self::Moves(error) => error.to_string(),
            Self::NoMoves => text!("refusal-no-moves"),
            Self::Distance(error) => error.to_string(),
            Self::NotADistance => text!("refusal-not-a-distance"),
            Self::NotASeed => text!("refusal-not-a-seed", most = (SEED_LIMIT - 1).to_string()),
            Self::NotAPicture => text!("refusal-not-a-picture"),
            Self::DamagedPicture => text!("refusal-damaged-picture"),
            Self::BlankPicture => text!("refusal-blank-picture"),
            Self::PictureTooLarge => text!(
                "refusal-picture-too-large",
                megabytes = MOST_PICTURE_BYTES / MILLION,
                megapixels = MOST_PICTURE_PIXELS / MILLION as u64,
            ),
        })
    }
}
