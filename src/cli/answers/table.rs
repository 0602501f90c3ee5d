//! The rows and cells of a file of answers, however it was saved.

use std::io::Cursor;

use serde_json::Value;

/// In the order of preference: a comma may also stand inside an answer.
const DELIMITERS: [char; 6] = ['\t', ';', ',', '|', '；', '，'];

/// The library parts cells at one byte, so this one stands in for the delimiter.
const UNIT_SEPARATOR: &str = "\x1f";

#[derive(Clone, Default, PartialEq)]
pub(super) struct Row {
    /// Counted from 1.
    pub line: u64,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
    /// The board that the row says it answers.
    pub board: Option<String>,
}

/// `is_known` tells a cell that can only be a whole one, such as a board's name.
pub(super) fn rows(text: &str, is_known: impl Fn(&str) -> bool) -> Vec<Row> {
    if let Some(rows) = json_rows(text) {
        return rows;
    }
    // The library skips empty lines, but one may be an answer.
    let text: String = without_drawings(text).flat_map(|line| [line, " \n"]).collect();
    let merit = |&delimiter: &char| {
        let rows = || split(&text, delimiter).take(100).filter(|row| row.cells.len() > 1);
        (rows().filter(|row| row.cells.iter().any(|cell| is_known(cell))).count(), rows().count())
    };
    let present = DELIMITERS.into_iter().rev().filter(|&delimiter| text.contains(delimiter));
    split(&text, present.max_by_key(merit).unwrap_or(',')).collect()
}

fn split(text: &str, delimiter: char) -> impl Iterator<Item = Row> {
    let text = Cursor::new(text.replace(delimiter, UNIT_SEPARATOR));
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(UNIT_SEPARATOR.as_bytes()[0]);
    reader.from_reader(text).into_records().flatten().map(move |record| {
        let trimmed = |cell: &str| {
            let cell = cell.replace(UNIT_SEPARATOR, delimiter.encode_utf8(&mut [0; 4]));
            cell.trim_matches(|c: char| c.is_whitespace() || c == '"').to_owned()
        };
        let mut cells: Vec<_> = record.iter().map(trimmed).collect();
        // A row may end in any separator.
        while cells.pop_if(|cell| cell.chars().all(|c| DELIMITERS.contains(&c))).is_some() {}
        if let Some(last) = cells.last_mut() {
            last.truncate(last.trim_end_matches(DELIMITERS).len());
        }
        Row { line: record.position().map_or(0, csv::Position::line), cells, board: None }
    })
}

/// What `--json` prints, or objects like it.
fn json_rows(text: &str) -> Option<Vec<Row>> {
    let row = |(line, text): (u64, &str)| {
        let object = serde_json::from_str(text).ok().filter(Value::is_object)?;
        let answer = if object["solvable"] == false { "unsolvable" } else { text };
        Some(Row {
            line,
            cells: vec![object["name"].as_str().unwrap_or_default().to_owned(), answer.to_owned()],
            board: object["board"].as_str().map(String::from),
        })
    };
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let header = Row { line: 0, cells: vec!["name".to_owned(), "answer".to_owned()], board: None };
    [Some(header)].into_iter().chain(lines.map(row)).collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1)
}

/// What `--steps` draws under each route becomes empty lines, and so do comments and the rule under a
/// Markdown table's header.
fn without_drawings(text: &str) -> impl Iterator<Item = &str> {
    let (has_drawings, mut is_drawing) = (text.contains("\n\nStart\n"), false);
    text.lines().map(move |line| {
        is_drawing = !line.is_empty()
            && (is_drawing || has_drawings && (line == "Start" || line.contains(": slide ")));
        let is_rule = line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c));
        let is_skipped = is_drawing || is_rule || line.starts_with("# ") || line.starts_with("//");
        if is_skipped { "" } else { line.strip_prefix('|').unwrap_or(line) }
    })
}
