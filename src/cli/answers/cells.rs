//! Which of a row's cells are its answer. A comma may end a column, or part the moves of `up,left`.

use slidestar::{Puzzle, Reading, printable};

use super::header::{
    answer_columns, heads_other_matter, is_heading, may_head_counts, name_column, step_columns,
};

const DIRECTIONS: [&str; 4] = ["up", "down", "left", "right"];

/// What a cell seems to hold. Neighbours of one sort may be parts of one answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Other,
    Tiles,
    Directions,
}

fn sort(cell: &str, puzzle: &Puzzle) -> Sort {
    match puzzle.read_moves(cell, None) {
        _ if says_unsolvable(cell) => Sort::Directions,
        Ok(attempt) if attempt.length == 0 => Sort::Other,
        Ok(attempt) if attempt.notation != Reading::Numbers => Sort::Directions,
        Ok(_) => Sort::Tiles,
        Err(_) => Sort::Other,
    }
}

pub(in crate::cli) fn says_unsolvable(answer: &str) -> bool {
    ["unsolvable", "无解"].iter().any(|word| answer.trim_end_matches(['.', '。']).eq_ignore_ascii_case(word))
}

pub(super) fn has_moves(cells: &[String], puzzle: &Puzzle) -> bool {
    cells.iter().any(|cell| sort(cell, puzzle) != Sort::Other)
}

pub(super) fn has_directions(cells: &[String], puzzle: &Puzzle) -> bool {
    cells.iter().any(|cell| sort(cell, puzzle) == Sort::Directions)
}

pub(super) fn is_number(cell: &str) -> bool {
    !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether one letter more, less, changed or swapped would make the word a direction.
fn is_near_direction(word: &str) -> bool {
    let word = word.to_lowercase();
    DIRECTIONS.iter().any(|direction| {
        let start = word.bytes().zip(direction.bytes()).take_while(|(a, b)| a == b).count();
        let (a, b) = (&word.as_bytes()[start..], &direction.as_bytes()[start..]);
        let is_swap = a.len() > 1 && b.len() > 1 && (a[0], a[1], &a[2..]) == (b[1], b[0], &b[2..]);
        is_swap || a.get(1..) == b.get(1..) || a.get(1..) == Some(b) || b.get(1..) == Some(a)
    })
}

/// Whether a cell that is no move may have been meant for one.
fn is_slip(cell: &str, puzzle: &Puzzle) -> bool {
    let mut words = cell.split_whitespace().filter(|word| !is_number(word));
    let is_letter = cell.len() == 1 && !is_number(cell);
    let is_near = words.next().is_some_and(is_near_direction) && words.all(is_near_direction);
    is_letter || is_near || cell.contains(char::is_alphabetic) && puzzle.read_moves(cell, None).is_ok()
}

/// Whether the row says whose it is: under a heading, or in front of its moves.
pub(super) fn has_name(cells: &[String], header: &[String], puzzle: &Puzzle) -> bool {
    if let Some(column) = name_column(header) {
        return cells.get(column).is_some_and(|cell| !cell.is_empty());
    }
    let is_name = |text: &str| {
        text.contains(char::is_alphabetic)
            && !is_heading(text)
            && sort(text, puzzle) == Sort::Other
            && !is_slip(text, puzzle)
    };
    let begins_with_name = |cell: &String| {
        let parts = cell.split_once([':', '：']).or_else(|| cell.split_once(' '));
        parts.is_some_and(|(name, rest)| is_name(name) && sort(rest, puzzle) != Sort::Other)
    };
    let Some(first) = cells.iter().position(|cell| !cell.is_empty() && !is_number(cell)) else {
        return false;
    };
    begins_with_name(&cells[first]) || is_name(&cells[first]) && first + 1 < cells.len()
}

pub(super) fn solves(answer: &str, puzzle: &Puzzle) -> bool {
    match says_unsolvable(answer) {
        true => !puzzle.is_solvable(),
        false => puzzle.read_moves(answer, None).is_ok_and(|attempt| attempt.solves),
    }
}

/// A row's cells, in which its name or number has been emptied, and its board.
pub(super) type Answered<'a> = (Vec<String>, &'a Puzzle);

/// A row's answer, or why it cannot be told.
type Answer = Result<String, String>;

/// Fails if two columns may be the answers.
pub(super) fn answers(mut rows: Vec<Answered>, header: &[String]) -> Result<Vec<Answer>, String> {
    if let Some(steps) = step_columns(header) {
        let answer = |(cells, _): &Answered| {
            Ok(joined(cells.iter().skip(steps.start).take(steps.len() + overflow(cells, header))))
        };
        return Ok(rows.iter().map(answer).collect());
    }
    let under = |column: usize| rows.iter().filter_map(move |(cells, _)| cells.get(column));
    let holds_counts = |column| under(column).all(|cell| cell.is_empty() || is_number(cell));
    let mut columns = answer_columns(header, holds_counts);
    if matches!(columns[..], [only] if may_head_counts(&header[only]) && holds_counts(only)) {
        let has_routes = |column: usize| {
            let mut cells = rows.iter().filter_map(|(cells, puzzle)| Some((cells.get(column)?, puzzle)));
            cells.any(|(cell, puzzle)| sort(cell, puzzle) == Sort::Directions)
        };
        columns.extend(
            (0..header.len()).find(|&column| !heads_other_matter(&header[column]) && has_routes(column)),
        );
    }
    match columns[..] {
        [first, second, ..] => {
            let [first, second] = [first, second].map(|column| printable(&header[column], 40));
            return Err(two_columns(&format!("`{first}`"), &format!("`{second}`")));
        }
        // A title such as `Answers, week 3` looks like a header, but stands above the names.
        [column] if name_column(header).is_some() || under(column).any(|cell| !cell.is_empty()) => {
            return Ok(rows.iter().map(|(cells, puzzle)| headed(cells, column, header, puzzle)).collect());
        }
        _ => {}
    }
    for (cells, _) in &mut rows {
        let others = cells.iter_mut().zip(header).filter(|(_, heading)| heads_other_matter(heading));
        others.for_each(|(cell, _)| cell.clear());
    }
    if let Some(column) = evident_column(&rows)? {
        return Ok(rows.into_iter().map(|(mut cells, _)| Ok(cells.swap_remove(column))).collect());
    }
    let is_remark =
        |cell: Option<&String>, puzzle| cell.is_some_and(|cell| sort(cell, puzzle) == Sort::Other);
    let is_text = |cell: &&String| !cell.is_empty() && !is_number(cell);
    let margins = Margins {
        left: rows.iter().all(|(cells, puzzle)| is_remark(cells.iter().find(is_text), puzzle)),
        right: rows.iter().all(|(cells, puzzle)| is_remark(cells.iter().rfind(is_text), puzzle)),
    };
    Ok(rows.iter().map(|(cells, puzzle)| answer(cells, margins, puzzle)).collect())
}

fn two_columns(first: &str, second: &str) -> String {
    format!(
        "has two columns that could hold the answers, {first} and {second}; put `answer` above just one of them"
    )
}

fn joined<'a>(cells: impl IntoIterator<Item = &'a String>) -> String {
    cells.into_iter().filter(|cell| !cell.is_empty()).map(String::as_str).collect::<Vec<_>>().join(",")
}

/// An answer with bare commas makes its row longer than the header.
fn overflow(cells: &[String], header: &[String]) -> usize {
    cells.len().saturating_sub(header.len())
}

fn headed(cells: &[String], column: usize, header: &[String], puzzle: &Puzzle) -> Answer {
    let Some(first) = cells.get(column).filter(|cell| !cell.is_empty()) else { return Ok(String::new()) };
    let (own, after) = cells[column..].split_at(1 + overflow(cells, header));
    // Bare commas may also spread an answer over columns that were left empty.
    let is_spread = || {
        header.get(column + 1).is_some_and(|next| !heads_other_matter(next) && !is_heading(next))
            && !solves(first, puzzle)
            && solves(
                &joined(cells[column..].iter().take_while(|cell| sort(cell, puzzle) != Sort::Other)),
                puzzle,
            )
    };
    match own {
        [_] if !has_directions(after, puzzle) || !is_spread() => Ok(first.clone()),
        _ if has_directions(after, puzzle) => {
            Err("its moves run on into the next column; put quotes around the answer".to_owned())
        }
        _ => answer(own, Margins { left: false, right: false }, puzzle),
    }
}

/// Where all rows have the same columns, the only one with moves, or else the only one with whole routes.
fn evident_column(rows: &[Answered]) -> Result<Option<usize>, String> {
    let width = rows.first().map_or(0, |(cells, _)| cells.len());
    if width < 2 || rows.len() < 2 || rows.iter().any(|(cells, _)| cells.len() != width) {
        return Ok(None);
    }
    let under = |column: usize| rows.iter().take(100).map(move |(cells, puzzle)| (&*cells[column], *puzzle));
    let sorts: Vec<_> =
        (0..width).map(|column| under(column).map(|(cell, puzzle)| sort(cell, puzzle)).max()).collect();
    let best = sorts.iter().copied().max().flatten().filter(|&best| best != Sort::Other);
    let with_moves: Vec<_> = (0..width).filter(|&column| sorts[column] == best).collect();
    let is_route = |(cell, puzzle): (&str, &Puzzle)| {
        says_unsolvable(cell)
            || !is_number(cell) && puzzle.read_moves(cell, None).is_ok_and(|attempt| attempt.length > 1)
    };
    let with_routes: Vec<_> =
        with_moves.iter().copied().filter(|&column| under(column).any(is_route)).collect();
    let is_step = |(cell, puzzle): (&str, &Puzzle)| {
        sort(cell, puzzle) == Sort::Directions || cell.len() > 1 && is_near_direction(cell)
    };
    let rival = |own: usize| {
        let is_rival = |column| with_routes.contains(&column) || under(column).all(is_step);
        (0..width).find(|&column| column != own && is_rival(column))
    };
    match (&with_routes[..], &with_moves[..]) {
        (&[column, ..], _) => match rival(column) {
            Some(rival) => Err(two_columns(&(column + 1).to_string(), &(rival + 1).to_string())),
            None => Ok(Some(column)),
        },
        (_, &[column]) if rival(column).is_none() => Ok(Some(column)),
        _ => Ok(None),
    }
}

/// On which sides of its moves every row has words, which are then a column.
#[derive(Clone, Copy)]
struct Margins {
    left: bool,
    right: bool,
}

/// The run of cells that are moves, with any slips among and around them.
fn answer(cells: &[String], margins: Margins, puzzle: &Puzzle) -> Answer {
    let whole = joined(cells);
    if cells.contains(&whole) {
        return Ok(whole);
    }
    // A number that is set apart at the start is the row's.
    let is_numbered = matches!(cells, [number, next, rest @ ..]
        if is_number(number) && sort(next, puzzle) == Sort::Other && !is_slip(next, puzzle) && has_moves(rest, puzzle));
    let cells = &cells[usize::from(is_numbered)..];
    // Beside directions, a number is a score or a length, and not a tile.
    let sorts: Vec<_> = cells.iter().map(|cell| sort(cell, puzzle)).collect();
    let Some(&best) = sorts.iter().max().filter(|&&best| best != Sort::Other) else { return Ok(whole) };
    let is_part = |&at: &usize| sorts[at] == best || sorts[at] == Sort::Other && is_slip(&cells[at], puzzle);
    let places: Vec<_> = (0..cells.len()).filter(is_part).collect();
    let runs = places.chunk_by(|a, b| a + 1 == *b).filter(|run| run.iter().any(|&at| sorts[at] == best));
    let runs: Vec<_> = runs.map(|run| run[0]..run[0] + run.len()).collect();
    let is_word = |cell: &&String| !cell.is_empty() && cell.chars().all(char::is_alphabetic);
    let doubt = match &runs[..] {
        [run] => {
            let before = cells[..run.start].last().filter(|_| !margins.left);
            let after = cells.get(run.end).filter(|_| !margins.right);
            // Where commas part the moves, one more word may be one more move.
            match before.into_iter().chain(after).find(is_word).filter(|_| run.len() > 1) {
                Some(word) => word,
                None => return Ok(joined(&cells[run.clone()])),
            }
        }
        _ => &cells[runs[1].start],
    };
    // The doubt matters only if a part of the row would be right where the whole is not.
    if !solves(&whole, puzzle) && runs.iter().any(|run| solves(&joined(&cells[run.clone()]), puzzle)) {
        return Err(format!("`{}` may be a move or another column; give a header", printable(doubt, 40)));
    }
    Ok(whole)
}
