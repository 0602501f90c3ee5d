//! A file of answers, as a table whose rows are matched with the boards: by name, by board, by number, or in order.

mod cells;
mod header;
mod matching;
mod table;

pub(super) use cells::says_unsolvable;
use cells::{has_directions, has_moves, has_name, is_number, solves};
use header::{answer_columns, heads_figures, is_heading, is_sure_heading, step_columns};
use matching::{Keyed, Keys, Matching, by_board, by_column, in_order, key, key_column, keys};
use slidestar::{Puzzle, printable};
use table::Row;

use super::input::Item;
use super::wording::counted;

/// Titles and the header are among this many first rows.
const MOST_ROWS_ABOVE: usize = 10;

/// For each board, its answer or why it has none.
pub(super) type Answers = Vec<Result<String, String>>;

/// Also returns a complaint for each row that answers no board. Fails if no row can be matched for certain.
pub(super) fn read(text: &str, boards: &[Item], any: &Puzzle) -> Result<(Answers, Vec<String>), String> {
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err("is not in the encoding UTF-8, so nothing is marked; save it as UTF-8".to_owned());
    }
    let names = keys(boards.iter().map(|board| board.as_ref().ok()?.name.as_deref().map(key)));
    let texts = keys(boards.iter().map(|board| Some(board.as_ref().ok()?.puzzle.to_string())));
    let mut all = table::rows(text, |cell| names.contains_key(&key(cell)) || is_heading(cell));
    all.iter_mut().for_each(|row| take_board(row, &texts));
    let (header, rows, titles) = parts(&all, &names, any);
    if header.iter().any(|cell| cell == "length") && !header.iter().any(|cell| is_heading(cell)) {
        return Err("has no column of moves".to_owned());
    }
    let header = if header.len() > 1 { header } else { &[] };
    let keyed = |(matching, strays): Keyed, are_named: bool, what: &str| {
        let complaint = |row: &Row| {
            let text =
                row.board.clone().filter(|_| what == "laid out").unwrap_or_else(|| row.cells.join(","));
            format!("line {}: no board is {what} as in `{}`", row.line, printable(&text, 40))
        };
        let strays = strays.into_iter().filter(|row| has_moves(&row.cells, any));
        Ok((answers(matching, are_named, boards, header)?, strays.map(complaint).collect()))
    };

    if let Some(column) = key_column(rows, header, &names, boards) {
        return keyed(by_column(rows, header, (column, "name"), &names, boards), true, "named");
    }
    let full = || rows[titles..].iter().filter(|row| !row.cells.is_empty());
    if full().next().is_some() && full().all(|row| row.board.is_some()) {
        return keyed(by_board(rows, texts, boards.len()), false, "laid out");
    }
    let numbers = keys((1..=boards.len()).map(|number| Some(number.to_string())));
    let numbered = by_column(rows, header, (0, "number"), &numbers, boards);
    if let Some(own) = row_numbers(&full().collect::<Vec<_>>(), header, any) {
        if own.contains(&0) {
            return Err(
                "numbers its rows from 0, and the boards count from 1, so nothing is marked".to_owned()
            );
        // Numbers that are all too large are the students' own, and say nothing about boards without names.
        } else if !names.is_empty() || own.iter().any(|&number| number <= boards.len()) {
            return keyed(numbered, false, "numbered");
        }
    }
    let is_whole = boards.len() > 1
        && numbered.0.iter().all(Result::is_ok)
        && !numbered.1.iter().any(|row| has_moves(&row.cells, any));
    let mut matchings = Vec::from_iter(is_whole.then_some(numbered.0));
    matchings.extend((0..=titles).flat_map(|titles| in_order(&rows[titles..], boards)));
    matchings.dedup();

    // Whether a row is a title, an empty one an answer, or a first number a tile, is told by what solves the boards.
    let is_choice = matchings.len() > 1;
    let solved = |answers: &Result<Answers, String>| {
        let pairs = answers.iter().flatten().zip(boards).filter(|_| is_choice);
        pairs.filter(|pair| matches!(pair, (Ok(answer), Ok(board)) if solves(answer, &board.puzzle))).count()
    };
    let read = matchings.into_iter().rev().map(|matching| answers(matching, false, boards, header));
    let best = read.max_by_key(solved);
    let given = rows.iter().filter(|row| !row.cells.is_empty()).count();
    let (given, boards) = (counted(given as u64, "answer"), counted(boards.len() as u64, "board"));
    Ok((best.ok_or(format!("has {given} for {boards}, so nothing is marked"))??, Vec::new()))
}

/// Moves a cell that is a board out of the answer's way, and writes it as the boards' `texts` are written.
fn take_board(row: &mut Row, texts: &Keys) {
    let written = |text: &str| match texts.contains_key(text) {
        true => Some(text.to_owned()),
        false => text.parse::<Puzzle>().ok().map(|puzzle| puzzle.to_string()),
    };
    if let Some(stated) = &row.board {
        row.board = written(stated).or_else(|| Some(stated.clone()));
    } else if row.cells.len() > 1 {
        let mut cells = row.cells.iter_mut().filter(|cell| cell.contains('/'));
        row.board = cells.find_map(|cell| written(cell).inspect(|_| cell.clear()));
    }
}

/// The header, the rows under it, and how many of the first of those may be titles.
fn parts<'a>(all: &'a [Row], names: &Keys, any: &Puzzle) -> (&'a [String], &'a [Row], usize) {
    let is_sure = |row: &Row| row.cells.len() > 1 && row.cells.iter().any(|cell| is_sure_heading(cell));
    // `Move 1` and `Right answer` read as moves too.
    let is_worded = |row: &Row| {
        step_columns(&row.cells).is_some()
            || is_sure(row) && row.cells.iter().any(|cell| is_heading(cell))
            || !has_moves(&row.cells, any)
    };
    let is_title = |row: &&Row| {
        row.board.is_none() && is_worded(row) && !row.cells.iter().any(|cell| names.contains_key(&key(cell)))
    };
    let titles = &all[..all.iter().take(MOST_ROWS_ABOVE).take_while(is_title).count()];
    let is_header = |row: &Row| match &row.cells[..] {
        [only] => is_heading(only) && !only.contains(' '),
        cells => cells.iter().any(|cell| is_heading(cell)) || step_columns(cells).is_some(),
    };
    match titles.iter().rposition(is_sure).or_else(|| titles.iter().rposition(is_header)) {
        Some(at) => (&all[at].cells, &all[at + 1..], titles.len() - at - 1),
        None => (&[], all, titles.len()),
    }
}

/// The numbers that all the rows begin with, if they cannot be tiles.
fn row_numbers(rows: &[&Row], header: &[String], any: &Puzzle) -> Option<Vec<usize>> {
    let number = |row: &&Row| row.cells[0].split(['.', ':', '：', ')']).next()?.parse().ok();
    let numbers: Vec<_> = rows.iter().map(number).collect::<Option<_>>()?;
    let is_set_apart = |row: &&Row| !is_number(&row.cells[0]) || has_directions(&row.cells[1..], any);
    let are_no_tiles = match answer_columns(header, |_| false).first() {
        Some(&column) => column > 0 && !heads_figures(&header[0]),
        None => rows.iter().any(is_set_apart),
    };
    // Answers whose steps are numbered all begin with 1.
    (are_no_tiles && numbers.iter().any(|&number| number != numbers[0])).then_some(numbers)
}

/// Unless the rows `are_named` as their boards, a name on both sides is a sign that they do not belong together.
fn answers(
    matching: Matching,
    are_named: bool,
    boards: &[Item],
    header: &[String],
) -> Result<Answers, String> {
    let (mut rows, mut found) = (Vec::new(), Vec::new());
    for (row, board) in matching.into_iter().zip(boards) {
        found.push(board.as_ref().map_err(ToString::to_string).and_then(|board| {
            let Row { line, cells, board: stated } = row?;
            if stated.is_some_and(|stated| stated != board.puzzle.to_string()) {
                return Err(format!("line {line} of the answers is for another board"));
            } else if !are_named && board.name.is_some() && has_name(&cells, header, &board.puzzle) {
                return Err(format!("no row of the answers has this name; line {line} has another"));
            }
            rows.push((cells, &board.puzzle));
            Ok(())
        }));
    }
    let mut answers = cells::answers(rows, header)?.into_iter();
    Ok(found
        .into_iter()
        .map(|found| found.and_then(|()| answers.next().expect("a row has an answer")))
        .collect())
}
