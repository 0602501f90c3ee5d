//! Which words name tiles. A label such as `R`, `A` or `up` is also a direction or a word of a sentence.

use super::tokens::{self, Token};
use super::vocabulary::Kind;
use crate::puzzle::Puzzle;

/// The senses that the text may have, likeliest first: every such word names a tile, as in `R D L`; one before
/// each direction does, as in `D left`; or none does.
pub(super) fn senses<'a>(tokens: Vec<Token<'a>>, text: &'a str, puzzle: &Puzzle) -> Vec<Vec<Token<'a>>> {
    if !tokens.iter().any(Token::may_be_label) {
        return vec![tokens];
    }
    // In `A left`, the `A` is no article, and in `D left` the `D` is no direction.
    let is_word = |token: &Token| matches!(token.kind, Kind::Direction(step) if token.text.eq_ignore_ascii_case(step.word()));
    let has_words = tokens.iter().any(is_word);
    let must_be_label = |token: &Token| {
        let is_letter = token.text.len() == 1;
        token.may_be_label() && (has_words && is_letter || token.kind == Kind::Filler)
    };
    let none = (!tokens.iter().any(must_be_label)).then(|| tokens::all(text, puzzle, false).ok()).flatten();
    let (mut every, mut some) = (tokens.clone(), tokens);
    every.iter_mut().filter(|token| token.may_be_label()).for_each(|token| token.kind = Kind::Label);
    name_before_directions(&mut some);
    let some = some.iter().any(Token::is_direction).then_some(some);
    [Some(every), some, none].into_iter().flatten().collect()
}

/// Takes the last word before each direction that can be a label for one.
pub(super) fn name_before_directions(tokens: &mut [Token]) {
    let mut lacks_tile = false;
    for token in tokens.iter_mut().rev() {
        if lacks_tile && token.may_be_label() {
            token.kind = Kind::Label;
        }
        lacks_tile = token.is_direction() || lacks_tile && token.tile.is_none();
    }
}
