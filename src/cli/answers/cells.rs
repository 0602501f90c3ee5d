//! Which of a row's cells are its answer. A comma may end a column, or part the moves of `up,left`.

use slidestar::{Puzzle, Reading};

const HEADINGS: [&str; 12] = [
    "answer", "move", "solution", "route", "path", "response", "答案", "走法", "解法", "步骤", "路径", "回答",
];

/// What a cell seems to hold. Neighbours of one sort may be parts of one answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Other,
    OneTile,
    Tiles,
    Directions,
}

fn sort(cell: &str, puzzle: &Puzzle) -> Sort {
    match puzzle.read_moves(cell, None) {
        _ if says_unsolvable(cell) => Sort::Directions,
        Ok(attempt) if attempt.length == 0 => Sort::Other,
        Ok(attempt) if attempt.notation != Reading::Numbers => Sort::Directions,
        Ok(_) if cell.contains([' ', ',']) => Sort::Tiles,
        Ok(_) => Sort::OneTile,
        Err(_) => Sort::Other,
    }
}

pub(in crate::cli) fn says_unsolvable(answer: &str) -> bool {
    ["unsolvable", "无解"].iter().any(|word| answer.trim_end_matches(['.', '。']).eq_ignore_ascii_case(word))
}

pub(super) fn has_moves(cells: &[String], puzzle: &Puzzle) -> bool {
    cells.iter().any(|cell| sort(cell, puzzle) != Sort::Other)
}

pub(super) fn is_heading(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    HEADINGS.iter().any(|heading| cell.contains(heading)) && !cell.contains(':')
}

pub(super) fn solves(answer: &str, puzzle: &Puzzle) -> bool {
    match says_unsolvable(answer) {
        true => !puzzle.is_solvable(),
        false => puzzle.read_moves(answer, None).is_ok_and(|attempt| attempt.solves),
    }
}

/// A row's cells, in which its name or number has been emptied, and its board.
pub(super) type Answered<'a> = (Vec<String>, &'a Puzzle);

/// The answer of each row.
pub(super) fn answers(rows: &[Answered], header: &[String]) -> Vec<String> {
    // An answer with bare commas makes its row longer than the header.
    let under = |column: usize| {
        let answer = |(cells, _): &Answered| {
            joined(cells.iter().skip(column).take(1 + cells.len().saturating_sub(header.len())))
        };
        let answers: Vec<_> = rows.iter().map(answer).collect();
        let solved = answers.iter().zip(rows).filter(|(answer, (_, puzzle))| solves(answer, puzzle)).count();
        (solved, answers)
    };
    // `moves` may also head a count of them, and a header may give each move a column.
    let headed = (0..header.len()).rev().filter(|&column| is_heading(&header[column])).map(under);
    let has_one_column =
        header.iter().filter(|cell| is_heading(cell) && cell.contains(char::is_numeric)).count() < 2;
    if let Some((1.., answers)) = headed.max_by_key(|&(solved, _)| solved).filter(|_| has_one_column) {
        return answers;
    }
    let column = evident_column(rows);
    rows.iter().map(|(cells, puzzle)| answer(cells, column, puzzle)).collect()
}

fn joined<'a>(cells: impl IntoIterator<Item = &'a String>) -> String {
    cells.into_iter().filter(|cell| !cell.is_empty()).map(String::as_str).collect::<Vec<_>>().join(",")
}

/// Where all rows have the same columns, the one that plainly holds a whole answer in some row.
fn evident_column(rows: &[Answered]) -> Option<usize> {
    let width = rows.first()?.0.len();
    if width < 2 || rows.len() < 2 || rows.iter().any(|(cells, _)| cells.len() != width) {
        return None;
    }
    let whole_answer = |(cells, puzzle): &Answered| {
        let sorts: Vec<_> = cells.iter().map(|cell| sort(cell, puzzle)).collect();
        let is_alone = |column: usize| sorts.iter().filter(|&&sort| sort >= sorts[column]).count() == 1;
        let is_long =
            |column: usize| puzzle.read_moves(&cells[column], None).is_ok_and(|attempt| attempt.length > 1);
        (0..width).find(|&column| {
            sorts[column] != Sort::Other
                && (is_alone(column) || is_long(column))
                && solves(&cells[column], puzzle)
        })
    };
    rows.iter().take(100).find_map(whole_answer)
}

fn answer(cells: &[String], column: Option<usize>, puzzle: &Puzzle) -> String {
    let whole = joined(cells);
    if cells.contains(&whole) {
        return whole;
    }
    // A row number that happens to be a tile must not become the first move.
    let is_one_sort = || cells.iter().all(|cell| cell.is_empty() || sort(cell, puzzle) == Sort::Directions);
    let is_parted = cells.split(String::is_empty).filter(|part| !part.is_empty()).count() > 1;
    if !is_parted && (column.is_none() || is_one_sort()) && solves(&whole, puzzle) {
        return whole;
    } else if let Some(column) = column {
        return cells[column].clone();
    }
    // Beside directions, a number is a score or a length, and not a tile.
    let sorted: Vec<_> = cells.iter().map(|cell| (sort(cell, puzzle), cell)).collect();
    let best = sorted.iter().map(|&(sort, _)| sort).max().filter(|&best| best != Sort::Other);
    let runs = sorted.chunk_by(|a, b| a.0 == b.0).filter(|run| Some(run[0].0) == best);
    let runs: Vec<_> = runs.map(|run| joined(run.iter().map(|&(_, cell)| cell))).collect();
    match &runs[..] {
        [only] if puzzle.read_moves(&whole, None).is_err() => only.clone(),
        _ => runs.into_iter().find(|run| solves(run, puzzle)).unwrap_or(whole),
    }
}
