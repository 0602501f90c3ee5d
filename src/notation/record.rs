//! Puzzles whose parts have names: objects of JSON, and the rows of a table with a `board` column.

use serde_json::{Deserializer, Map, Value};

use super::error::{Fault, printable};
use super::label::FEWEST_CELLS;
use super::line::MOST_NAME_CHARACTERS;
use super::role::Role;
use super::token::{first_line, plain, split_lines, tokens};
use super::vocabulary::Vocabulary;
use crate::puzzle::Metric;

/// Keys that mark an object as Slidestar's own, in which no other list is a board.
const OWN_KEYS: [&str; 9] =
    ["board", "error", "moves", "solves", "method", "by_columns", "corners", "swap", "others"];

/// How far below a header its first board may be.
const MOST_ROWS_TRIED: usize = 20;

/// The texts of a puzzle's parts.
pub(super) struct Record {
    pub board: String,
    pub goal: Option<String>,
    pub parked: Option<String>,
    pub metric: Option<Metric>,
    pub name: Option<String>,
}

impl Record {
    fn of(fields: &Map<String, Value>) -> Result<Self, Fault> {
        let text = |key: &'static str, role: Option<Role>| {
            let by_role = || fields.iter().find(|(key, _)| role.is_some() && Role::of_note(key) == role);
            match fields.get(key).or_else(|| Some(by_role()?.1)) {
                None | Some(Value::Null) => Ok(None),
                Some(Value::String(text)) => Ok(Some(text.clone())),
                Some(value @ (Value::Number(_) | Value::Array(_))) => Ok(Some(value.to_string())),
                Some(_) => Err(Fault::BadField(key)),
            }
        };
        let Some(board) = text("board", Some(Role::Start))? else {
            let error = text("error", None)?.map(|error| printable(&error, 2 * MOST_NAME_CHARACTERS));
            return Err(error.map_or(Fault::NoBoardInRecord, Fault::ErrorInRecord));
        };
        let metric = |name: String| {
            serde_json::from_value(name.to_lowercase().into()).map_err(|_| Fault::BadField("metric"))
        };
        Ok(Self {
            board,
            goal: text("goal", Some(Role::Goal))?,
            parked: text("parked", None)?,
            metric: text("metric", None)?.map(metric).transpose()?,
            name: text("name", None)?.map(|name| printable(&name, MOST_NAME_CHARACTERS)),
        })
    }
}

/// The records of the JSON value that `text` begins with, and how many bytes it takes. `None` if it is another
/// program's data, which is read like any other text.
pub(super) fn json_records(text: &str) -> Option<(Vec<Result<Record, Fault>>, usize)> {
    let is_space = |c| " \t\u{a0}\u{feff}".contains(c);
    let start = text.len() - text.trim_start_matches(|c| is_space(c) || c == ',').len();
    let json = &text[start..];
    let object = json.strip_prefix('[').map_or(json, |inner| inner.trim_start_matches(' '));
    let keys = object.strip_prefix('{')?.trim_start().strip_prefix('"')?;
    let mut values = Deserializer::from_str(json).into_iter();
    let objects = match values.next()? {
        Ok(Value::Array(values)) => values,
        Ok(value) => vec![value],
        Err(_) => {
            // A broken object goes on for as long as its lines are indented.
            let mut rest = first_line(json).1;
            while rest.starts_with([' ', '\t', '}', '"']) {
                rest = first_line(rest).1;
            }
            let own = &keys[..keys.len().saturating_sub(rest.len())];
            let is_own = own
                .match_indices("board\"")
                .any(|(at, key)| own[at + key.len()..].trim_start_matches([':', ' ']).starts_with('"'));
            return (is_own || own.starts_with("error\""))
                .then(|| (vec![Err(Fault::BrokenJson)], text.len() - rest.len()));
        }
    };
    let is_own = |value: &Value| OWN_KEYS.iter().any(|key| value.get(key).is_some());
    let record = |value: &Value| value.as_object().ok_or(Fault::NoBoardInRecord).and_then(Record::of);
    objects.iter().any(is_own).then(|| (objects.iter().map(record).collect(), start + values.byte_offset()))
}

/// The header of a table that has a `board` column.
#[derive(Clone)]
pub(super) struct Columns {
    separator: char,
    names: Vec<String>,
}

impl Columns {
    /// `Board` may also be a title, or stand above names, so the rows `below` must have boards under it.
    pub fn of(line: &str, below: &str) -> Option<Self> {
        let separator = line.chars().find(|c| ",;\t".contains(*c)).filter(|_| line.len() < 1000)?;
        let name = |field: String| field.trim_matches(|c| plain(c) == ' ').to_lowercase();
        let mut names: Vec<_> = fields(line, separator).map(name).collect();
        let is_name = |name: &String| name.chars().all(|c| c.is_alphabetic() || "_ ".contains(c));
        let column = names.iter().position(|name| name == "board").filter(|_| names.iter().all(is_name))?;
        let has_board =
            |row: &str| fields(row, separator).nth(column).is_some_and(|field| may_be_board(&field));
        if !below.is_empty() && !split_lines(below).take(MOST_ROWS_TRIED).any(has_board) {
            return None;
        }
        // The first other column has the names, unless Slidestar's results begin there.
        let is_other = |name: &&mut String| {
            !["", "board", "parked", "metric"].contains(&name.as_str()) && Role::of_note(name).is_none()
        };
        if !names.iter().any(|name| name == "name")
            && let Some(other) = names.iter_mut().find(is_other)
            && !OWN_KEYS.contains(&other.as_str())
        {
            *other = "name".into();
        }
        Some(Self { separator, names })
    }

    /// `None` unless the line has a field for each column.
    pub fn record(&self, line: &str) -> Option<Result<Record, Fault>> {
        let fields: Vec<_> = fields(line, self.separator).take(self.names.len() + 1).collect();
        let field = |(name, field): (&String, &String)| {
            // An apostrophe keeps a spreadsheet from taking the field for a formula.
            let text = field
                .strip_prefix('\'')
                .filter(|text| !text.starts_with(char::is_alphanumeric))
                .unwrap_or(field)
                .trim();
            (!text.is_empty()).then(|| (name.clone(), text.into()))
        };
        let named: Map<_, _> = self.names.iter().zip(&fields).filter_map(field).collect();
        (fields.len() == self.names.len() && !named.is_empty()).then(|| Record::of(&named))
    }
}

fn may_be_board(field: &str) -> bool {
    let text: String = field.chars().take(1000).map(plain).collect();
    Vocabulary::default().judge(&text).tiles_in(&text) >= FEWEST_CELLS
        || text.contains('/') && tokens(&text).count() >= FEWEST_CELLS
}

/// A field in quotes may hold the separator, and a doubled quote for each of its own.
fn fields(line: &str, separator: char) -> impl Iterator<Item = String> {
    let mut is_quoted = false;
    let ends_field = move |c: char| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    };
    line.split(ends_field).map(|field| {
        let inner = field.trim().strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
        inner.map_or_else(|| field.to_owned(), |inner| inner.replace("\"\"", "\""))
    })
}
