//! What a spreadsheet shows in a cell whose formula failed, in any language: `#N/A`, `#BEZUG!`, `Err:502`.

use super::token::{Cell, is_letter, tokens};
use crate::puzzle::MAX_CELLS;

const ENDS_FIELD: [char; 3] = [',', ';', '\t'];

/// Whether `marked` found the token to be such a cell.
pub(super) fn has_failed(token: &str) -> bool {
    token.contains(['＃', '：'])
}

/// A line of plain characters, with the signs of such cells in full width. They then begin no comment, and end no
/// row or label.
pub(super) fn marked(line: &str) -> String {
    let (mut text, mut done) = (String::new(), 0);
    for (at, _) in line.match_indices('#').take(MAX_CELLS) {
        if let Some(length) = failed_length(&line[..at], &line[at..]).filter(|_| at >= done) {
            text += &line[done..at];
            done = at + length;
            text += &line[at..done].replace('#', "＃").replace('/', "／");
        }
    }
    (text + &line[done..]).replace("Err:5", "Err：5")
}

/// The bytes of the cell that `text` begins with, unless its `#` is the blank or begins a comment.
fn failed_length(before: &str, text: &str) -> Option<usize> {
    let tail = text.trim_start_matches(|c: char| c.is_alphabetic() || "#¡¿_".contains(c));
    let name = &text[1..text.len() - tail.len()];
    let after = (tail.strip_prefix("/0!").or(tail.strip_prefix(['!', '?'])))
        .or(tail
            .strip_prefix('/')
            .filter(|_| is_letter(name))
            .and_then(|rest| rest.strip_prefix(char::is_uppercase)))
        .unwrap_or(tail);
    if name.is_empty() || name.contains(char::is_lowercase) || after.starts_with(char::is_alphanumeric) {
        return None;
    }
    let is_cell =
        |token: &str| Cell::unlabelled(token).is_some() || is_letter(token) || token.starts_with('#');
    let (is_capitals, rest) = (name.contains(char::is_uppercase), after.trim_start_matches('"'));
    // One that looks like a word, as `#NV` does, needs the cells of its row beside it. Eight would be a board.
    let fewest = if rest.starts_with(ENDS_FIELD) {
        1
    } else if is_capitals {
        2
    } else {
        usize::MAX
    };
    let leads_cells = (fewest..8).contains(&tokens(rest).take(8).count()) && tokens(rest).all(is_cell);
    let mut fields = before.rsplit(ENDS_FIELD).map(|field| field.trim_matches('"'));
    let follows_cell = fields.next() == Some("")
        && fields.find(|field| !field.is_empty()).map_or(before.contains([',', ';']), is_cell)
        && (rest.trim().is_empty() || rest.starts_with(ENDS_FIELD));
    (is_capitals && after.len() < tail.len() || leads_cells || follows_cell)
        .then_some(text.len() - after.len())
}
