//! Which cell of a sheet is being changed, and the keys that can go into it.

use serde::{Deserialize, Serialize};

use super::sheet::{Sheet, Side};
use crate::notation::Cell;
use crate::words::{colour_names, colour_of};

/// What is written on the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Alphabet {
    #[default]
    Numbers,
    Letters,
    Colours,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Key {
    Tile(Cell),
    /// A key from 0 to 9 on a keyboard.
    Digit(u8),
    EndNumber,
    Erase,
    /// The next cell that is touched looks like the chosen one.
    Alike,
    /// The chosen piece of a picture is in its right place.
    Keep,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Keypad {
    /// It counts until a tile shows what the others are.
    pub(in crate::game) alphabet: Alphabet,
    /// The side that was touched last, until its mending is done.
    side: Option<Side>,
    chosen: Option<usize>,
    /// A typed digit that may yet be the first of two.
    pub digit: Option<u8>,
    pub is_pairing: bool,
}

impl Keypad {
    /// The side that is being filled in or mended.
    pub fn side(&self, sheet: &Sheet) -> Option<Side> {
        let has_goal_to_fill = || sheet.now().contains(&Some(Cell::Blank)) && sheet.goal().contains(&None);
        let unfilled = sheet.now().contains(&None).then_some(Side::Now);
        self.side.or(unfilled).or_else(|| has_goal_to_fill().then_some(Side::Goal))
    }

    /// The cell that the next key goes into: the chosen one, or else the first that is empty.
    pub fn cursor(&self, sheet: &Sheet) -> Option<(Side, usize)> {
        let side = self.side(sheet)?;
        Some((side, self.chosen.or_else(|| sheet.cells(side).iter().position(Option::is_none))?))
    }

    /// `None` for words other than colours, which can only be typed.
    pub fn alphabet(&self, sheet: &Sheet) -> Option<Alphabet> {
        match labels(sheet).first() {
            None => Some(self.alphabet),
            Some(Cell::Number(_)) => Some(Alphabet::Numbers),
            Some(tile) if tile.label().and_then(colour_of).is_some() => Some(Alphabet::Colours),
            Some(tile) => tile.label().filter(|label| label.len() == 1).map(|_| Alphabet::Letters),
        }
    }

    /// What the cursor's cell may get, each with whether it is on offer. One that is used up keeps its place, so
    /// that the others stay under the thumb.
    pub fn keys(&self, sheet: &Sheet) -> Vec<(Cell, bool)> {
        let Some((side, cursor)) = self.cursor(sheet) else { return Vec::new() };
        if side == Side::Goal && sheet.is_jigsaw() {
            return Vec::new();
        }
        let (is_filling, own) = (sheet.cells(side)[cursor].is_none(), labels(sheet));
        let mut keys: Vec<_> = match self.alphabet(sheet).filter(|_| side == Side::Now) {
            // Pieces are put right by swapping them. Only the one that is absent needs a key.
            _ if sheet.pieces.is_some() => {
                let absent = |tile: &Cell| side == Side::Now && !sheet.now.contains(&Some(tile.clone()));
                sheet
                    .pieces
                    .iter()
                    .flat_map(|pieces| &pieces.labels)
                    .filter(|tile| tile.is_tile() && absent(tile))
                    .cloned()
                    .collect()
            }
            None => Vec::new(),
            Some(Alphabet::Numbers) => (1..=sheet.shape.cells() as u8).map(Cell::Number).collect(),
            Some(Alphabet::Letters) => ('A'..='Z').map(|letter| Cell::of(&letter.to_string())).collect(),
            Some(Alphabet::Colours) => colour_names().iter().map(|name| Cell::of(name)).collect(),
        };
        // A label that the puzzle already has goes before another spelling of it.
        let colour = |tile: &Cell| tile.label().and_then(colour_of);
        let is_same =
            |a: &Cell, b: &Cell| a.eq_ignoring_case(b) || colour(a).is_some() && colour(a) == colour(b);
        for tile in own.iter().filter(|_| sheet.pieces.is_none()) {
            match keys.iter_mut().find(|key| is_same(key, tile) && (*key == tile || !own.contains(key))) {
                Some(key) => *key = tile.clone(),
                None => keys.push(tile.clone()),
            }
        }
        keys.push(Cell::Blank);
        keys.extend((side == Side::Goal).then_some(Cell::Any));
        keys.into_iter()
            .map(|key| (key.clone(), !is_filling || sheet.room_for(side, &key) != Some(0)))
            .collect()
    }

    pub(super) fn put_down(&mut self) {
        *self = Self { alphabet: self.alphabet, ..Self::default() };
    }

    /// Chooses a cell, or swaps it with the one that is chosen.
    pub(super) fn touch(&mut self, sheet: &mut Sheet, side: Side, cell: usize) {
        let first = self.chosen.filter(|_| self.side == Some(side));
        let (cells, is_pairing) = (sheet.cells(side), self.is_pairing);
        self.put_down();
        self.side = Some(side);
        match first {
            // A view that is not yet redrawn may still have the cells of a larger board.
            _ if cell >= cells.len() => {}
            Some(first) if first == cell => {}
            Some(first) if is_pairing => sheet.make_alike(side, [first, cell]),
            Some(first) if side == Side::Goal && sheet.is_jigsaw() => sheet.place(first, cell),
            Some(first) if cells[first].is_some() && cells[cell].is_some() => sheet.swap(side, [first, cell]),
            _ => self.chosen = Some(cell),
        }
    }

    pub(super) fn press(&mut self, sheet: &mut Sheet, key: Key) {
        let Some((side, cursor)) = self.cursor(sheet) else { return };
        let (keys, cells) = (self.keys(sheet), sheet.cells(side));
        let on_offer = |tile: &Cell| keys.iter().find(|(key, is_on)| *is_on && key.eq_ignoring_case(tile));
        let number = |number: u8| if number == 0 { Cell::Blank } else { Cell::Number(number) };
        match (key, self.digit.take()) {
            (Key::Tile(tile), _) => {
                let Some((tile, _)) = on_offer(&tile) else { return };
                sheet.put(side, cursor, tile.clone());
                // Cells that do not matter come in runs.
                let next = Some(cursor + 1).filter(|&next| *tile == Cell::Any && next < cells.len());
                self.put_down();
                if cells[cursor].is_some() {
                    (self.side, self.chosen) = (Some(side), next);
                }
            }
            (Key::Digit(digit), Some(first)) if on_offer(&number(10 * first + digit)).is_some() => {
                self.press(sheet, Key::Tile(number(10 * first + digit)));
            }
            (Key::Digit(digit), Some(first)) => {
                self.press(sheet, Key::Tile(number(first)));
                self.press(sheet, Key::Digit(digit));
            }
            // A number is given as soon as no other on offer begins with it.
            (Key::Digit(digit), None)
                if digit > 0
                    && (10 * digit..10 * digit + 10).any(|longer| on_offer(&number(longer)).is_some()) =>
            {
                self.digit = Some(digit);
            }
            (Key::Digit(digit), None) | (Key::EndNumber, Some(digit)) => {
                self.press(sheet, Key::Tile(number(digit)))
            }
            (Key::Erase, None) => {
                let is_entered = |cell: &Option<Cell>| cell.as_ref().is_some_and(|cell| *cell != Cell::Any);
                if let Some(cell) = cells[..=cursor].iter().rposition(is_entered) {
                    sheet.erase(side, cell);
                    (self.side, self.chosen) = (Some(side), Some(cell));
                }
            }
            (Key::Alike, _) => self.is_pairing = self.chosen.is_some(),
            (Key::Keep, _) => {
                if side == Side::Goal && sheet.is_jigsaw() {
                    sheet.place(cursor, cursor);
                }
                self.chosen = None;
            }
            (Key::Erase, Some(_)) | (Key::EndNumber, None) => {}
        }
    }
}

/// Each label of the board or of a chosen goal once, in order.
fn labels(sheet: &Sheet) -> Vec<Cell> {
    let all = sheet.now().iter().chain(sheet.goal.iter().flatten()).flatten();
    let mut labels = Cell::sorted(all.filter(|cell| cell.is_tile()));
    labels.dedup();
    labels
}
