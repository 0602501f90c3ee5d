//! Which row answers which board.

use std::collections::{HashMap, VecDeque};

use unicode_normalization::UnicodeNormalization;

use super::cells::{has_moves, has_name, is_number};
use super::header::name_column;
use super::table::Row;
use crate::cli::input::Item;

/// For each board, its row or why it has none.
pub(super) type Matching = Vec<Result<Row, String>>;

/// With the rows that are left over.
pub(super) type Keyed<'a> = (Matching, Vec<&'a Row>);

pub(super) type Keys = HashMap<String, VecDeque<usize>>;

/// A name without what typing or a spreadsheet may change.
pub(super) fn key(name: &str) -> String {
    let name = name.trim_start_matches('\'');
    let name = if is_number(name) { name.trim_start_matches('0') } else { name };
    name.replace(['’', '‘'], "'")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .nfkc()
        .collect::<String>()
        .to_lowercase()
}

/// The boards that have each key.
pub(super) fn keys(of_boards: impl Iterator<Item = Option<String>>) -> Keys {
    let mut keys = HashMap::<_, VecDeque<_>>::new();
    for (board, key) in of_boards.enumerate().filter_map(|(board, key)| Some((board, key?))) {
        keys.entry(key).or_default().push_back(board);
    }
    keys
}

/// The key that a row has in that column, and the row without it. It may begin a cell, as in `Anna: ulld`.
fn take_key(row: &Row, column: usize, keys: &Keys) -> Option<(String, Row)> {
    let cell = row.cells.get(column)?;
    let cuts =
        cell.match_indices([':', '：', ' ', '.', ')', ',', ';', '，']).take(if column == 0 { 20 } else { 0 });
    let cuts = cuts.map(|(at, mark)| (at, at + mark.len())).chain([(cell.len(), cell.len())]);
    let cuts = cuts.filter(|&(end, _)| end > 0);
    let (key, rest) =
        cuts.map(|(end, rest)| (key(&cell[..end]), rest)).filter(|(key, _)| keys.contains_key(key)).last()?;
    let mut row = row.clone();
    row.cells[column] = cell[rest..].trim().to_owned();
    Some((key, row))
}

/// The column that is headed as the names, if it has any, or else the one with the most keys beside moves.
pub(super) fn key_column(rows: &[Row], header: &[String], keys: &Keys, boards: &[Item]) -> Option<usize> {
    let taken = |column| rows.iter().take(100).filter_map(move |row| take_key(row, column, keys));
    let is_answer = |(key, row): &(String, Row)| {
        boards[keys[key][0]].as_ref().is_ok_and(|board| has_moves(&row.cells, &board.puzzle))
    };
    let keyed = |column| taken(column).filter(is_answer).count();
    let width = rows.iter().map(|row| row.cells.len()).max()?.min(100);
    name_column(header)
        .filter(|&column| taken(column).next().is_some())
        .or_else(|| (0..width).rev().max_by_key(|&column| keyed(column)).filter(|&column| keyed(column) > 0))
}

/// `what` is the word for the keys.
pub(super) fn by_column<'a>(
    rows: &'a [Row],
    header: &[String],
    (column, what): (usize, &str),
    keys: &Keys,
    boards: &[Item],
) -> Keyed<'a> {
    let take = |row: &Row| {
        // Bare commas in an answer push a name that follows it further right.
        let shift = if column > 0 { row.cells.len().saturating_sub(header.len()) } else { 0 };
        (column..=column + shift).find_map(|column| take_key(row, column, keys))
    };
    let (mut matching, mut strays) = by_key(rows, keys.clone(), what, boards.len(), take);
    // Rows without any name answer the remaining boards in order, and so do all others if those have no names.
    let open = matching.iter_mut().zip(boards).filter(|(row, _)| row.is_none());
    let open: Vec<_> = open.map(|(slot, board)| (slot, board.as_ref().ok())).collect();
    let fits = open.iter().zip(&strays).all(|((_, board), row)| {
        board.is_none_or(|board| board.name.is_none() || !has_name(&row.cells, header, &board.puzzle))
            && !row.cells.first().is_some_and(|cell| is_number(cell) && row.cells.len() > 1)
    });
    if what == "name" && open.len() == strays.len() && fits {
        open.into_iter().zip(strays.drain(..)).for_each(|((slot, _), row)| *slot = Some(Ok(row.clone())));
    }
    (filled(matching, what), strays)
}

/// For rows that each state their board.
pub(super) fn by_board<'a>(rows: &'a [Row], texts: Keys, count: usize) -> Keyed<'a> {
    let (matching, strays) =
        by_key(rows, texts, "board", count, |row| Some((row.board.clone()?, row.clone())));
    (filled(matching, "board"), strays)
}

type Slots = Vec<Option<Result<Row, String>>>;

fn by_key<'a>(
    rows: &'a [Row],
    mut keys: Keys,
    what: &str,
    count: usize,
    take: impl Fn(&Row) -> Option<(String, Row)>,
) -> (Slots, Vec<&'a Row>) {
    let (mut slots, mut strays, mut last) = (vec![None; count], Vec::new(), HashMap::new());
    for row in rows.iter().filter(|row| !row.cells.is_empty()) {
        let Some((key, rest)) = take(row).filter(|(key, _)| keys.contains_key(key)) else {
            strays.push(row);
            continue;
        };
        if let Some(board) = keys.get_mut(&key).and_then(VecDeque::pop_front) {
            last.insert(key, (board, row.line));
            slots[board] = Some(Ok(rest));
        } else {
            let (board, line) = last[&key];
            slots[board] = Some(Err(format!("lines {line} and {} both have this {what}", row.line)));
        }
    }
    (slots, strays)
}

fn filled(slots: Slots, what: &str) -> Matching {
    let absent = || Err(format!("no row of the answers has this {what}"));
    slots.into_iter().map(|row| row.unwrap_or_else(absent)).collect()
}

/// The ways to give each board a row in turn. An empty row may be an answer or only a gap.
pub(super) fn in_order(rows: &[Row], boards: &[Item]) -> Vec<Matching> {
    let own = |row: &Row| Ok(row.clone());
    let full = || rows.iter().filter(|row| !row.cells.is_empty()).map(own);
    let is_solved = |board: &&Item| board.as_ref().is_ok_and(|board| board.puzzle.is_solved_by(&[]));
    let mut matchings = Vec::new();
    if rows.get(boards.len()..).is_some_and(|rest| rest.iter().all(|row| row.cells.is_empty())) {
        matchings.push(rows[..boards.len()].iter().map(own).collect());
    }
    if full().count() == boards.len() {
        matchings.push(full().collect());
    } else if full().count() + boards.iter().filter(is_solved).count() == boards.len() {
        let mut full = full();
        let row = |board| if is_solved(&board) { Some(Ok(Row::default())) } else { full.next() };
        matchings.push(boards.iter().filter_map(row).collect());
    }
    matchings
}
