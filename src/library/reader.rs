//! Text to puzzles, under the rules that a program chooses.

use crate::notation::{Entry, Expected, ReadError, Reader, read_goal};
use crate::puzzle::{Goal, Metric, Puzzle, Shape};

/// Reads boards as people write them. A text may come whole or in parts.
#[derive(Clone)]
pub struct PuzzleReader(Reader);

/// A puzzle, and where it stood in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleEntry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The line on which it begins, counted from 1.
    pub line: usize,
    /// The words beside it, or on the line above it.
    pub name: Option<String>,
    /// If it is an unsolvable list, the solvable puzzle that the list gives when it runs down the columns.
    pub by_columns: Option<Puzzle>,
}

type Reading = Result<PuzzleEntry, ReadError>;

impl Default for PuzzleReader {
    fn default() -> Self {
        Self::new()
    }
}

impl PuzzleReader {
    /// A reader of boards of any size, toward their own goals or else the usual one.
    pub fn new() -> Self {
        Self(Reader::new(Expected::any_tiles(None)))
    }

    /// Gives a flat list that shape, and refuses boards of any other.
    #[must_use]
    pub fn with_size(mut self, size: Shape) -> Self {
        self.0.expected.size = Some(size);
        self
    }

    /// For a toy with a parking slot: the tile of that label is out of the frame, and its home is the blank's.
    #[must_use]
    pub fn with_parked(mut self, label: &str) -> Self {
        self.0.expected.parked = Some(label.to_owned());
        self
    }

    /// Chooses what the puzzles' lengths count. Without it, the `metric` of a text's JSON holds, or else moves.
    #[must_use]
    pub fn with_metric(mut self, metric: Metric) -> Self {
        self.0.expected.metric = Some(metric);
        self
    }

    /// Takes the boards in twos: a start, and then its goal.
    #[must_use]
    pub fn with_pairs(mut self) -> Self {
        self.0.expected.takes_pairs = true;
        self
    }

    /// Sets the goal: a name such as `spiral`, or a board, which may have labels, repeats and `?`. Its reading
    /// depends on the size and the parked tile, so give those first.
    pub fn with_goal(mut self, text: &str) -> Result<Self, ReadError> {
        self.0.expected.goal = Some(read_goal(text, None, &self.0.expected)?);
        Ok(self)
    }

    /// Every board of a text, good or bad, in order. A text without any gives one error.
    pub fn read(&self, text: &str) -> Vec<Reading> {
        self.clone().read_part(text, true).collect()
    }

    /// The board of a text that has just one.
    pub fn read_one(&self, text: &str) -> Reading {
        self.0.read_one(text).map(PuzzleEntry::of)
    }

    /// The boards of the next part of a text. A part ends with a whole board.
    pub fn read_part(&mut self, part: &str, is_last: bool) -> impl Iterator<Item = Reading> {
        self.0.read(part, is_last).map(|reading| reading.map(PuzzleEntry::of))
    }

    /// Whether `part` ends with a finished board, good or bad. With `is_typed`, a complete board is also taken
    /// for finished if a larger one is unlikely.
    pub fn is_whole(&self, part: &str, is_typed: bool) -> bool {
        self.0.is_whole(part, is_typed)
    }

    /// The puzzle whose board is at the goal. It is 4×4 unless the size or the goal says otherwise.
    pub fn solved(&self) -> Result<Puzzle, ReadError> {
        self.0.expected.solved()
    }
}

impl PuzzleEntry {
    fn of(entry: Entry) -> Self {
        let by_columns =
            entry.is_flat.then(|| entry.by_columns(&Goal::Board(entry.puzzle.goal().clone()))).flatten();
        let Entry { puzzle, line, name, .. } = entry;
        Self { by_columns: by_columns.map(|board| puzzle.with_start(board)), puzzle, line, name }
    }
}
