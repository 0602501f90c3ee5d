//! Playing an answer under each reading that it allows, and choosing between them.

use std::cmp::Reverse;

use super::error::MovesError;
use super::ways::{Played, follow};
use super::written::{Reading, Written};
use crate::puzzle::{Board, Metric, Move, Puzzle};

/// Following this many ways of taking some labels takes under a second.
const MOST_WAYS: usize = 1_000_000;

/// What some moves do on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// How the text was read.
    pub notation: Reading,
    /// Whether the directions, which solve the board under neither reading, may be meant the other way.
    pub is_ambiguous: bool,
    /// The blank's moves, up to the first illegal one.
    pub moves: Vec<Move>,
    /// How many single moves were given. [`steps`](Self::steps) counts them in any metric.
    pub length: usize,
    /// The length that the text states, if that is not how many moves it has.
    pub misstated_length: Option<usize>,
    /// The first single move that cannot be made, counted from 1. See also [`illegal_step`](Self::illegal_step).
    pub illegal_move: Option<usize>,
    /// Whether they are all legal, and end at the goal.
    pub solves: bool,
    /// The numbers of the moves, from the illegal one on, that continue the push before them.
    pub(crate) continuing: Vec<usize>,
}

impl Attempt {
    /// Its length in a metric.
    pub fn steps(&self, metric: Metric) -> usize {
        let continuing = if metric == Metric::Pushes { self.continuing.len() } else { 0 };
        (metric.length(&self.moves) + self.length).saturating_sub(self.moves.len() + continuing)
    }

    /// The first step of a metric that cannot be made, counted from 1.
    pub fn illegal_step(&self, metric: Metric) -> Option<usize> {
        let continues = self.continuing.contains(&self.illegal_move?) && metric == Metric::Pushes;
        Some(metric.length(&self.moves) + usize::from(!continues))
    }
}

pub(super) fn likeliest(
    written: &[Written],
    puzzle: &Puzzle,
    chosen: Option<Reading>,
) -> Result<Attempt, MovesError> {
    let is_open = written.iter().any(|written| written.direction.is_some() && written.mover.is_none());
    let settled = match chosen {
        Some(Reading::Numbers) | None if is_open => None,
        Some(reading) => Some(reading),
        None => Some(written.first().map_or(Reading::Blank, |first| match first.mover {
            Some(Reading::Blank) => Reading::Blank,
            _ if first.tile.is_some() => Reading::Numbers,
            _ => Reading::Tile,
        })),
    };
    if let Some(reading) = settled {
        return play(written, reading, puzzle);
    }
    let (of_blank, of_tile) = (play(written, Reading::Blank, puzzle)?, play(written, Reading::Tile, puzzle)?);
    let doubt = |attempt| doubt(written, attempt, puzzle);
    let is_blanks = of_blank.solves || !of_tile.solves && doubt(&of_blank) <= doubt(&of_tile);
    let (best, other) = if is_blanks { (of_blank, of_tile) } else { (of_tile, of_blank) };
    // The other reading is plausible unless it leaves the board much sooner.
    let is_ambiguous = !best.solves && 2 * other.moves.len() >= best.moves.len();
    Ok(Attempt { is_ambiguous, notation: chosen.unwrap_or(best.notation), ..best })
}

pub(super) fn play(written: &[Written], notation: Reading, puzzle: &Puzzle) -> Result<Attempt, MovesError> {
    let Played { moves, count } =
        follow(written, notation, puzzle, MOST_WAYS).ok_or(MovesError::TooManyWays)?;
    let (mut length, mut last, mut continuing) = (moves.len(), moves.last().copied(), Vec::new());
    for unplayed in &written[count..] {
        for index in 0..unplayed.tiles.unwrap_or(1) {
            length += 1;
            let direction = unplayed.of_blank(notation);
            continuing.extend((index > 0 || direction.is_some() && direction == last).then_some(length));
            last = direction;
        }
    }
    let illegal_move = (count < written.len()).then_some(moves.len() + 1);
    let solves = illegal_move.is_none() && puzzle.is_solved_by(&moves);
    Ok(Attempt {
        notation,
        is_ambiguous: false,
        moves,
        length,
        misstated_length: None,
        illegal_move,
        solves,
        continuing,
    })
}

/// Least for the likelier reading: the one that is a single slip from solving the board, or else the one
/// that stays legal longer, or else the one that keeps the tiles nearer their homes.
fn doubt(written: &[Written], attempt: &Attempt, puzzle: &Puzzle) -> (bool, Reverse<usize>, usize) {
    let distances = puzzle.along(&attempt.moves).map(|position| position.manhattan());
    (!is_one_slip_away(written, attempt, puzzle), Reverse(attempt.moves.len()), distances.sum())
}

/// Whether changing, adding or deleting one move would solve the board. If so, the moves before the slip,
/// played from the start, meet the moves after it, undone from the goal.
fn is_one_slip_away(written: &[Written], attempt: &Attempt, puzzle: &Puzzle) -> bool {
    let mut board = puzzle.goal().clone();
    let mut from_goal = vec![board.clone()];
    from_goal.extend(written.iter().rev().map_while(|written| {
        board.slide(written.of_blank(attempt.notation)?.opposite()).map(|_| board.clone())
    }));
    let needed_after = |made: usize| from_goal.get(written.len().checked_sub(made)?);
    let mut board = puzzle.start().clone();
    (0..=attempt.moves.len()).any(|made| {
        let is_near = |needed: &Board| {
            *needed == board || Move::ALL.into_iter().any(|step| board.after(step).as_ref() == Some(needed))
        };
        let meets = [made, made + 1].into_iter().filter_map(needed_after).any(is_near);
        if let Some(&step) = attempt.moves.get(made) {
            board.slide(step);
        }
        meets
    })
}
