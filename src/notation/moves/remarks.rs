//! What an answer says about its moves: `path:`, `6 moves`, `nodes = 120`.

use std::ops::Range;

use super::tokens::{Token, erase};
use super::vocabulary::Kind;

/// Erases captions and the figures that they give, and returns the length if one is stated.
/// A word for the blank or a tile stays, since it tells how to read the moves.
pub(super) fn remove(tokens: &mut [Token]) -> Option<usize> {
    let mut length = take_counted_moves(tokens);
    let has_directions = tokens.iter().any(|token| matches!(token.kind, Kind::Direction(_) | Kind::Label))
        || tokens.iter().any(|token| token.is_direction() && !token.text.contains('→'));
    for line in tokens.split_mut(|token| token.is_mark("\n")) {
        let captions: Vec<_> = (0..line.len()).filter_map(|end| caption_before(line, end)).collect();
        let ends = captions.iter().skip(1).map(|next| next.start).chain([line.len()]);
        for (range, end) in captions.iter().zip(ends) {
            let (caption, value) = line[range.start..end].split_at_mut(range.len());
            let says = |kind| caption.iter().any(|token| token.kind == kind);
            let content: Vec<_> =
                value.iter().filter(|token| token.is_content()).map(Token::number).collect();
            // Among tiles' numbers, `Moves: 7` may be the first move.
            let counts = says(Kind::Length) || says(Kind::Moves) && has_directions;
            match content[..] {
                [Some(number)] if counts => {
                    length = length.or(Some(number));
                    erase(value);
                }
                [Some(_), ..] if has_directions && says(Kind::Unknown) && !content.contains(&None) => {
                    erase(value)
                }
                _ => {}
            }
            for token in caption.iter_mut().filter(|token| !matches!(token.kind, Kind::Blank | Kind::Tile)) {
                token.kind = Kind::Filler;
            }
        }
    }
    length
}

/// A caption ends in `:` or `=`, and begins at a word that could be no part of a move. It reaches back over
/// no direction or comma, except in brackets.
fn caption_before(line: &[Token], end: usize) -> Option<Range<usize>> {
    if !line[end].is_mark(":=") || line.get(end + 1).is_some_and(|next| next.is_mark(">")) {
        return None;
    }
    let (mut start, mut is_in_brackets) = (None, false);
    for (index, token) in line[..end].iter().enumerate().rev() {
        match token.kind {
            Kind::Mark(':' | '=') => break,
            Kind::Mark(bracket @ ('(' | ')')) => is_in_brackets = bracket == ')',
            _ if is_in_brackets => {}
            Kind::Direction(_) | Kind::Arrow(_) | Kind::Mark(',' | ';') => break,
            // The `步` of `第1步` belongs to the numbering.
            Kind::Moves if index >= 2 && line[index - 2].kind == Kind::Step => {}
            Kind::Unknown | Kind::Heading | Kind::Length | Kind::Moves => start = Some(index),
            _ => {}
        }
    }
    Some(start?..end + 1)
}

/// Takes the number from `6 moves`, but not from `7 moves down`, `up 2 steps` or `第1步`.
fn take_counted_moves(tokens: &mut [Token]) -> Option<usize> {
    let mut length = None;
    for index in 0..tokens.len() {
        let near = |offset| tokens.get(index.checked_add_signed(offset)?);
        let is_direction = |offset| near(offset).is_some_and(Token::is_direction);
        let is_unit = |unit: &Token| unit.kind == Kind::Moves;
        let is_singular =
            |unit: &Token| ["move", "step", "push"].iter().any(|word| unit.text.eq_ignore_ascii_case(word));
        let ends_phrase = near(2).is_none_or(|next| next.is_mark(":)\n"));
        let Some(number) = tokens[index].number() else { continue };
        if !near(1).is_some_and(|unit| is_unit(unit) || is_singular(unit) && number == 1 && ends_phrase)
            || near(-1).is_some_and(|before| matches!(before.kind, Kind::Step | Kind::Tile))
            || is_direction(2) && !is_direction(3)
        {
            continue;
        }
        if is_direction(-1) && !is_direction(-2) {
            tokens[index + 1].kind = Kind::Times;
        } else {
            length = length.or(Some(number));
            tokens[index].kind = Kind::Filler;
        }
    }
    length
}
