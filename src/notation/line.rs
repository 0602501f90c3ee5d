//! The tokenizer: one line of text to rows of tiles.

use std::borrow::Cow;

use super::error::printable;
use crate::puzzle::{MAX_CELLS, MAX_SIDE, Shape};

/// Stands for a token that is no tile, so that the rows keep their lengths.
pub(super) const STRAY: u8 = u8::MAX;

const MOST_QUOTED: usize = 20;

/// A line with this many tokens is a title or too large a board, whatever follows them.
const MOST_TOKENS_READ: usize = 10 * MAX_CELLS;

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    /// With 0 for every spelling of the blank.
    pub tiles: Vec<u8>,
    /// Each empty field, as the number of tiles before it. One of them may be the blank, but
    /// they also come from indentation, trailing commas and a spreadsheet's spare columns.
    pub empty_fields: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// Counted from 1.
    pub number: usize,
    pub rows: Vec<Row>,
    /// The same rows with each character as a tile, if each is a single token that can be so read.
    pub packed: Option<Vec<Row>>,
    /// The value of a line that is one number and nothing else.
    pub lone_number: Option<usize>,
    /// The value of a line such as `3x2` or `3 x 2`, which could also be a row with the blank in it.
    pub lone_size: Option<Shape>,
    /// The size given for the board that begins on this line.
    pub size: Option<Shape>,
    /// Its rows are marked by slashes or brackets, and do not just end where the line does.
    pub marks_rows: bool,
    /// The first token that is no tile.
    pub stray: Option<String>,
    pub is_title: bool,
    /// An empty line or a title comes before it.
    pub follows_gap: bool,
}

/// The ASCII character that one from another keyboard, or from a web page, stands for.
pub(super) fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '。' | '·' | '•' => '.',
        '×' => 'x',
        '【' => '[',
        '】' => ']',
        '“' | '”' | '‘' | '’' => '"',
        '│' | '┃' | '║' => '|',
        '─'..='╿' | '–' | '—' => '-',
        '□' | '■' | '⬜' | '⬛' => '_',
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => ' ',
        _ if c != '\t' && c.is_whitespace() => ' ',
        _ => c,
    }
}

fn tile(token: &str) -> Option<u8> {
    match token {
        "x" | "X" | "_" | "__" | "*" | "." | "-" | "--" | "-1" | "None" | "null" | "nil" => Some(0),
        _ => token.parse().ok().or_else(|| whole_number(token)).filter(|&tile| tile != STRAY),
    }
}

/// Numerical libraries print 15 as `15.`, `15.0` or `1.500e+01`. Parsing it as a float would put a large
/// table into the page.
fn whole_number(token: &str) -> Option<u8> {
    let (digits, exponent) = token.split_once(['e', 'E']).unwrap_or((token, "0"));
    let (units, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let (fraction, exponent) = (fraction.trim_end_matches('0'), exponent.parse::<u8>().ok()?);
    let zeros = "00".get(..usize::from(exponent).checked_sub(fraction.len())?)?;
    [units, fraction, zeros].concat().parse().ok().filter(|_| !units.is_empty())
}

fn is_word(token: &str) -> bool {
    // One character of a script without spaces can be a whole word.
    let letters: usize = token.chars().filter(|c| c.is_alphabetic()).map(|c| c.len_utf8().min(2)).sum();
    letters >= 2 && letters > token.bytes().filter(u8::is_ascii_digit).count()
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '/' | '"' | '\'' | '`' | '[' | ']' | '{' | '}' | '(' | ')')
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty())
}

fn without_excess(text: &str) -> &str {
    if text.len() <= MOST_TOKENS_READ {
        return text;
    }
    let mut is_between = true;
    let begins_token =
        |&(_, c): &(usize, char)| std::mem::replace(&mut is_between, is_separator(plain(c))) && !is_between;
    text.char_indices().filter(begins_token).nth(MOST_TOKENS_READ).map_or(text, |(at, _)| &text[..at])
}

/// Drops what names a board on its own line: `start = np.array(`, `Puzzle 3:` or `3.`.
fn without_label(text: &str) -> &str {
    let assigned =
        text.split_once(['=', ':']).map(|(label, rest)| (label, rest.rsplit('=').next().unwrap_or(rest)));
    let is_board = |rest: &str| rest.contains(['[', '{', '(']) || tokens(rest).nth(3).is_some();
    let is_packed = |rest: &str| tokens(rest).any(|token| token.len() == 9 && packed(token).is_some());
    // Where other numbers have a point too, they are all floats.
    let numbered = text.trim_start().split_once(' ').filter(|(number, rest)| {
        number.strip_suffix(['.', ')', ':']).is_some_and(|number| number.parse::<u32>().is_ok())
            && !rest.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b'.')
    });
    let text = match numbered.or(assigned) {
        Some((label, rest))
            if (numbered.is_some() || label.contains(char::is_alphabetic))
                && (is_board(rest) || is_packed(rest)) =>
        {
            rest
        }
        _ => text,
    };
    match text.find(['[', '(', '{']) {
        Some(open) if is_word(text[..open].trim()) && !text[..open].trim_start().contains(' ') => {
            &text[open..]
        }
        _ => text,
    }
}

fn packed(token: &str) -> Option<Row> {
    let tiles = (0..token.len()).map(|at| tile(token.get(at..=at)?));
    let tiles = (2..=MAX_SIDE).contains(&token.len()).then(|| tiles.collect::<Option<_>>())??;
    Some(Row { tiles, empty_fields: Vec::new() })
}

impl Line {
    pub fn new(number: usize, text: &str) -> Self {
        let text = without_excess(text);
        let text: Cow<str> = if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            text.into()
        } else {
            text.chars().map(plain).collect()
        };
        let text = text.split('#').next().unwrap_or_default();
        let text = text.split_once("//").map_or(text, |(code, _)| code);
        let mut line = Self { number, ..Self::default() };
        let sized = text.split_once(':').and_then(|(size, rest)| Some((size.parse().ok()?, rest)));
        (line.lone_size, line.size) = (text.parse().ok(), sized.map(|(size, _)| size));
        let text = sized.map_or_else(|| without_label(text), |(_, rest)| rest);
        let is_rule =
            text.contains("--") || text.contains("==") || text.contains("+-") || text.contains("|-");
        if !(is_rule && text.chars().all(|c| "+-=|: \t".contains(c))) {
            line.read_rows(text);
        }
        line
    }

    fn read_rows(&mut self, text: &str) {
        // A semicolon or a bar ends a row where a field between two of them holds several tiles.
        let divides_rows =
            |mark| text.contains(mark) && text.split(mark).any(|field| tokens(field).nth(1).is_some());
        let (semicolons, bars) = (divides_rows(';'), divides_rows('|'));
        let ends_row = |c| matches!(c, '/' | ']' | '}' | ')') || c == ';' && semicolons || c == '|' && bars;
        let (mut tiles, mut others, mut has_word) = (0, 0, false);
        let mut packed_rows = Some(Vec::new());
        for row_text in text.split(ends_row) {
            let mut row = Row::default();
            let mut last_token = "";
            for field in fields(row_text) {
                if tokens(field).next().is_none() && row.empty_fields.len() <= MAX_CELLS {
                    row.empty_fields.push(row.tiles.len());
                }
                for token in tokens(field) {
                    let tile = tile(token);
                    if tile.is_some() || packed(token).is_some_and(|row| row.tiles.len() > 4) {
                        tiles += 1;
                    } else {
                        others += 1;
                        has_word |= is_word(token);
                    }
                    if tile.is_none() && self.stray.is_none() {
                        self.stray = Some(printable(token, MOST_QUOTED));
                    }
                    // One cell past the limit is enough to refuse the line.
                    if tiles + others <= MAX_CELLS + 1 {
                        row.tiles.push(tile.unwrap_or(STRAY));
                    }
                    last_token = token;
                }
            }
            if !row.tiles.is_empty() {
                let packed_row = (row.tiles.len() == 1).then(|| packed(last_token)).flatten();
                packed_rows = packed_rows.zip(packed_row).map(|(mut rows, row)| {
                    rows.push(row);
                    rows
                });
                self.lone_number = (tiles + others == 1).then(|| last_token.parse().ok()).flatten();
                self.rows.push(row);
            }
        }
        self.packed = packed_rows.filter(|rows| !rows.is_empty());
        self.marks_rows = self.rows.len() > 1 || text.contains(ends_row);
        self.is_title = has_word && tiles <= others;
    }

    /// The rows, read packed if that is asked for and possible.
    pub fn rows(&self, packed: bool) -> &[Row] {
        self.packed.as_ref().filter(|_| packed).unwrap_or(&self.rows)
    }

    pub fn tiles(&self, packed: bool) -> impl Iterator<Item = u8> {
        self.rows(packed).iter().flat_map(|row| &row.tiles).copied()
    }
}

/// The comma between two bracketed rows divides no cells.
fn fields(row: &str) -> impl Iterator<Item = &str> {
    let is_before_bracket = |c| matches!(c, ' ' | '\t' | ',');
    let inner = row.trim_start_matches(is_before_bracket);
    (if inner.starts_with(['[', '{', '(']) { inner } else { row }).split(['\t', ',', ';', '|'])
}
