//! What surrounds the cells on a line: comments, labels, names and notes.

use super::role::{Hint, Role, is_label_word, named_goal};
use super::token::{Cell, is_board_text, offset, tokens};
use super::vocabulary::Judge;
use crate::puzzle::{Goal, Shape};

/// Fewer tiles than this may be a part of a label, as in `int start[3][3]`.
pub(super) const FEWEST_CELLS: usize = 4;

/// A label, which may be empty, and the text that it labels.
pub(super) struct Part<'a> {
    pub label: &'a str,
    pub body: &'a str,
}

impl Part<'_> {
    pub fn size(&self) -> Option<Shape> {
        self.label.contains(['x', 'X']).then(|| self.label.parse().ok()).flatten()
    }

    /// Whether it has a board or a row, and not just a fact such as `Moves: 31`.
    pub fn has_cells(&self, judge: Judge) -> bool {
        let fewest = if self.body.contains(['[', '{', '(']) { 1 } else { 3 };
        self.label.is_empty() || self.size().is_some() || judge.tiles_in(self.body) >= fewest
    }
}

/// The text before a comment, and the comment. A `#` among tiles that have no other blank is a cell.
pub(super) fn split_comment(text: &str) -> (&str, &str) {
    let (code, comment) = text.split_once("//").unwrap_or((text, ""));
    let begins_comment = |&at: &usize| {
        let after = code[at + 1..].split('#').next().unwrap_or_default();
        let has_blank =
            tokens(code).any(|token| token == "x" || Cell::unlabelled(token) == Some(Cell::Blank));
        after.contains(char::is_alphabetic) || has_blank || !code.contains(|c: char| c.is_ascii_digit())
    };
    let mut hashes = code.match_indices('#').map(|(at, _)| at);
    let at = hashes.next().and_then(|first| Some(first).filter(begins_comment).or(hashes.next()));
    at.map_or((code, comment), |at| code.split_at(at))
}

/// The text before a label that follows the cells, as in `1 2/0 3 (goal)`, and that label.
pub(super) fn split_note<'a>(text: &'a str, judge: Judge) -> (&'a str, &'a str) {
    let is_note = |token: &&str| is_label_word(token);
    let words: Vec<_> = tokens(text).collect();
    let splits =
        words.into_iter().rev().take_while(is_note).take(4).map(|first| text.split_at(offset(first, text)));
    let split = splits.filter(|(cells, note)| {
        // Where its words may be tiles, only brackets or a whole board set the label apart.
        let is_apart = !tokens(note).any(|token| judge.is_tile(token)) || is_board_text(cells.trim());
        (cells.ends_with('(') || cells.ends_with([' ', '\t']) && is_apart)
            && judge.tiles_in(cells) > 1
            && Role::of_note(note).is_some()
    });
    split.last().map_or((text, ""), |(cells, note)| (cells.trim_end_matches('('), note))
}

/// The board text in `Goal: a,b/c,0`. Nothing in it is a comment or a label, so a tile such as `a:b` is seen whole.
pub(super) fn goal_text(text: &str) -> Option<&str> {
    let (label, body) = text.split_once([':', '=']).map(|(label, body)| (label, body.trim()))?;
    let has_label = |(label, _): (&str, &str)| Role::of(label).is_some() || label.parse::<Shape>().is_ok();
    (Role::of(label) == Some(Role::Goal)
        && Hint::of(label).is_none()
        && is_board_text(body)
        && !body.split_once([':', '=']).is_some_and(has_label))
    .then_some(body)
}

/// The text before a `Goal: spiral` that ends the line, and that goal.
pub(super) fn split_named_goal(text: &str) -> Option<(&str, Goal)> {
    let (head, name) = text.rsplit_once([':', '=', '：'])?;
    let goal = named_goal(name)?;
    let first =
        head.rsplit(' ').filter(|word| !word.is_empty()).take_while(|word| is_label_word(word)).last()?;
    let (before, label) = head.split_at(offset(first, head));
    (Role::of(label) == Some(Role::Goal)).then_some((before, goal))
}

/// Cuts a line at its labels, each of which ends in `:` or `=`, and keeps the parts that can be boards.
pub(super) fn parts<'a>(text: &'a str, judge: Judge) -> Vec<Part<'a>> {
    let (mut parts, mut label) = (Vec::new(), "");
    let mut pieces = without_number(text, judge).split([':', '=']).take(100).enumerate().peekable();
    while let Some((index, piece)) = pieces.next() {
        let end = if pieces.peek().is_some() { label_start(piece, index == 0, judge) } else { piece.len() };
        let (body, next_label) = piece.split_at(end);
        parts.push(Part { label, body });
        label = next_label;
    }
    if parts.len() > 1 {
        parts.retain(|part| tokens(part.label).chain(tokens(part.body)).next().is_some());
    }
    let is_board = |part: &Part| judge.tiles_in(part.body) >= FEWEST_CELLS;
    if parts.len() > 1
        && parts.iter().any(|part| is_board(part) || part.label.is_empty() && judge.tiles_in(part.body) > 1)
    {
        parts.retain(|part| match part.label {
            "" => judge.tiles_in(part.body) > 1,
            _ => is_board(part),
        });
    }
    parts
}

/// Where the cells of one part end and the label of the next begins.
fn label_start(piece: &str, is_first: bool, judge: Judge) -> usize {
    let begins_with_cell = piece.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '[');
    if is_first && judge.tiles_in(piece) < if begins_with_cell { 2 } else { FEWEST_CELLS } {
        return 0;
    }
    let cells = piece
        .split_whitespace()
        .next()
        .filter(|&cells| is_board_text(cells) && !piece.trim().ends_with(cells));
    if let Some(cells) =
        cells.filter(|cells| Role::of_note(&piece[offset(cells, piece) + cells.len()..]).is_some())
    {
        return offset(cells, piece) + cells.len();
    }
    let (mut start, mut tiles) = (piece.len(), 0);
    for token in tokens(piece).collect::<Vec<_>>().into_iter().rev() {
        tiles += judge.tiles_in(token);
        if tiles >= FEWEST_CELLS {
            break;
        } else if judge.is_word(token) {
            start = piece[..offset(token, piece)].trim_end_matches('"').len();
        }
    }
    start
}

/// Drops the `3.` or `3)` of a numbered list. Where other numbers have a point too, they are all floats.
fn without_number<'a>(text: &'a str, judge: Judge) -> &'a str {
    let is_numbered = |&(number, rest): &(&str, &str)| {
        number.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok())
            && !rest.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b'.')
            && judge.tiles_in(rest) >= FEWEST_CELLS
    };
    text.trim_start().split_once([' ', '\t']).filter(is_numbered).map_or(text, |(_, rest)| rest)
}

/// Drops a spreadsheet's first column, whatever it holds, if the rest is a whole board. A name such
/// as `Group 7` or `=SUM(A1)` would otherwise be taken for cells and labels.
pub(super) fn without_name<'a>(text: &'a str, judge: Judge) -> &'a str {
    let quoted = text.strip_prefix('"').and_then(|inner| inner.rfind("\",\"").or_else(|| inner.rfind("\",")));
    let Some(end) = quoted.map(|at| at + 2).or_else(|| text.find('\t')).or_else(|| text.find([',', ';']))
    else {
        return text;
    };
    let (name, separator, cells) = (&text[..end], &text[end..=end], &text[end + 1..]);
    let is_tile = |token| judge.is_tile(token);
    let is_name = || {
        let may_end_in_cell = tokens(name).last().is_some_and(is_tile) && cells.contains(separator);
        name.trim().chars().count() > 2
            && !tokens(name).all(is_tile)
            && !may_end_in_cell
            && judge.tiles_in(name) <= 2
            && !name.trim_start().starts_with(['#', '/'])
            && name.trim_end_matches(':').parse::<Shape>().is_err()
            && Role::of(name).is_none()
    };
    let is_board = || {
        let (count, rows) = (tokens(cells).count(), cells.split('/').count());
        let is_grid = rows > 1 && cells.split('/').all(|row| tokens(row).count() * rows == count);
        tokens(cells).all(is_tile) && (is_grid || count >= 9 && count.isqrt().pow(2) == count)
    };
    if is_name() && is_board() { cells } else { text }
}

/// The cells without the code or the other columns around them: `new Grid([…])`, `7,"4,1,3/7,2,5/0,8,6",easy`.
pub(super) fn enclosed<'a>(body: &'a str, judge: Judge) -> &'a str {
    let is_board = |field: &&str| judge.tiles_in(field) >= if field.contains('/') { FEWEST_CELLS } else { 8 };
    let mut quoted = body.split('"').skip(1).step_by(2).filter(is_board);
    if let Some(first) = quoted.next() {
        let last = quoted.last().unwrap_or(first);
        return &body[offset(first, body)..offset(last, body) + last.len()];
    }
    match body.find(['[', '(', '{']) {
        Some(open)
            if judge.tiles_in(&body[..open]) == 0
                && tokens(&body[..open]).any(|token| judge.is_word(token)) =>
        {
            &body[open..]
        }
        _ => body,
    }
}

/// The stretches of tiles between the words of a line such as `first 234150768 easy`.
pub(super) fn between_words<'a>(body: &'a str, judge: Judge) -> impl Iterator<Item = &'a str> {
    let words =
        tokens(body).filter(move |token| judge.is_word(token)).map(|word| (offset(word, body), word.len()));
    let mut start = 0;
    let stretches = words
        .chain([(body.len(), 0)])
        .map(move |(at, length)| &body[std::mem::replace(&mut start, at + length)..at]);
    stretches.filter(move |stretch| judge.tiles_in(stretch) >= FEWEST_CELLS)
}
