//! The drafts of format version 2: a board and a goal, each of which could be typed, tapped and swapped at once.
//!
//! The way in which the board was last edited gives the draft. All the other work goes into its text box.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::game::draft::{Draft, Sheet};
use crate::game::review::CheckForm;
use crate::notation::{Cell, Reading};
use crate::puzzle::Shape;

#[derive(Serialize, Deserialize)]
pub(super) struct DraftsOfVersion2 {
    board: Work,
    goal: Work,
    moves: Rc<str>,
    #[serde(default)]
    notation: Option<Reading>,
}

#[derive(Serialize, Deserialize)]
struct Work {
    way: String,
    text: String,
    choice: usize,
    /// The keypad's size and cells, once one is filled.
    tapped: Option<(String, Vec<Option<u8>>)>,
    swapped: Option<String>,
}

impl Work {
    fn tapped(&self) -> Option<Sheet> {
        let (size, numbers) = self.tapped.as_ref()?;
        let shape = size.parse().ok().filter(|shape: &Shape| shape.cells() == numbers.len())?;
        let now = numbers.iter().map(|number| number.map(|number| Cell::of(&number.to_string()))).collect();
        Some(Sheet { now, ..Sheet::empty(shape) })
    }

    /// Each way that holds any work, and that work as text. The way that was used last comes first.
    fn texts(&self) -> Vec<(&str, String)> {
        let rows = |sheet: Sheet| {
            let word = |cell: &Option<Cell>| cell.as_ref().map_or("?".into(), Cell::to_string);
            let row = |row: &[_]| row.iter().map(word).collect::<Vec<_>>().join(",");
            sheet.now.chunks(sheet.shape.columns()).map(row).collect::<Vec<_>>().join("/")
        };
        let ways = [
            ("type", Some(self.text.clone())),
            ("tap", self.tapped().map(rows)),
            ("swap", self.swapped.clone()),
        ];
        let written =
            ways.into_iter().filter_map(|(way, text)| Some((way, text.filter(|text| !text.is_empty())?)));
        let (last, others): (Vec<_>, Vec<_>) = written.partition(|(way, _)| *way == self.way);
        [last, others].concat()
    }
}

impl DraftsOfVersion2 {
    pub fn restore(self) -> (Draft, CheckForm) {
        let tapped = self.board.tapped().filter(|_| self.board.way == "tap");
        let boards = self.board.texts().into_iter().skip(usize::from(tapped.is_some())).map(|(_, text)| text);
        let goals = self.goal.texts().into_iter().map(|(_, text)| format!("Goal:\n{text}"));
        let text = boards.chain(goals).collect::<Vec<_>>().join("\n\n");
        let mut draft = tapped.map(Draft::of).unwrap_or_default();
        if draft.sheet.is_empty() {
            draft.typed.write(&text);
            draft.choose(if self.board.way == "type" { self.board.choice } else { 0 });
        }
        (draft.typed.text, draft.shows_text) = (text.into(), true);
        (draft, CheckForm { text: self.moves, notation: self.notation })
    }
}

impl Record for DraftsOfVersion2 {
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        [&self.board, &self.goal].iter().all(|work| work.tapped.is_some() == work.tapped().is_some())
    }
}
