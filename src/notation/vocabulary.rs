//! Which tokens are tiles, and which are the words around them.

use std::collections::HashSet;

use super::formula::has_failed;
use super::grid::Grid;
use super::role::is_label_word;
use super::token::{Cell, is_letter, looks_like_word, tokens};
use crate::puzzle::{MAX_CELLS, MAX_SIDE};

/// The labels that goals have declared.
#[derive(Clone, Default)]
pub(super) struct Vocabulary {
    /// In small letters.
    labels: HashSet<String>,
    /// Any word may be a tile: in a goal, and on the cells that one leaves free.
    is_open: bool,
}

impl Vocabulary {
    pub fn open() -> Self {
        Self { is_open: true, ..Self::default() }
    }

    pub fn declare(&mut self, goal: &Grid) {
        if goal.declares_tiles(None) {
            self.labels.extend(goal.tiles().map(|tile| tile.to_string().to_lowercase()));
            self.is_open |= goal.has_free_cells() && goal.tiles().any(|tile| tile.label().is_some());
        }
    }

    /// Single letters are tiles on a line where they stand together, and more so than numbers do.
    pub fn judge(&self, line: &str) -> Judge<'_> {
        let longest_run = |is_own: fn(&str) -> bool| {
            let (mut longest, mut length, mut has_own) = (0, 0, false);
            for token in line.split([':', '=']).flat_map(tokens) {
                let is_neutral = is_x(token) || Cell::unlabelled(token).is_some_and(|cell| !cell.is_tile());
                (length, has_own) = if is_neutral || is_own(token) {
                    (length + 1, has_own || !is_neutral)
                } else {
                    (0, false)
                };
                longest = longest.max(if has_own { length } else { 0 });
            }
            longest
        };
        let letters = longest_run(is_letter);
        let has_letters = letters > 1 && letters > longest_run(|token| Cell::unlabelled(token).is_some());
        Judge { vocabulary: self, has_letters }
    }
}

/// Judges the tokens of one line.
#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    vocabulary: &'a Vocabulary,
    has_letters: bool,
}

impl Judge<'_> {
    pub fn is_declared(self, token: &str) -> bool {
        !self.vocabulary.labels.is_empty() && self.vocabulary.labels.contains(&token.to_lowercase())
    }

    pub fn is_tile(self, token: &str) -> bool {
        is_x(token)
            || Cell::unlabelled(token).is_some()
            || self.has_letters && is_letter(token)
            || self.is_declared(token)
            || self.vocabulary.is_open && digit_weight(token) < 2
            || has_failed(token)
    }

    /// How many tiles a token is evidence of.
    pub fn weight(self, token: &str) -> usize {
        if self.is_tile(token) { 1 } else { digit_weight(token) }
    }

    pub fn tiles_in(self, text: &str) -> usize {
        self.spelled_board(text).unwrap_or_else(|| tokens(text).map(|token| self.weight(token)).sum())
    }

    pub fn is_word(self, token: &str) -> bool {
        looks_like_word(token) && self.weight(token) == 0
            || self.vocabulary.is_open && is_label_word(token) && !self.is_declared(token)
    }

    /// Each token as a row with a cell in each character, if all can be so read.
    pub fn packed_rows(self, text: &str, is_token_a_row: bool) -> Option<Vec<Vec<Cell>>> {
        let row = |token: &str| {
            if !is_token_a_row && token.len() <= 2 && token.bytes().all(|byte| byte.is_ascii_digit()) {
                return None;
            }
            // Two digits are a tile, unless they have a row to themselves.
            let digits = packed_digits(token)
                .filter(|cells| is_token_a_row || cells.len() > 2 && !self.vocabulary.is_open);
            let is_like_first = || tokens(text).next().is_some_and(|first| first.len() == token.len());
            let may_spell = || is_token_a_row || !self.vocabulary.is_open && is_like_first();
            digits
                .or_else(|| self.packed_labels(token).filter(|_| may_spell()))
                .filter(|_| !self.is_declared(token))
        };
        tokens(text).map(row).collect()
    }

    /// The cells of a word whose characters, all but one, are declared or are letters in one case.
    fn packed_labels(self, token: &str) -> Option<Vec<Cell>> {
        if !(2..=MAX_CELLS).contains(&token.chars().take(MAX_CELLS + 1).count())
            || Cell::unlabelled(token).is_some()
            || has_failed(token)
        {
            return None;
        }
        let cells: Vec<_> = token.chars().map(cell_of).collect();
        let are_all = |is_it: &dyn Fn(&Cell) -> bool| {
            cells.iter().filter(|cell| cell.is_tile() && !is_it(cell)).count() <= usize::from(cells.len() > 2)
        };
        let has_one_case =
            !token.contains(char::is_uppercase) || !token.contains(|c: char| c.is_lowercase() && c != 'x');
        let is_known = self.vocabulary.is_open || are_all(&|cell| self.is_declared(&cell.to_string()));
        (is_known || has_one_case && are_all(&Cell::is_letter)).then_some(cells)
    }

    /// The number of cells, if the text is a whole board without separators: `AB/C_`, `123/???/???`, `ABCDEFGH_`.
    pub fn spelled_board(self, text: &str) -> Option<usize> {
        let text = text.trim().trim_matches('"');
        if text.contains([',', '[', ':']) || text.len() > 4 * MAX_CELLS || is_label_word(text) {
            return None;
        }
        let row = |word: &str| packed_digits(word).or_else(|| self.packed_labels(word));
        let rows: Vec<_> =
            text.split(['/', ' ']).filter(|word| !word.is_empty()).map(row).collect::<Option<_>>()?;
        let (last, others) = rows.split_last()?;
        let (cells, width) = (rows.concat(), rows[0].len());
        let has_blank = cells.iter().any(|cell| !cell.is_tile() || cell.is_x() && text.contains('/'));
        let is_distinct = (0..cells.len())
            .all(|place| cells[place] == Cell::Any || !cells[..place].contains(&cells[place]));
        let is_declared = self.vocabulary.is_open
            || cells.iter().filter(|cell| cell.is_tile() && !self.is_declared(&cell.to_string())).count() < 2
                && !self.vocabulary.labels.is_empty();
        let is_capitals = text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
        let is_alphabet = cells.iter().filter_map(Cell::label).all(|label| {
            label.bytes().all(|byte| byte.is_ascii_lowercase() && usize::from(byte - b'a') < cells.len())
        });
        let is_whole = if text.contains('/') {
            let is_short = last.len() + 1 == width && (is_capitals || is_declared);
            (has_blank && last.len() == width || is_short) && (is_distinct || is_declared || is_capitals)
        } else {
            let is_square = cells.len() > 3 && cells.len().isqrt().pow(2) == cells.len();
            let is_lettered = cells.iter().any(Cell::is_letter);
            is_declared && (has_blank && is_square || others.is_empty() && cells.len() > 7 && is_capitals)
                || has_blank && is_square && is_lettered && (is_capitals || is_alphabet)
        };
        (is_whole && others.iter().all(|row| row.len() == width)).then_some(cells.len())
    }
}

fn is_x(token: &str) -> bool {
    token.eq_ignore_ascii_case("x")
}

fn cell_of(c: char) -> Cell {
    Cell::of(c.encode_utf8(&mut [0; 4]))
}

/// The cells of a token that has a digit for each: `15x`, `234150768`, or a 4×4 in hexadecimal.
fn packed_digits(token: &str) -> Option<Vec<Cell>> {
    let digits = token.strip_prefix("0x").filter(|digits| digits.len() == 16).unwrap_or(token);
    let radix = if digits.len() == 16 { 16 } else { 10 };
    let length = digits.chars().take(17).count();
    let others = || digits.chars().filter(|&c| !c.is_digit(radix) && c != '?').count();
    let cell = |c: char| {
        c.to_digit(radix)
            .filter(|&digit| digit > 0)
            .map_or_else(|| cell_of(c), |digit| Cell::Number(digit as u8))
    };
    let fits = (2..=MAX_SIDE).contains(&length) || radix == 16;
    (fits && others() <= 1 + length / 8).then(|| digits.chars().map(cell).collect())
}

/// A date or a student's number repeats more digits than a board.
fn digit_weight(token: &str) -> usize {
    let cells = packed_digits(token).unwrap_or_default();
    let length = cells.len();
    let different = (0..length)
        .filter(|&index| cells[index] == Cell::Any || !cells[..index].contains(&cells[index]))
        .count();
    if different >= 7 { length } else { usize::from(length > 4) }
}
