//! An answer that gives the board after each move.

use super::error::{MOST_MOVES, MovesError};
use super::naming::name_before_directions;
use super::tokens::Token;
use super::vocabulary::Kind;
use super::ways::look;
use super::written::{Reading, Written};
use crate::notation::{Expected, read_boards};
use crate::puzzle::{Move, Puzzle, Step};

type Cells = Box<[u8]>;

/// The moves between the text's boards, or `None` if it is no list of boards. It may begin with the start.
pub(super) fn read(
    text: &str,
    tokens: &[Token],
    puzzle: &Puzzle,
) -> Result<Option<Vec<Written>>, MovesError> {
    let start = look(puzzle.start(), puzzle);
    let is_cell_or_mark =
        |token: &Token| token.tile.is_some() || is_blank(token) || matches!(token.kind, Kind::Mark(_));
    let (rows, captions): (Vec<_>, Vec<_>) =
        tokens.split(|token| token.is_mark("\n")).partition(|line| line.iter().all(is_cell_or_mark));
    let mut directions = Vec::new();
    for mut caption in captions.into_iter().map(<[Token]>::to_vec) {
        name_before_directions(&mut caption);
        let direction =
            |token: &Token| if let Kind::Direction(step) = token.kind { Some(step) } else { None };
        directions.extend(caption.iter().filter_map(direction));
    }
    let begins_well = |boards: &[Cells]| {
        boards.first().is_some_and(|first| *first == start || step_between(&start, first, puzzle).is_some())
    };
    let mut boards =
        run_together(&rows, &start).or_else(|| run_together(&[tokens], &start)).unwrap_or_default();
    // Numbers may also be laid out in any of the ways that a file of boards has them.
    let is_numbered = !puzzle.rules().has_labels() || puzzle.parked().is_some();
    if boards.is_empty() && is_numbered && tokens.iter().any(|token| token.number().is_some()) {
        let expected = Expected { parked: puzzle.parked().map(str::to_owned), ..Some(puzzle.shape()).into() };
        for entry in read_boards(text, expected).take(MOST_MOVES + 2) {
            match entry {
                Ok(entry) => boards.push(look(entry.board(), puzzle)),
                Err(error) if begins_well(&boards) && directions.is_empty() => {
                    return Err(MovesError::Board(error));
                }
                Err(_) => return Ok(None),
            }
        }
    }
    let after = boards.strip_prefix(std::slice::from_ref(&start)).unwrap_or(&boards);
    // Directions beside the boards must agree with them. If they are not one a board, they are the answer.
    if boards.len() < 2 && !begins_well(&boards) || ![0, after.len()].contains(&directions.len()) {
        return Ok(None);
    } else if after.len() > MOST_MOVES {
        return Err(MovesError::TooMany);
    }
    let befores = [&start].into_iter().chain(after);
    let steps: Vec<_> =
        befores.zip(after).map(|(before, after)| step_between(before, after, puzzle)).collect();
    if steps
        .first()
        .zip(directions.first())
        .is_some_and(|(step, &said)| step.is_some_and(|step| step.direction != said))
    {
        directions.iter_mut().for_each(|said| *said = Move::opposite(*said));
    }
    let written = |(index, step): (usize, Option<Step>)| match step
        .filter(|step| directions.get(index).is_none_or(|&said| said == step.direction))
    {
        Some(Step { direction, length }) => Written {
            tile: None,
            direction: Some(direction),
            mover: Some(Reading::Blank),
            tiles: Some(length),
        },
        None => Written::tile(0),
    };
    Ok(Some(steps.into_iter().enumerate().map(written).collect()))
}

fn step_between(before: &[u8], after: &[u8], puzzle: &Puzzle) -> Option<Step> {
    let (shape, mut cells) = (puzzle.shape(), before.to_vec());
    let mut blank = before.iter().position(|&tile| tile == 0)?;
    let (step, _) = shape.steps(blank, puzzle.metric()).find(|&(_, cell)| after[cell] == 0)?;
    for direction in step.moves() {
        let from = shape.neighbour(blank, direction)?;
        cells.swap(std::mem::replace(&mut blank, from), from);
    }
    (cells == after).then_some(step)
}

fn is_blank(token: &Token) -> bool {
    token.number() == Some(0) || ["_", ".", "*", "x", "X"].contains(&token.text)
}

/// The cells of some lines, if they make whole boards. The shape is known, so what separates them does not matter.
fn run_together(lines: &[&[Token]], start: &[u8]) -> Option<Vec<Cells>> {
    let has_zero = lines.iter().copied().flatten().any(|token| token.number() == Some(0));
    let cell = |(index, token): (usize, &Token)| {
        // The full stop of `1.` is no blank.
        let is_stop = token.is_mark(".") && token.is_joined && index > 0;
        let is_blank = token.number().is_some() || !has_zero && is_blank(token) && !is_stop;
        token.tile.or(is_blank.then_some(if token.number() > Some(0) { u8::MAX } else { 0 }))
    };
    let cells: Vec<_> = lines.iter().flat_map(|line| line.iter().enumerate().filter_map(cell)).collect();
    let tally = |cells: &[u8]| {
        let mut tally = [0_u8; 256];
        cells.iter().for_each(|&tile| tally[usize::from(tile)] += 1);
        tally
    };
    let boards = cells.chunks(start.len()).map(|board| (tally(board) == tally(start)).then(|| board.into()));
    boards.collect::<Option<Vec<_>>>().filter(|boards| !boards.is_empty())
}
