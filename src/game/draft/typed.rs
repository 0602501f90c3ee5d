//! The text box: the sheets that a text gives, and the text that a sheet has.

use std::rc::Rc;

use super::sheet::{Sheet, Side, filled};
use crate::game::refusal::{MOST_TEXT_BYTES, Refusal};
use crate::notation::{Cell, Entry, Expected, Lone, read_boards, read_lone};
use crate::puzzle::Metric;

/// Only a text of a board or two is read again in other ways.
const MOST_BYTES_READ_AGAIN: usize = 4000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Typed {
    pub text: Rc<str>,
    /// Every puzzle in the text, good or bad. A blank text has none.
    pub readings: Rc<[Result<Sheet, Refusal>]>,
    pub choice: usize,
}

impl Typed {
    pub fn chosen(&self) -> Option<&Result<Sheet, Refusal>> {
        self.readings.get(self.choice)
    }

    /// The choice goes to the first puzzle that the edit has changed or added.
    pub(in crate::game) fn write(&mut self, text: &str) {
        let readings: Rc<[_]> = read(text).into();
        let unchanged = readings.iter().zip(&*self.readings).take_while(|(new, old)| new == old).count();
        self.choice =
            if unchanged < readings.len() { unchanged } else { self.choice.min(unchanged.saturating_sub(1)) };
        (self.readings, self.text) = (readings, text.into());
    }

    /// Makes the text say what the sheet does. A text of several puzzles is someone's file, and is left as it is.
    pub(super) fn follow(&mut self, sheet: &Sheet) {
        if self.readings.len() > 1 {
            return;
        }
        let rows = |side| Some(sheet.text(side)?.replace(',', " ").replace('/', "\n"));
        let goal = sheet.goal.as_ref().and_then(|_| rows(Side::Goal)).map(|goal| format!("Goal:\n{goal}"));
        let parts: Vec<_> =
            rows(Side::Now).into_iter().chain(goal).filter(|_| sheet.pieces.is_none()).collect();
        *self = Self { text: parts.join("\n").into(), ..Self::default() };
    }
}

/// People give a board alone, or its goal after it or before it, and seldom say which is which.
fn read(text: &str) -> Vec<Result<Sheet, Refusal>> {
    if text.trim().is_empty() {
        return Vec::new();
    } else if text.len() > MOST_TEXT_BYTES {
        return vec![Err(Refusal::TooLong)];
    }
    let all = |text: &str, takes_pairs| -> Vec<_> {
        let readings = read_boards(text, Expected { takes_pairs, ..Expected::any_tiles(None) });
        readings.map(|entry| entry.map(sheet_of).map_err(Refusal::Board)).collect()
    };
    let as_written = all(text, false);
    if as_written.iter().all(Result::is_ok) || text.len() > MOST_BYTES_READ_AGAIN {
        return as_written;
    }
    let whole =
        |readings: Vec<Result<_, _>>| Some(readings).filter(|readings| matches!(readings[..], [Ok(_)]));
    let lone = || {
        Some(read_lone(text)?.map_err(Refusal::Board).map(|lone| match lone {
            Lone::Board(board) => Sheet::of_board(board),
            Lone::Goal(goal) => Sheet { goal: Some(filled(goal.cells)), ..Sheet::empty(goal.shape) },
        }))
    };
    whole(all(text, true))
        .or_else(|| whole(all(&format!("Goal:\n{text}"), false)))
        .or_else(|| Some(vec![lone()?]))
        .unwrap_or(as_written)
}

fn sheet_of(entry: Entry) -> Sheet {
    let mut sheet = Sheet::of_puzzle(&entry.puzzle);
    sheet.metric.take_if(|metric| *metric == Metric::Moves);
    if !entry.has_own_goal && sheet.parked.is_none() {
        // A program writes the gap as the highest number, and a toy with a slot has that number.
        if entry.fills_frame {
            sheet.now[entry.board().blank()] = Some(Cell::Number(sheet.shape.cells() as u8));
        }
        sheet.goal = None;
    }
    sheet
}
