//! The two manoeuvres: carrying one tile to a cell, and turning the last three.
//!
//! The second tile of a pair cannot get in once the first is home. So the pair is lined up outside, and goes
//! in together. For 3 and 4 at the end of a row, with `_` for the gap:
//!
//! ```text
//!  Park    LineUp    Lead    Finish
//!  . 3      . 3      3 _      3 4
//!  . .      . 4      . 4      . _
//! ```

use std::collections::VecDeque;
use std::iter::successors;

use super::Aim;
use crate::puzzle::{Board, MAX_CELLS, Move, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manoeuvre {
    Carry(Carry),
    /// The last three tiles go round these cells, which are listed clockwise.
    Turn {
        ring: [usize; 4],
        is_clockwise: bool,
    },
}

/// The gap goes round to the side of `tile` that faces `target`, the tile slides into it, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Carry {
    pub reason: Reason,
    pub tile: Tile,
    pub target: usize,
    /// The other tile of a pair.
    pub partner: Option<Tile>,
}

/// Why a tile is carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// A single tile goes home.
    Home,
    /// The first of a pair goes to the home of the second.
    Park,
    /// The second goes next to it.
    LineUp,
    /// The first goes on to its own home.
    Lead,
    /// One slide brings home the last of the two.
    Finish,
    /// The second is stuck at the home of the first, and goes two cells away before the pair begins again.
    Free,
}

impl Carry {
    /// The tile that must stay where it is meanwhile.
    pub fn held(self) -> Option<Tile> {
        self.partner.filter(|_| !matches!(self.reason, Reason::Park | Reason::Free))
    }
}

impl Manoeuvre {
    /// What to do next for an aim that is not met yet.
    pub(super) fn choose(aim: Aim, board: &Board, goal: &Board, is_freeing: bool) -> Self {
        match aim {
            Aim::Single(target) => {
                Self::Carry(Carry { reason: Reason::Home, tile: goal.tile_on(target), target, partner: None })
            }
            Aim::Pair { cells, inward } => Self::Carry(for_pair(cells, inward, board, goal, is_freeing)),
            Aim::Turn(ring) => {
                // The twelve positions of four cells form one circle, so the goal is at most six moves away.
                let turned = |board: &Board| board.after(turn(ring, true, board));
                let is_clockwise = successors(Some(board.clone()), turned).take(7).any(|next| next == *goal);
                Self::Turn { ring, is_clockwise }
            }
        }
    }

    pub(super) fn is_freeing(self) -> bool {
        matches!(self, Self::Carry(Carry { reason: Reason::Free, .. }))
    }

    /// `fixed` tells for each cell whether an earlier stage has filled it.
    pub(super) fn next_move(self, board: &Board, fixed: &[bool]) -> Move {
        match self {
            Self::Carry(carry) => toward_front(carry, board, fixed),
            Self::Turn { ring, is_clockwise } => turn(ring, is_clockwise, board),
        }
    }
}

fn for_pair(homes: [usize; 2], inward: Move, board: &Board, goal: &Board, is_freeing: bool) -> Carry {
    let (shape, gap) = (board.shape(), board.blank());
    let inside = |cell| shape.neighbour(cell, inward).expect("two lines are open beside a pair");
    let tiles = homes.map(|home| goal.tile_on(home));
    let cells = tiles.map(|tile| cell_of(board, tile));
    let carry = |reason, which: usize, target| Carry {
        reason,
        tile: tiles[which],
        target,
        partner: Some(tiles[1 - which]),
    };

    let is_one_slide_away = |&which: &usize| {
        cells[1 - which] == homes[1 - which] && gap == homes[which] && cells[which] == inside(gap)
    };
    let [first, second] = cells;
    let is_parked = first == homes[1];
    let is_stuck = if second == inside(homes[0]) {
        // With the first tile home, parking it would only lead to the same.
        first == homes[0] || is_parked && gap == homes[0]
    } else {
        is_parked && second == homes[0]
    };
    let is_near = homes.into_iter().any(|home| second == home || second == inside(home));
    if let Some(which) = (0..2).find(is_one_slide_away) {
        carry(Reason::Finish, which, homes[which])
    } else if is_parked && second == inside(homes[1]) {
        carry(Reason::Lead, 0, homes[0])
    } else if is_stuck || is_freeing && is_near {
        carry(Reason::Free, 1, inside(inside(homes[0])))
    } else if is_parked {
        carry(Reason::LineUp, 1, inside(homes[1]))
    } else {
        carry(Reason::Park, 0, homes[1])
    }
}

/// The gap's first move on its shortest way round to a side of the tile that faces the target, or the
/// tile's own slide once the gap is there.
fn toward_front(carry: Carry, board: &Board, fixed: &[bool]) -> Move {
    let (shape, from) = (board.shape(), cell_of(board, carry.tile));
    let mut is_closed = [false; MAX_CELLS];
    is_closed[..fixed.len()].copy_from_slice(fixed);
    is_closed[board.blank()] = true;
    if let Some(held) = carry.held() {
        is_closed[cell_of(board, held)] = true;
    }
    let mut queue = VecDeque::from([(board.blank(), None)]);
    loop {
        let (cell, first_move) = queue.pop_front().expect("the open cells leave a way round every tile");
        for (step, next) in shape.neighbours(cell) {
            let first_move = first_move.unwrap_or(step);
            if next != from {
                if !std::mem::replace(&mut is_closed[next], true) {
                    queue.push_back((next, Some(first_move)));
                }
            } else if shape.distance(cell, carry.target) < shape.distance(from, carry.target) {
                return first_move;
            }
        }
    }
}

/// The gap goes round against the tiles.
fn turn(ring: [usize; 4], is_clockwise: bool, board: &Board) -> Move {
    const GAP_CLOCKWISE: [Move; 4] = [Move::Right, Move::Down, Move::Left, Move::Up];
    let corner = ring.iter().position(|&cell| cell == board.blank()).expect("no other cell is open");
    GAP_CLOCKWISE[(corner + usize::from(is_clockwise)) % 4]
}

fn cell_of(board: &Board, tile: Tile) -> usize {
    board.cell_of(tile).expect("a board has every tile")
}
