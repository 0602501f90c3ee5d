//! The one sentence under a draft, and the buttons that answer it.

use super::goals::layout_name;
use crate::game::draft::{Draft, Edit, Lack, Layout, Remedy, Sheet, Side};
use crate::notation::Cell;
use crate::words::text;

pub(super) struct Advice {
    /// `draft.css` gives each tone its colour.
    pub tone: &'static str,
    pub sentence: String,
    /// The likeliest comes first.
    pub answers: Vec<(String, Edit)>,
}

impl Advice {
    pub fn of(draft: &Draft) -> Self {
        let (sheet, keypad) = (&draft.sheet, &draft.keypad);
        let is_mending = keypad.cursor(sheet).is_some_and(|(side, cell)| sheet.cells(side)[cell].is_some());
        let is_assembled = sheet.is_assembled();
        if let Some(refusal) = draft.refusal() {
            return Self::new("bad", text!("draft-unreadable", cause = refusal.to_string()));
        }
        match (sheet.puzzle(), sheet.remedy()) {
            _ if keypad.is_pairing => Self::new("quiet", text!("draft-pairing")),
            _ if is_mending && sheet.is_jigsaw() && keypad.side(sheet) == Some(Side::Goal) => {
                Self::new("quiet", text!("draft-placing"))
            }
            _ if is_mending && sheet.pieces.is_some() => Self::new("quiet", text!("draft-mending-pieces")),
            _ if is_mending => Self::new("quiet", text!("draft-mending")),
            (_, remedy) if sheet.is_cut_off && !sheet.unsure.is_empty() => match remedy {
                Some(remedy) => Self {
                    answers: vec![(remedy_words(&remedy, sheet).1, Edit::Remedy)],
                    ..Self::new("bad", text!("draft-cut-off-unsolvable"))
                },
                None => Self::new("asking", text!("draft-cut-off")),
            },
            (Err(lack), _) => Self::of_lack(lack, sheet),
            (_, None) if draft.scan.is_known && !draft.continues && sheet.unsure.is_empty() => {
                Self::new("quiet", text!("draft-known"))
            }
            (_, None) if !sheet.guessed().is_empty() => Self::new("asking", text!("draft-guessed")),
            (_, Some(remedy)) => {
                let (sentence, answer) = remedy_words(&remedy, sheet);
                Self { answers: vec![(answer, Edit::Remedy)], ..Self::new("bad", sentence) }
            }
            _ if !sheet.unsure.is_empty() && !is_assembled => {
                Self::new("asking", text!("draft-unsure", cells = sheet.unsure.len()))
            }
            (Ok(puzzle), _) if puzzle.is_solved() => Self::new("asking", text!("draft-solved")),
            _ => match sheet.parked() {
                Some(_) if sheet.pieces.is_some() => Self::new("quiet", text!("draft-ready-piece-parked")),
                Some(tile) => Self::new("quiet", text!("draft-ready-parked", tile = tile.to_string())),
                None if is_assembled => Self::new("quiet", text!("draft-assembled")),
                None => Self::new("quiet", text!("draft-ready")),
            },
        }
    }

    fn new(tone: &'static str, sentence: String) -> Self {
        Self { tone, sentence, answers: Vec::new() }
    }

    fn of_lack(lack: Lack, sheet: &Sheet) -> Self {
        match lack {
            Lack::Cells(Side::Now, _) if sheet.is_empty() => Self::new("quiet", text!("draft-begin")),
            Lack::Cells(Side::Now, cells) if cells == sheet.shape.cells() => {
                Self::new("asking", text!("draft-goal-only"))
            }
            Lack::Cells(Side::Now, cells) => Self::new("quiet", text!("draft-cells-left", cells = cells)),
            Lack::Cells(Side::Goal, _) => Self::new("asking", text!("draft-ask-goal")),
            Lack::Gap => Self { answers: gap_answers(sheet), ..Self::new("asking", text!("draft-ask-gap")) },
            Lack::Numbers(error) => Self {
                answers: vec![(text!("draft-declare"), Edit::AimFor(Layout::InOrder))],
                ..Self::new("bad", text!("draft-unreadable", cause = error.to_string()))
            },
            Lack::Tiles(error) => Self::new("bad", text!("draft-unreadable", cause = error.to_string())),
        }
    }
}

/// The sentence about an unsolvable sheet, and the label of its remedy.
pub(super) fn remedy_words(remedy: &Remedy, sheet: &Sheet) -> (String, String) {
    match *remedy {
        Remedy::Goal(layout) => {
            (text!("draft-unsolvable-goal"), text!("draft-use-goal", goal = layout_name(layout)))
        }
        Remedy::Alike(_) => (text!("draft-unsolvable-alike"), text!("draft-use-alike")),
        Remedy::Swap(..) if sheet.pieces.is_some() => {
            (text!("draft-unsolvable-pieces"), text!("draft-swap-pieces"))
        }
        Remedy::Swap(side, cells) => {
            let shown = sheet.cells(side);
            let tiles = Cell::sorted(cells.into_iter().filter_map(|cell| shown[cell].as_ref()));
            let label = |index: usize| tiles.get(index).map(Cell::to_string).unwrap_or_default();
            (text!("draft-unsolvable"), text!("draft-swap", first = label(0), second = label(1)))
        }
    }
}

/// The tile beside a slot is in a corner, and at home there. A program writes the gap as the highest number.
fn gap_answers(sheet: &Sheet) -> Vec<(String, Edit)> {
    let (columns, count) = (sheet.shape.columns(), sheet.shape.cells());
    let has = |cell: usize, number: usize| sheet.now()[cell] == Some(Cell::Number(number as u8));
    let corners =
        [0, count - 1, columns - 1, count - columns].into_iter().filter(|&cell| has(cell, cell + 1));
    let parked = corners.map(|cell| (text!("draft-park", tile = cell + 1), Edit::Park(cell)));
    let highest = (0..count).find(|&cell| has(cell, count));
    parked.chain(highest.map(|cell| (text!("draft-make-gap", tile = count), Edit::MakeGap(cell)))).collect()
}
