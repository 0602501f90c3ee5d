//! A text's puzzles in order: each board with the goal that its labels, its place or its record give it.

use std::borrow::BorrowMut;
use std::collections::VecDeque;

use super::declaration::{any_goal, role_at};
use super::error::{Fault, ReadError, printable};
use super::expected::{Entry, Expected, GivenGoal, Wanted};
use super::extent::Ending;
use super::grid::{Grid, MOST_LABEL_CHARACTERS};
use super::heading::Count;
use super::line::Line;
use super::record::Record;
use super::role::{Role, named_goal};
use super::source::{Context, Source};
use super::taker::{OwnGoal, Taken, TakenGoal, Taker, Written};
use super::token::{is_bare, is_board_text};
use super::vocabulary::Vocabulary;
use crate::puzzle::Board;

type Reading = Result<Entry, ReadError>;

/// Every puzzle in the text, good or bad, in order. A text without any gives one error.
pub(crate) fn read_boards(text: &str, expected: impl Into<Expected>) -> impl Iterator<Item = Reading> {
    readings(Reader::new(expected), text, true)
}

/// The text's one puzzle.
pub(crate) fn read_entry(text: &str, expected: impl Into<Expected>) -> Reading {
    only(read_boards(text, expected)).map_err(|error| placed_in(text, error))
}

/// The text's one board, where a goal beside it would go unused.
pub(super) fn read_board(text: &str, expected: impl Into<Expected>) -> Result<Board, ReadError> {
    let entry = read_entry(text, expected)?;
    if entry.has_own_goal { Err(Fault::BoardAndGoal.anywhere()) } else { Ok(entry.board().clone()) }
}

/// A goal's name, or a grid. A flat list that fits no square takes the shape of the `board` that it is for.
pub(crate) fn read_goal(
    text: &str,
    board: Option<&str>,
    expected: &Expected,
) -> Result<GivenGoal, ReadError> {
    if let Some(goal) = named_goal(text) {
        return Ok(GivenGoal::Named(goal));
    }
    // An apostrophe would cut its label in two.
    let has_apostrophe = |cell: &&str| {
        !cell.contains(char::is_whitespace)
            && cell.split_once(['\'', '’']).is_some_and(|(left, right)| {
                left.ends_with(char::is_alphabetic) && right.starts_with(char::is_alphabetic)
            })
    };
    if let Some(label) = text.split([',', '/']).find(has_apostrophe) {
        return Err(Fault::BadLabel(printable(label, MOST_LABEL_CHARACTERS)).anywhere());
    }
    let expected = Expected { goal: None, takes_pairs: false, allows_labels: true, ..expected.clone() };
    let labelled = format!("Goal:{}{text}", if is_board_text(text.trim()) { ' ' } else { '\n' });
    let read = |start| {
        let mut reader = Reader::new(expected.clone());
        let mut source = reader.source(&labelled);
        source.fill(&mut reader.context);
        if source.lines.is_empty() || text.trim().is_empty() {
            return Err(Fault::NoBoard.anywhere());
        }
        match (reader.taker.take_goal(&mut source.lines, &expected, start)?, source.lines.front()) {
            (_, Some(next)) => Err(Fault::SecondBoard.on_line(next.number)),
            (OwnGoal { is_pair: true, .. }, _) => Err(Fault::BoardAndGoal.anywhere()),
            (goal, _) => Ok(goal.given),
        }
    };
    read(None).or_else(|error| {
        let start = board.and_then(|board| read_entry(board, expected.clone()).ok());
        let is_word =
            !text.contains(|c: char| c.is_numeric() || ",/?".contains(c)) && !text.trim().contains('\n');
        let error =
            if is_word || *error.fault == Fault::NoShape(1) { Fault::UnknownGoal.anywhere() } else { error };
        let error =
            placed_in(text, ReadError { line: error.line.map(|line| line - 1), other_goal: None, ..error });
        start.and_then(|start| read(Some(start.puzzle.shape())).ok()).ok_or(error)
    })
}

fn only(mut readings: impl Iterator<Item = Reading>) -> Reading {
    let first = readings.next().unwrap_or(Err(Fault::NoBoard.anywhere()))?;
    readings.next().map_or(Ok(first), |second| Err(Fault::SecondBoard.on_line(second?.line)))
}

/// A text of one line needs no line's number.
fn placed_in(text: &str, error: ReadError) -> ReadError {
    ReadError { line: error.line.filter(|_| text.trim().contains(['\n', '\r'])), ..error }
}

/// Reads a text that may arrive in parts, and keeps what one part says about the next.
#[derive(Clone, Default)]
pub(crate) struct Reader {
    pub expected: Expected,
    context: Context,
    /// A goal that came before its boards, and whether one has come since.
    goal: Option<(TakenGoal, bool)>,
    /// The first board of a pair.
    unpaired: Option<Taken>,
    has_answered: bool,
    taker: Taker,
}

impl Reader {
    pub fn new(expected: impl Into<Expected>) -> Self {
        Self { expected: expected.into(), ..Self::default() }
    }

    pub fn read(&mut self, part: &str, is_last: bool) -> impl Iterator<Item = Reading> {
        readings(self, part, is_last)
    }

    pub fn read_one(&self, text: &str) -> Reading {
        only(readings(self.clone(), text, true))
    }

    /// Whether `part` ends with a finished board, good or bad. A person who types is also taken to have
    /// finished when the board is complete and a larger one is unlikely.
    pub fn is_whole(&self, part: &str, is_typed: bool) -> bool {
        let mut reader = self.clone();
        reader.taker.ending = Ending::Open;
        reader.read(part, false).for_each(drop);
        reader.taker.ending == Ending::Closed || is_typed && reader.taker.ending == Ending::Likely
    }

    /// A goal may come after its board, so the words that are tiles are gathered before any board is read.
    fn source<'a>(&mut self, text: &'a str) -> Source<'a> {
        if let Some(goal) = self.expected.goal.as_ref().and_then(GivenGoal::grid) {
            self.context.vocabulary.declare(goal);
            self.context.has_goal = true;
        }
        let (parked, mut open) = (self.expected.parked_cell(), self.context.clone());
        open.vocabulary = Vocabulary::open();
        let mut source = Source::new(if is_bare(text) { "" } else { text });
        while source.fill(&mut open) {
            let (lines, wanted) =
                (source.lines.as_slices().0, Wanted::new(self.expected.size, parked.as_ref()));
            if lines.is_empty() {
                source.records.clear();
            } else if let Some(goal) = any_goal(lines, wanted, self.expected.takes_pairs) {
                self.context.vocabulary.declare(&goal);
            }
            source.lines.pop_front();
        }
        Source::new(text)
    }

    fn next(&mut self, ahead: &mut VecDeque<Line>) -> Option<Reading> {
        let (size, parked) = (self.expected.size, self.expected.parked_cell());
        let role = |ahead: &VecDeque<Line>| role_at(ahead.as_slices().0, Wanted::new(size, parked.as_ref()));
        let shape = |start: &Taken| start.as_ref().ok().map(|start| start.grid.shape);
        if let Some(start) = self.unpaired.take() {
            let goal = self.taker.take_goal(ahead, &self.expected, shape(&start));
            return Some(self.entry(start, Some(goal)));
        }
        let own_role = role(ahead);
        if own_role == Some(Role::Goal) {
            let goal = self.taker.take_goal(ahead, &self.expected, None);
            self.taker.ending = Ending::Open;
            return self.goal.replace((goal, false)).and_then(unused);
        }
        let first = self.goal.as_ref().and_then(|(goal, _)| goal.as_ref().ok()?.given.grid());
        let start = self.taker.take_start(ahead, &self.expected, first);
        let mut goal = self.first_goal();
        if goal.is_none() && role(ahead) == Some(Role::Goal) {
            goal = Some(self.taker.take_goal(ahead, &self.expected, shape(&start)));
        } else if goal.is_none() && !matches!(start, Ok(Written { beside: Some(_), .. })) {
            // Its goal may yet come, and may declare tiles that look wrong without it.
            let awaits_goal = self.expected.takes_pairs && start.is_err();
            if own_role == Some(Role::Start) || awaits_goal {
                self.taker.ending = Ending::Open;
            }
            if self.expected.takes_pairs {
                self.unpaired = Some(start);
                return None;
            }
        }
        Some(self.entry(start, goal))
    }

    /// The goal that came before its boards, which now has one.
    fn first_goal(&mut self) -> Option<TakenGoal> {
        let (goal, is_used) = self.goal.as_mut()?;
        *is_used = true;
        Some(goal.clone())
    }

    fn entry(&self, start: Taken, goal: Option<TakenGoal>) -> Reading {
        let goal = match goal.transpose() {
            Err(error) if start.is_ok() || matches!(*error.fault, Fault::BadLabel(_)) => return Err(error),
            goal => goal.ok().flatten(),
        };
        let Written { grid, line, name, is_flat, fills_frame, beside, .. } = start?;
        let own = beside.map(GivenGoal::Grid).or(goal.as_ref().map(|goal| goal.given.clone()));
        let (puzzle, has_own_goal) =
            self.expected.bind(&grid, own.as_ref()).map_err(|fault| match (fault, goal) {
                (Fault::OtherTiles { .. }, Some(OwnGoal { slip: Some(slip), .. })) => slip,
                (fault @ Fault::Board(_), Some(goal)) => fault.on_line(line.max(goal.line)),
                (fault, _) => fault.on_line(line),
            })?;
        Ok(Entry { puzzle, line, name, has_own_goal: has_own_goal || own.is_some(), is_flat, fills_frame })
    }

    fn take_record(&mut self, line: usize, record: Result<Record, Fault>) -> Option<Reading> {
        self.taker.ending =
            if matches!(record, Err(Fault::BrokenJson)) { Ending::Open } else { Ending::Closed };
        let reading = record.map_err(Fault::anywhere).and_then(|record| self.read_record(record));
        let reading = reading
            .map(|entry| Entry { line, ..entry })
            .map_err(|error| ReadError { line: Some(line), ..error });
        if !self.expected.takes_pairs
            || self.unpaired.is_none() && reading.as_ref().is_ok_and(|entry| entry.has_own_goal)
        {
            return Some(reading);
        }
        let written = reading.map(|Entry { puzzle, name, is_flat, fills_frame, .. }| {
            let grid = Grid::of_board(puzzle.start(), puzzle.rules()).into();
            Written { grid, line, name, is_flat, fills_frame, beside: None }
        });
        let start = self.unpaired.take();
        if start.is_none() {
            self.unpaired = Some(written.clone());
        }
        Some(self.entry(start?, Some(written.map(OwnGoal::from))))
    }

    /// What is given apart from the text must agree with the record, but for the metric, which it overrules.
    fn read_record(&mut self, record: Record) -> Reading {
        let mut given = Expected {
            metric: self.expected.metric.or(record.metric),
            takes_pairs: false,
            ..self.expected.clone()
        };
        let flag = given.parked_cell();
        given.parked = record.parked.or(given.parked);
        if let Some((flag, own)) =
            flag.zip(given.parked_cell()).filter(|(flag, own)| !flag.eq_ignoring_case(own))
        {
            let [own, given] = [own, flag].map(|cell| printable(&cell.to_string(), MOST_LABEL_CHARACTERS));
            return Err(Fault::TwoParked { own, given }.anywhere());
        }
        let own = match &record.goal {
            Some(goal) => Some(read_goal(goal, Some(&record.board), &given)?),
            None => self.first_goal().transpose()?.map(|goal| goal.given),
        };
        let entry = read_entry(
            &record.board,
            Expected { goal: own.clone().or(given.goal.clone()), ..given.clone() },
        )?;
        if own.is_some() && given.goal.is_some() {
            given
                .bind(&Grid::of_board(entry.board(), entry.puzzle.rules()), own.as_ref())
                .map_err(Fault::anywhere)?;
        }
        Ok(Entry { name: record.name, has_own_goal: entry.has_own_goal || own.is_some(), ..entry })
    }

    /// What remains to be said at the end of the text.
    fn finish(&mut self) -> Option<Reading> {
        if let Some(start) = self.unpaired.take() {
            self.taker.count = None;
            return Some(start.and_then(|start| Err(Fault::StartWithoutGoal.on_line(start.line))));
        } else if let Some(error) = self.goal.take().and_then(unused) {
            return Some(error);
        }
        // Pairs may be counted as one or as two.
        let is_right = |count: &Count| {
            count.number == count.boards || self.expected.takes_pairs && count.number == 2 * count.boards
        };
        match self.taker.count.take().filter(|count| !is_right(count)) {
            Some(Count { number, line, boards }) => {
                Some(Err(Fault::WrongCount { number, boards }.on_line(line)))
            }
            None => (!self.has_answered).then(|| Err(Fault::NoBoard.anywhere())),
        }
    }
}

fn unused((goal, is_used): (TakenGoal, bool)) -> Option<Reading> {
    (!is_used).then(|| goal.and_then(|goal| Err(Fault::GoalWithoutStart.on_line(goal.line))))
}

fn readings(mut reader: impl BorrowMut<Reader>, text: &str, is_last: bool) -> impl Iterator<Item = Reading> {
    let mut source = reader.borrow_mut().source(text);
    std::iter::from_fn(move || {
        let reader: &mut Reader = reader.borrow_mut();
        loop {
            let reading = if !source.fill(&mut reader.context) {
                Some(is_last.then(|| reader.finish()).flatten()?)
            } else if let Some((line, record)) = source.records.pop_front_if(|_| source.lines.is_empty()) {
                reader.take_record(line, record)
            } else {
                reader.next(&mut source.lines)
            };
            if reading.is_some() {
                reader.has_answered = true;
                return reading;
            }
        }
    })
}
