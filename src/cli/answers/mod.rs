//! A file of answers, as a table whose rows are matched with the boards: by name, by number, or in order.

mod cells;
mod table;

use std::collections::{HashMap, VecDeque};

pub(super) use cells::says_unsolvable;
use cells::{has_moves, is_heading, solves};
use slidestar::{Puzzle, printable};
use table::Row;
use unicode_normalization::UnicodeNormalization;

use super::input::Item;
use super::wording::counted;

/// Titles and the header are among this many first rows.
const MOST_ROWS_ABOVE: usize = 10;

/// For each board, its answer or why it has none.
pub(super) type Answers = Vec<Result<String, String>>;

/// For each board, the cells of its row or why it has none.
type Matching = Vec<Result<Vec<String>, String>>;

/// Also returns a complaint for each row that answers no board. Fails if no row can be matched for certain.
pub(super) fn read(text: &str, boards: &[Item], any: &Puzzle) -> Result<(Answers, Vec<String>), String> {
    let names = keys(boards.iter().map(|board| board.as_ref().ok()?.name.as_deref().map(key)));
    let all = table::rows(text, |cell| names.contains_key(&key(cell)) || is_heading(cell));
    let is_title = |row: &&Row| {
        !has_moves(&row.cells, any) && !row.cells.iter().any(|cell| names.contains_key(&key(cell)))
    };
    let titles = all.iter().take(MOST_ROWS_ABOVE).take_while(is_title).count();
    let is_header = |row: &Row| match &row.cells[..] {
        [only] => is_heading(only) && !only.contains(' '),
        cells => cells.iter().any(|cell| is_heading(cell) || cell == "board"),
    };
    let above = all[..titles].iter().rposition(is_header).map_or(0, |index| index + 1);
    let header = all[..above].last().map_or(&[][..], |row| &row.cells);
    if header.iter().any(|cell| cell == "length") && !header.iter().any(|cell| is_heading(cell)) {
        return Err("has no column of moves".to_owned());
    }
    let (rows, titles) = (&all[above..], titles - above);
    let answers = |matching| answers(matching, boards, if header.len() > 1 { header } else { &[] });

    if let Some((matching, strays)) = by_key(rows, names, boards) {
        let complaint = |row: &Row| {
            format!("line {}: no board is named as in `{}`", row.line, printable(&row.cells.join(","), 40))
        };
        let strays = strays.into_iter().filter(|row| has_moves(&row.cells, any));
        return Ok((answers(matching), strays.map(complaint).collect()));
    }
    let numbered = by_key(rows, keys((1..=boards.len()).map(|number| Some(number.to_string()))), boards);
    let is_whole = |(matching, strays): &(Matching, Vec<&Row>)| {
        boards.len() > 1
            && matching.iter().all(Result::is_ok)
            && !strays.iter().any(|row| has_moves(&row.cells, any))
    };
    let mut matchings = Vec::from_iter(numbered.filter(is_whole).map(|(matching, _)| matching));
    matchings.extend((0..=titles).flat_map(|titles| in_order(&rows[titles..], boards)));
    matchings.dedup();

    // Whether a row is a title, an empty one an answer, or a first number a tile, is told by what solves the boards.
    let is_choice = matchings.len() > 1;
    let solved = |answers: &Answers| {
        let pairs = answers.iter().zip(boards).filter(|_| is_choice);
        pairs.filter(|pair| matches!(pair, (Ok(answer), Ok(board)) if solves(answer, &board.puzzle))).count()
    };
    let best = matchings.into_iter().rev().map(answers).max_by_key(solved);
    let given = rows.iter().filter(|row| !row.cells.is_empty()).count();
    let (given, boards) = (counted(given as u64, "answer"), counted(boards.len() as u64, "board"));
    Ok((best.ok_or(format!("has {given} for {boards}, so nothing is marked"))?, Vec::new()))
}

/// A name without what typing or a spreadsheet may change.
fn key(name: &str) -> String {
    name.trim_start_matches('\'')
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .nfkc()
        .collect::<String>()
        .to_lowercase()
}

/// The boards that have each key.
fn keys(of_boards: impl Iterator<Item = Option<String>>) -> HashMap<String, VecDeque<usize>> {
    let mut keys = HashMap::<_, VecDeque<_>>::new();
    for (board, key) in of_boards.enumerate().filter_map(|(board, key)| Some((board, key?))) {
        keys.entry(key).or_default().push_back(board);
    }
    keys
}

/// The key that a row has in that column, and the row without it. It may begin a cell, as in `Anna: ulld`.
fn take_key(
    row: &Row,
    column: usize,
    keys: &HashMap<String, VecDeque<usize>>,
) -> Option<(String, Vec<String>)> {
    let cell = row.cells.get(column)?;
    let cuts =
        cell.match_indices([':', '：', ' ', '.', ')', ',', ';']).take(if column == 0 { 20 } else { 0 });
    let cuts = cuts.map(|(at, mark)| (at, at + mark.len())).chain([(cell.len(), cell.len())]);
    let (key, rest) =
        cuts.map(|(end, rest)| (key(&cell[..end]), rest)).filter(|(key, _)| keys.contains_key(key)).last()?;
    let mut cells = row.cells.clone();
    cells[column] = cell[rest..].trim().to_owned();
    Some((key, cells))
}

/// Also returns the rows that are left over. `None` if no row has both a key and an answer.
fn by_key<'a>(
    rows: &'a [Row],
    mut keys: HashMap<String, VecDeque<usize>>,
    boards: &[Item],
) -> Option<(Matching, Vec<&'a Row>)> {
    let keyed = |column| {
        let taken = rows.iter().take(100).filter_map(|row| take_key(row, column, &keys));
        taken
            .filter(|(key, cells)| {
                boards[keys[key][0]].as_ref().is_ok_and(|board| has_moves(cells, &board.puzzle))
            })
            .count()
    };
    let width = rows.iter().map(|row| row.cells.len()).max()?.min(100);
    let column = (0..width).rev().max_by_key(|&column| keyed(column)).filter(|&column| keyed(column) > 0)?;
    let (mut matching, mut strays, mut last) = (vec![None; boards.len()], Vec::new(), HashMap::new());
    for row in rows.iter().filter(|row| !row.cells.is_empty()) {
        // Bare commas in an answer push a name that follows it further right.
        let mut columns = column..if column > 0 { row.cells.len() } else { 1 };
        let Some((key, cells)) = columns.find_map(|column| take_key(row, column, &keys)) else {
            strays.push(row);
            continue;
        };
        match keys.get_mut(&key)?.pop_front() {
            Some(board) => {
                matching[last.entry(key).insert_entry((board, row.line)).get().0] = Some(Ok(cells))
            }
            None => {
                let (board, line) = last[&key];
                matching[board] = Some(Err(format!("lines {line} and {} both have this name", row.line)));
            }
        }
    }
    // Rows without any name answer the remaining boards in order, and so do all others if those have no names.
    let unmatched = matching.iter().filter(|row| row.is_none()).count();
    if unmatched == strays.len()
        && (strays.iter().all(|row| row.cells.len() == 1) || keys.values().all(VecDeque::is_empty))
    {
        for (slot, row) in matching.iter_mut().filter(|row| row.is_none()).zip(strays.drain(..)) {
            *slot = Some(Ok(row.cells.clone()));
        }
    }
    let absent = || Err("no row of the answers has this name".to_owned());
    Some((matching.into_iter().map(|row| row.unwrap_or_else(absent)).collect(), strays))
}

/// The ways to give each board a row in turn. An empty row may be an answer or only a gap.
fn in_order(rows: &[Row], boards: &[Item]) -> Vec<Matching> {
    let cells = |row: &Row| Ok(row.cells.clone());
    let full = || rows.iter().filter(|row| !row.cells.is_empty()).map(cells);
    let is_solved = |board: &&Item| board.as_ref().is_ok_and(|board| board.puzzle.is_solved_by(&[]));
    let mut matchings = Vec::new();
    if rows.get(boards.len()..).is_some_and(|rest| rest.iter().all(|row| row.cells.is_empty())) {
        matchings.push(rows[..boards.len()].iter().map(cells).collect());
    }
    if full().count() == boards.len() {
        matchings.push(full().collect());
    } else if full().count() + boards.iter().filter(is_solved).count() == boards.len() {
        let mut full = full();
        let row = |board| if is_solved(&board) { Some(Ok(Vec::new())) } else { full.next() };
        matchings.push(boards.iter().filter_map(row).collect());
    }
    matchings
}

fn answers(matching: Matching, boards: &[Item], header: &[String]) -> Answers {
    let (mut rows, mut found) = (Vec::new(), Vec::new());
    for (row, board) in matching.into_iter().zip(boards) {
        let row = board.as_ref().map_err(ToString::to_string).and_then(|board| Ok((row?, &board.puzzle)));
        found.push(row.map(|row| rows.push(row)));
    }
    let mut answers = cells::answers(&rows, header).into_iter();
    found.into_iter().map(|found| found.map(|()| answers.next().unwrap_or_default())).collect()
}
