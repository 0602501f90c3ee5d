//! Playing written moves. A label may fit several tiles, so every way of taking it is followed.

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::written::{Reading, Written};
use crate::puzzle::{Board, Metric, Move, Puzzle, Tile};

/// A board's cells, with the first tile of each label standing for all that have it.
pub(super) fn look(board: &Board, puzzle: &Puzzle) -> Box<[u8]> {
    if !puzzle.rules().has_labels() {
        return board.cells().into();
    }
    let first = |tile| {
        Tile::all(board.shape()).find(|&other| puzzle.rules().are_alike(tile, other)).unwrap_or(tile).number()
    };
    board.tiles().map(first).collect()
}

/// The best way through the moves, as far as any is legal.
pub(super) struct Played {
    pub moves: Vec<Move>,
    /// How many of the written moves that is.
    pub count: usize,
}

struct Way {
    blank: usize,
    /// In the puzzle's metric.
    length: usize,
    /// The index of its last step in the trail.
    end: Option<u32>,
}

/// `None` if that means following more than `most_ways`, summed over the moves, beside the first.
pub(super) fn follow(
    written: &[Written],
    reading: Reading,
    puzzle: &Puzzle,
    most_ways: usize,
) -> Option<Played> {
    let (shape, start) = (puzzle.shape(), puzzle.start());
    let mut trail = Vec::new();
    // In pushes, a step is free if it goes on in the last direction, so that tells two ways apart.
    let mut ways = HashMap::with_hasher(FixedState::default());
    ways.insert((look(start, puzzle), None), Way { blank: start.blank(), length: 0, end: None });
    let (mut count, mut other_ways) = (0, 0);
    for written in written {
        let mut next = HashMap::with_hasher(FixedState::default());
        for ((cells, last), way) in &ways {
            for step in written.steps(cells, way.blank, reading, puzzle) {
                let (mut cells, mut blank) = (cells.clone(), way.blank);
                for direction in step.moves() {
                    let from = shape.neighbour(blank, direction)?;
                    cells.swap(std::mem::replace(&mut blank, from), from);
                }
                let length = way.length + usize::from(*last != Some(step.direction));
                let key = (cells, (puzzle.metric() == Metric::Pushes).then_some(step.direction));
                if next.get(&key).is_none_or(|known: &Way| length < known.length) {
                    next.insert(key, Way { blank, length, end: Some(trail.len() as u32) });
                    trail.push((way.end, step));
                }
            }
            if other_ways + next.len() > most_ways {
                return None;
            }
        }
        if next.is_empty() {
            break;
        }
        (count, other_ways, ways) = (count + 1, other_ways + next.len() - 1, next);
    }
    let misplaced = |cells: &[u8]| {
        (0..cells.len()).filter(|&cell| !puzzle.accepts(cell, Tile::numbered(cells[cell]))).count()
    };
    let (_, best) = ways.iter().min_by_key(|((cells, _), way)| (misplaced(cells), way.length))?;
    let entry = |index: Option<u32>| Some(trail[index? as usize]);
    let steps: Vec<_> = std::iter::successors(entry(best.end), |&(before, _)| entry(before)).collect();
    Some(Played { moves: steps.iter().rev().flat_map(|(_, step)| step.moves()).collect(), count })
}

/// Whether the labels of the tiles that slide are enough to find these moves again, and quickly.
pub(crate) fn labels_tell_moves(puzzle: &Puzzle, moves: &[Move]) -> bool {
    const MOST_WAYS: usize = 50_000;
    let mut board = puzzle.start().clone();
    let mut first = vec![0; board.cells().len()];
    for (&tile, alike) in board.cells().iter().zip(look(&board, puzzle)) {
        first[usize::from(tile)] = alike;
    }
    let tiles = moves.iter().map_while(|&step| board.slide(step));
    let written: Vec<_> = tiles.map(|tile| Written::tile(first[usize::from(tile.number())])).collect();
    follow(&written, Reading::Numbers, puzzle, MOST_WAYS).is_some()
}
