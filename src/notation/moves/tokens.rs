//! An answer's text, cut into words, numbers and marks.

use std::iter::successors;

use super::error::{MOST_MOVES, MovesError};
use super::vocabulary::{Kind, arrow, meaning, spelled};
use crate::notation::token::plain;
use crate::puzzle::Puzzle;

/// A move may be a whole sentence.
const MOST_TOKENS: usize = 20 * MOST_MOVES;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    /// The first tile that has this for its label.
    pub tile: Option<u8>,
    /// As it was written. The directions of one word, such as `ulld`, each have the whole word.
    pub text: &'a str,
    /// Counts characters from 1.
    pub place: usize,
    /// Whether no space stands before it.
    pub is_joined: bool,
}

impl Token<'_> {
    pub fn number(&self) -> Option<usize> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    pub fn is_direction(&self) -> bool {
        matches!(self.kind, Kind::Direction(_) | Kind::Arrow(_))
    }

    /// Whether it is a number or a label.
    pub fn is_name(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Label)
    }

    pub fn may_be_label(&self) -> bool {
        self.tile.is_some() && self.number().is_none()
    }

    /// Whether it may be a move, or a part of one.
    pub fn is_content(&self) -> bool {
        self.is_direction() || self.is_name()
    }

    pub fn is_mark(&self, marks: &str) -> bool {
        matches!(self.kind, Kind::Mark(mark) if marks.contains(mark))
    }
}

/// With `seeks_labels`, a tile's label is one token, whatever characters it has. A number always is.
pub(super) fn all<'a>(
    text: &'a str,
    puzzle: &Puzzle,
    seeks_labels: bool,
) -> Result<Vec<Token<'a>>, MovesError> {
    let labels = (1..puzzle.shape().cells() as u8).map(|tile| (tile, puzzle.label(tile)));
    let (numbers, mut words): (Vec<_>, Vec<_>) =
        labels.partition(|(_, label)| label.bytes().all(|byte| byte.is_ascii_digit()));
    words.retain(|_| seeks_labels);
    let (mut tokens, mut rest, mut place, mut is_joined) = (Vec::new(), text, 1, true);
    while let Some(first) = rest.chars().next() {
        let found = words.iter().rev().filter_map(|(tile, label)| Some((*tile, begins_with(rest, label)?)));
        let label = found.max_by_key(|&(_, label)| label);
        let mut characters = rest.char_indices().skip(1);
        let run_end = characters.find(|&(_, c)| !continues(first, c)).map_or(rest.len(), |(end, _)| end);
        let (text, after) = rest.split_at(label.map_or(run_end, |(_, (end, _))| end));
        let is_space = label.is_none() && is_space(first);
        if !is_space {
            let run: String = text.chars().map(folded).collect();
            let digits = folded(first).is_ascii_digit().then(|| run.trim_start_matches('0'));
            let numbered = digits.and_then(|digits| numbers.iter().find(|(_, label)| label == digits));
            let tile = label.map(|(tile, _)| tile).or(numbered.map(|&(tile, _)| tile));
            let mut kinds = kinds(folded(first), &run);
            if label.is_some() && (text.len() != run_end || kinds.len() > 1 || kinds[0] == Kind::Unknown) {
                kinds = vec![Kind::Label];
            }
            tokens.extend(kinds.into_iter().map(|kind| Token { kind, tile, text, place, is_joined }));
        }
        if tokens.len() > MOST_TOKENS {
            return Err(MovesError::TooMany);
        }
        (rest, place, is_joined) = (after, place + text.chars().count(), !is_space);
    }
    Ok(tokens)
}

/// If the text begins with the whole label: where that ends, and whether it is in the label's own case.
fn begins_with(text: &str, label: &str) -> Option<(usize, bool)> {
    let (mut characters, mut last, mut is_exact) = (text.chars(), ' ', true);
    for wanted in label.chars().map(plain) {
        last = plain(characters.next()?);
        is_exact &= last == wanted;
        if !last.to_lowercase().eq(wanted.to_lowercase()) {
            return None;
        }
    }
    let end = text.len() - characters.as_str().len();
    (!characters.next().is_some_and(|next| continues(last, next))).then_some((end, is_exact))
}

fn folded(c: char) -> char {
    if matches!(c, '\n' | '\r' | '\u{2028}') { '\n' } else { plain(c).to_ascii_lowercase() }
}

/// The last of these follows an arrow that is drawn as an emoji.
fn is_space(c: char) -> bool {
    matches!(folded(c), ' ' | '\t' | '\u{fe0f}')
}

/// Whether `next` belongs to the number, the word or the `->` that `first` begins.
fn continues(first: char, next: char) -> bool {
    let (first, next) = (folded(first), folded(next));
    first.is_ascii_digit() && next.is_ascii_digit()
        || is_letter(first) && is_letter(next)
        || (first, next) == ('-', '>')
}

/// A letter of a script that puts spaces between its words.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() && c < '\u{2e80}'
}

fn kinds(first: char, run: &str) -> Vec<Kind> {
    if first.is_ascii_digit() {
        return vec![Kind::Number(run.parse().unwrap_or(usize::MAX))];
    }
    if !first.is_alphabetic() {
        return vec![arrow(first).map_or(Kind::Mark(first), Kind::Arrow)];
    }
    let directions = || successors(spelled(run), |&(_, rest)| spelled(rest));
    if directions().last().is_some_and(|(_, rest)| rest.is_empty()) {
        directions().map(|(step, _)| Kind::Direction(step)).take(MOST_MOVES + 1).collect()
    } else if run.bytes().all(|letter| letter == b'v') {
        vec![Kind::Mark('v'); run.len().min(MOST_MOVES + 1)]
    } else {
        vec![meaning(run).unwrap_or(Kind::Unknown)]
    }
}

/// Turns tokens into words that change nothing, so that the others keep their indices.
pub(super) fn erase(tokens: &mut [Token]) {
    for token in tokens {
        token.kind = Kind::Filler;
    }
}
