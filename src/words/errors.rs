//! The sentence for each error. The errors themselves only say what is wrong and where.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use super::text;
use crate::engine::DistanceError;
use crate::notation::{Fault, MOST_LABEL_CHARACTERS, MOST_MOVES, MovesError, ReadError};
use crate::puzzle::{BoardError, Shape};

/// How many tiles are named for each way of being wrong.
const MOST_NAMED: usize = 3;

impl Error for BoardError {}

impl Display for BoardError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            // Fluent's numbers are floats, which would round a huge number that someone typed.
            Self::Size { columns, rows } => {
                text!("errors-size", columns = columns.to_string(), rows = rows.to_string())
            }
            Self::Count { shape, found } => {
                text!("errors-cell-count", shape = *shape, cells = shape.cells(), found = found)
            }
            Self::Tiles { shape, repeated, too_large, missing } => {
                wrong_tiles(*shape, repeated, too_large, missing)
            }
            Self::GoalShape { board, goal } => text!("errors-goal-shape", board = *board, goal = *goal),
        })
    }
}

fn wrong_tiles(shape: Shape, repeated: &[(u8, usize)], too_large: &[u8], missing: &[u8]) -> String {
    let repeated = repeated.iter().take(MOST_NAMED).map(|&(tile, times)| match tile {
        0 => text!("errors-blank-repeated", times = times),
        _ => text!("errors-tile-repeated", tile = tile, times = times),
    });
    let too_large = too_large
        .iter()
        .take(MOST_NAMED)
        .map(|tile| text!("errors-tile-too-large", tile = tile, shape = shape));
    let named_missing = missing.iter().take(MOST_NAMED).map(|&tile| match tile {
        0 => text!("errors-blank-missing"),
        _ => text!("errors-tile-missing", tile = tile),
    });
    let mut clauses: Vec<_> = repeated.chain(too_large).chain(named_missing).collect();
    if missing.len() > MOST_NAMED {
        clauses.push(text!("errors-more-missing", count = missing.len() - MOST_NAMED));
    }
    joined(clauses)
}

/// As in `one A and 2 of B`. Equal labels must be next to each other.
fn listed(labels: &[String]) -> String {
    joined(
        labels
            .chunk_by(String::eq)
            .map(|run| text!("errors-some-tiles", count = run.len(), tile = &run[0]))
            .collect(),
    )
}

fn joined(mut clauses: Vec<String>) -> String {
    let last = clauses.pop().unwrap_or_default();
    match clauses.into_iter().reduce(|list, next| text!("errors-list-middle", list = list, next = next)) {
        Some(list) => text!("errors-list-end", list = list, last = last),
        None => last,
    }
}

impl Error for ReadError {}

impl Display for ReadError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => f.write_str(&text!("errors-on-line", line = line, cause = self.fault.to_string())),
            None => self.fault.fmt(f),
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Board(error) => error.to_string(),
            Self::AlsoOnLine(error, line) => {
                text!("errors-also-on-line", cause = error.to_string(), line = line)
            }
            Self::CellShort { row, offer } => {
                text!("errors-cell-short", row = row, board = offer.to_string())
            }
            Self::AbsentTile(error, tile) => {
                text!("errors-absent-tile", cause = error.to_string(), tile = tile)
            }
            Self::Repeated(label) => text!("errors-label-repeated", tile = label),
            Self::OtherTiles { lacking, surplus } if surplus.is_empty() => {
                text!("errors-lacks-tiles", lacking = listed(lacking))
            }
            Self::OtherTiles { lacking, surplus } => {
                text!("errors-other-tiles", surplus = listed(surplus), lacking = listed(lacking))
            }
            Self::BadLabel(label) => text!("errors-bad-label", text = label, most = MOST_LABEL_CHARACTERS),
            Self::NotOneBlank => text!("errors-not-one-blank"),
            Self::NotOneBlankInGoal => text!("errors-not-one-blank-in-goal"),
            Self::AnyInBoard => text!("errors-any-in-board"),
            Self::UnknownTiles => text!("errors-unknown-tiles"),
            Self::TwoGoals => text!("errors-two-goals"),
            Self::NoSuchParked => text!("errors-no-such-parked"),
            Self::ParkedIsPresent(tile) => text!("errors-parked-is-present", tile = tile),
            Self::GoalWithoutStart => text!("errors-goal-without-start"),
            Self::StartWithoutGoal => text!("errors-start-without-goal"),
            Self::TwoParked { own, given } => text!("errors-two-parked", own = own, given = given),
            Self::FailedFormula(shown) => text!("errors-failed-formula", text = shown),
            Self::RowsMissing { side, rows, cause } => {
                text!("errors-rows-missing", side = side, rows = rows, cause = cause.to_string())
            }
            Self::StrayNumbers { lines, first, last } => {
                text!("errors-stray-numbers", lines = lines, first = first, last = last)
            }
            Self::FollowsBadBoard => text!("errors-follows-bad-board"),
            Self::NotOrdinary => text!("errors-not-ordinary"),
            Self::BrokenJson => text!("errors-broken-json"),
            Self::NoBoardInRecord => text!("errors-no-board-in-record"),
            Self::ErrorInRecord(error) => text!("errors-error-in-record", error = error),
            Self::BadField(key) => text!("errors-bad-field", key = *key),
            Self::Moves(message) => message.clone(),
            Self::NotATile(written) => text!("errors-not-a-tile", text = written),
            Self::UnevenRows { first, row, length } => {
                text!("errors-uneven-rows", first = first, row = row, length = length)
            }
            Self::SeveralShapes(cells) => text!("errors-several-shapes", cells = cells),
            Self::NoShape(cells) => text!("errors-no-shape", cells = cells),
            Self::TooManyCells => text!("errors-too-many-cells"),
            Self::OtherSize { found, size } => text!("errors-other-size", found = *found, size = *size),
            Self::WrongCount { number, boards } => {
                text!("errors-wrong-count", number = number.to_string(), boards = boards)
            }
            Self::NoBoard => text!("errors-no-board"),
            Self::SecondBoard => text!("errors-second-board"),
            Self::BoardAndGoal => text!("errors-board-and-goal"),
            Self::UnknownGoal => text!("errors-unknown-goal"),
            Self::NotASize => text!("errors-not-a-size"),
        })
    }
}

impl Error for MovesError {}

impl Display for MovesError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotAMove { text, place } => text!("errors-not-a-move", text = text, place = place),
            Self::StrayNumber(place) => text!("errors-stray-number", place = place),
            Self::TooMany => text!("errors-too-many-moves", most = MOST_MOVES),
            Self::TooManyWays => text!("errors-too-many-ways"),
            Self::OtherNotation => text!("errors-other-notation"),
            Self::Board(error) => error.to_string(),
        })
    }
}

impl Error for DistanceError {}

impl Display for DistanceError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Impossible { shape, most } => {
                text!("errors-distance-impossible", shape = shape, most = most)
            }
            Self::AboveCap { shape, most } => {
                text!("errors-distance-above-limit", shape = shape, most = most)
            }
        })
    }
}
