//! The rows and cells of a file of answers, however it was saved.

use serde_json::Value;

/// In the order of preference: a comma may also stand inside an answer.
const DELIMITERS: [u8; 3] = *b"\t;,";

#[derive(Clone)]
pub(super) struct Row {
    /// Counted from 1.
    pub line: u64,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
}

/// `is_known` tells a cell that can only be a whole one, such as a board's name.
pub(super) fn rows(text: &str, is_known: impl Fn(&str) -> bool) -> Vec<Row> {
    if let Some(rows) = json_rows(text) {
        return rows;
    }
    // The library skips empty lines, but one may be an answer.
    let text: String = without_drawings(text).flat_map(|line| [line, " \n"]).collect();
    let merit = |&delimiter: &u8| {
        let rows = || split(&text, delimiter).take(100).filter(|row| row.cells.len() > 1);
        (rows().filter(|row| row.cells.iter().any(|cell| is_known(cell))).count(), rows().count())
    };
    let present = DELIMITERS.into_iter().rev().filter(|delimiter| text.as_bytes().contains(delimiter));
    split(&text, present.max_by_key(merit).unwrap_or(b',')).collect()
}

fn split(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    let records = reader.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    records.into_records().flatten().map(|record| {
        let trimmed = |cell: &str| cell.trim_matches(|c: char| c.is_whitespace() || c == '"').to_owned();
        let mut cells: Vec<_> = record.iter().map(trimmed).collect();
        // A row may end in any separator.
        while cells.pop_if(|cell| cell.bytes().all(|byte| DELIMITERS.contains(&byte))).is_some() {}
        if let Some(last) = cells.last_mut() {
            last.truncate(last.trim_end_matches(DELIMITERS.map(char::from)).len());
        }
        Row { line: record.position().map_or(0, csv::Position::line), cells }
    })
}

/// What `--json` prints, or objects like it.
fn json_rows(text: &str) -> Option<Vec<Row>> {
    let row = |(line, text): (u64, &str)| {
        let object = serde_json::from_str(text).ok().filter(Value::is_object)?;
        let answer = if object["solvable"] == false { "unsolvable" } else { text };
        Some(Row {
            line,
            cells: object["name"].as_str().into_iter().chain([answer]).map(String::from).collect(),
        })
    };
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines.map(row).collect::<Option<Vec<_>>>().filter(|rows| !rows.is_empty())
}

/// What `--steps` draws under each route becomes empty lines, and so do comments.
fn without_drawings(text: &str) -> impl Iterator<Item = &str> {
    let (has_drawings, mut is_drawing) = (text.contains("\n\nStart\n"), false);
    text.lines().map(move |line| {
        is_drawing = !line.is_empty()
            && (is_drawing || has_drawings && (line == "Start" || line.contains(": slide ")));
        if is_drawing || line.starts_with("# ") || line.starts_with("//") { "" } else { line }
    })
}
