//! The tokens of a text, and the cell that each stands for.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::puzzle::MAX_CELLS;

/// What is written in one cell. A number is a label like any other, kept apart only because it is so common.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cell {
    Blank,
    /// The blank of programs, some of which number the tiles from 0.
    MinusOne,
    /// `?`, where a goal takes any tile.
    Any,
    Number(u8),
    Label(Arc<str>),
}

impl Cell {
    pub fn of(token: &str) -> Self {
        let is_number = || token.bytes().all(|byte| byte.is_ascii_digit());
        Self::unlabelled(token).unwrap_or_else(|| {
            Self::Label(if is_number() { token.trim_start_matches('0') } else { token }.into())
        })
    }

    /// The cell of a token that means the same in every puzzle.
    pub fn unlabelled(token: &str) -> Option<Self> {
        Some(match token {
            "_" | "__" | "*" | "." | "-" | "--" | "None" | "null" | "nil" => Self::Blank,
            "-1" => Self::MinusOne,
            "?" => Self::Any,
            _ => match token.parse().ok().or_else(|| whole_number(token))? {
                0 => Self::Blank,
                number => Self::Number(number),
            },
        })
    }

    pub fn number(&self) -> Option<u8> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn label(&self) -> Option<&str> {
        if let Self::Label(label) = self { Some(label) } else { None }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Blank | Self::MinusOne)
    }

    pub fn is_tile(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Label(_))
    }

    /// An `x` is the blank where nothing else is.
    pub fn is_x(&self) -> bool {
        matches!(self.label(), Some("x" | "X"))
    }

    pub fn is_letter(&self) -> bool {
        self.label().is_some_and(is_letter)
    }

    pub fn eq_ignoring_case(&self, other: &Self) -> bool {
        self == other
            || self.label().zip(other.label()).is_some_and(|(a, b)| a.to_lowercase() == b.to_lowercase())
    }

    /// By insertion, since a board has few cells and the library's sort would add kilobytes to the page.
    pub fn sorted<'a>(cells: impl Iterator<Item = &'a Self>) -> Vec<Self> {
        let mut sorted: Vec<Self> = Vec::new();
        for cell in cells {
            sorted.insert(sorted.partition_point(|other| other.order(cell).is_le()), cell.clone());
        }
        sorted
    }

    /// Numbers by value, and then the rest alphabetically.
    pub fn order(&self, other: &Self) -> Ordering {
        let key = |label: String| (label.parse().unwrap_or(u64::MAX), label.to_lowercase(), label);
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a.cmp(b),
            _ => key(self.to_string()).cmp(&key(other.to_string())),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank | Self::MinusOne => f.write_str("0"),
            Self::Any => f.write_str("?"),
            Self::Number(number) => number.fmt(f),
            Self::Label(label) => f.write_str(label),
        }
    }
}

/// A line with this many tokens is a title or too large a board, whatever follows them.
const MOST_TOKENS_READ: usize = 10 * MAX_CELLS;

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
        '\u{feff}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}' => ' ',
        _ if c != '\t' && c.is_whitespace() => ' ',
        _ => c,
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

pub(super) fn is_letter(token: &str) -> bool {
    let mut chars = token.chars();
    chars.next().is_some_and(char::is_alphabetic) && chars.next().is_none()
}

pub(super) fn looks_like_word(token: &str) -> bool {
    // One character of a script without spaces can be a whole word. In `7ox`, the x is a blank.
    let is_letter = |c: &char| {
        c.is_alphabetic() && (*c != 'x' || !token.starts_with(|c: char| c == 'x' || c.is_numeric()))
    };
    let letters: usize = token.chars().filter(is_letter).map(|c| c.len_utf8().min(2)).sum();
    letters >= 2 && letters > token.bytes().filter(u8::is_ascii_digit).count()
}

/// Whether it is just even rows of cells, as Slidestar writes them: `a,b/c,0`.
pub(super) fn is_board_text(text: &str) -> bool {
    let mut commas = text.split('/').map(|row| row.matches(',').count());
    let first = commas.next().filter(|&first| first > 0 && text.contains('/'));
    commas.all(|count| Some(count) == first)
        && first.is_some()
        && text.split([',', '/']).all(|cell| !cell.is_empty() && !cell.contains(is_separator))
}

/// Whether it has only numbers, an `x` for the blank, and what most often divides them.
pub(super) fn is_bare(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit() || b" ,/\t\r\nx".contains(&byte)) && !text.contains("//")
}

/// The first line, and the text after its ending.
pub(super) fn first_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_once(['\n', '\r', '\u{2028}']).unwrap_or((text, ""));
    (line, rest.strip_prefix('\n').filter(|_| text[line.len()..].starts_with('\r')).unwrap_or(rest))
}

pub(crate) fn split_lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (line, rest) = (!text.is_empty()).then(|| first_line(text))?;
        text = rest;
        Some(line)
    })
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '/' | '"' | '\'' | '`' | '[' | ']' | '{' | '}' | '(' | ')')
}

/// Dashes divide cells where there are several, as in `4-1-3`. The one in `4-5` is the blank.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty()).flat_map(|token| {
        let is_dashed = token.len() >= 5
            && token.split('-').nth(2).is_some()
            && token.split('-').all(|part| !part.is_empty() && !looks_like_word(part));
        token.splitn(if is_dashed { usize::MAX } else { 1 }, '-')
    })
}

/// Where a slice of `text` begins in it.
pub(super) fn offset(slice: &str, text: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

pub(super) fn without_excess(text: &str) -> &str {
    if text.len() <= MOST_TOKENS_READ {
        return text;
    }
    let mut is_between = true;
    let begins_token =
        |&(_, c): &(usize, char)| std::mem::replace(&mut is_between, is_separator(plain(c))) && !is_between;
    text.char_indices().filter(begins_token).nth(MOST_TOKENS_READ).map_or(text, |(at, _)| &text[..at])
}
