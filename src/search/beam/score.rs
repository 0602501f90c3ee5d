//! The beam's estimate as look-up tables, updated move by move.
//!
//! What makes a position good changes as the tiles near their homes. So there is a set of weights for
//! each of several stages, and a beam blends the two between which it stands.

use std::array;

use super::features::{self, CONFLICT, FEATURES};
use crate::puzzle::Move;
use crate::search::StateSpace;
use crate::search::lines::Lines;
use crate::search::unroll::unroll;

/// The mean distance of a tile from its home at each stage.
pub(super) const STAGES: [f32; 5] = [0.3, 0.8, 1.5, 2.6, 4.2];

pub(crate) type Weights = [[f32; FEATURES]; STAGES.len()];

/// Room for any board, and a power of two so that a remainder can stand in for a bounds check.
pub(super) const PADDED_CELLS: usize = 128;

/// Scores are whole numbers, in this fraction of a weight's unit.
const PRECISION: f32 = 32.0;

/// Each stage's share at some mean distance.
pub(super) fn blend(mean_distance: f32) -> [f32; STAGES.len()] {
    let upper = STAGES.partition_point(|&stage| stage < mean_distance).clamp(1, STAGES.len() - 1);
    let share = ((mean_distance - STAGES[upper - 1]) / (STAGES[upper] - STAGES[upper - 1])).clamp(0.0, 1.0);
    let mut shares = [0.0; STAGES.len()];
    (shares[upper - 1], shares[upper]) = (1.0 - share, share);
    shares
}

/// A move, whichever tile makes it.
#[derive(Clone, Copy)]
pub(super) struct BeamMove {
    pub direction: Move,
    pub from: u8,
    pub to: u8,
    /// The cells above, left, right and below: before the move and after it. Where there is no other
    /// tile, it is the blank's cell, whose pairs count for nothing.
    parted: [u8; 4],
    joined: [u8; 4],
}

#[derive(Clone, Copy, Default)]
struct Placed {
    score: i16,
    distance: i16,
}

struct TileScores {
    on_cell: [Placed; PADDED_CELLS],
    /// With each other tile above it, left of it, right of it and below it.
    beside: [[i16; 4]; PADDED_CELLS],
}

/// The estimate, and beside it a lower bound: Manhattan distance with linear conflicts.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
pub(super) struct Rating {
    pub score: i32,
    pub lower_bound: i16,
}

pub(super) struct Scorer {
    space: StateSpace,
    lines: Lines,
    tiles: Vec<TileScores>,
    conflict: i32,
    /// For each cell of the blank, the moves open to it.
    pub moves: Vec<Vec<BeamMove>>,
}

impl Scorer {
    pub fn new(space: StateSpace) -> Self {
        let shape = space.shape;
        let beam_move = |to: usize, (direction, from): (Move, usize)| {
            let around = |cell, other| {
                Move::ALL
                    .map(|side| shape.neighbour(cell, side).filter(|&cell| cell != other).unwrap_or(to) as u8)
            };
            BeamMove {
                direction,
                from: from as u8,
                to: to as u8,
                parted: around(from, to),
                joined: around(to, from),
            }
        };
        let moves = (0..shape.cells())
            .map(|to| shape.neighbours(to).map(|step| beam_move(to, step)).collect())
            .collect();
        let unscored =
            |_| TileScores { on_cell: [Placed::default(); PADDED_CELLS], beside: [[0; 4]; PADDED_CELLS] };
        Self {
            space,
            lines: Lines::new(space),
            tiles: (0..shape.cells()).map(unscored).collect(),
            conflict: 0,
            moves,
        }
    }

    /// Fills the tables for the stage that `tiles` is at. Earlier ratings no longer compare with new ones.
    pub fn adapt(&mut self, weights: &Weights, tiles: &[u8]) {
        let space = self.space;
        let shares = blend(mean_distance(space, tiles));
        let blended =
            |feature| weights.iter().zip(shares).map(|(stage, share)| stage[feature] * share).sum::<f32>();
        let weights: [f32; FEATURES] = array::from_fn(|feature| PRECISION * blended(feature));
        self.conflict = weights[CONFLICT] as i32;
        for (tile, scores) in self.tiles.iter_mut().enumerate() {
            for other in 0..space.shape.cells() {
                let mut score = 0.0;
                features::of_tile(space, tile, other, |feature, amount| score += weights[feature] * amount);
                let distance = if tile == space.home { 0 } else { space.shape.distance(tile, other) as i16 };
                scores.on_cell[other] = Placed { score: score as i16, distance };
                scores.beside[other] = Move::ALL.map(|side| {
                    let (first, second) = if side < Move::Right { (other, tile) } else { (tile, other) };
                    features::of_pair(space, side.is_vertical(), first, second)
                        .map_or(0, |pair| weights[pair] as i16)
                });
            }
        }
    }

    /// The score of a position whose lower bound is known, which spares counting its conflicts.
    pub fn score(&self, tiles: &[u8], lower_bound: i16) -> i32 {
        let (mut score, mut distance) = (0, 0);
        let columns = self.space.shape.columns();
        for (start, row) in (0..).step_by(columns).zip(tiles.chunks(columns)) {
            let mut left = self.space.home;
            for (cell, &tile) in (start..).zip(row) {
                let scores = &self.tiles[usize::from(tile)];
                let above = tiles
                    .get(usize::wrapping_sub(cell, columns))
                    .map_or(self.space.home, |&tile| tile.into());
                let placed = scores.on_cell[cell % PADDED_CELLS];
                score += i32::from(
                    placed.score
                        + scores.beside[above % PADDED_CELLS][0]
                        + scores.beside[left % PADDED_CELLS][1],
                );
                distance += placed.distance;
                left = tile.into();
            }
        }
        score + self.conflict * i32::from(lower_bound - distance) / 2
    }

    pub fn lower_bound(&self, tiles: &[u8]) -> i16 {
        (self.space.manhattan(tiles) + 2 * self.lines.all_that_must_leave(tiles)) as i16
    }

    /// The rating after a move, but for the linear conflicts that it begins or ends.
    #[inline(always)]
    pub fn after(&self, tiles: &[u8; PADDED_CELLS], before: Rating, beam_move: &BeamMove) -> Rating {
        let (from, to) =
            (usize::from(beam_move.from) % PADDED_CELLS, usize::from(beam_move.to) % PADDED_CELLS);
        let tile_at = |cell: usize| tiles[cell % PADDED_CELLS];
        let (tile, blank) = (&self.tiles[usize::from(tiles[from])], &self.tiles[self.space.home]);
        let pair = |cell: u8, side: usize| {
            i32::from(tile.beside[usize::from(tile_at(cell.into())) % PADDED_CELLS][side])
        };
        let mut pairs = 0;
        unroll!(for side in 0..4 {
            pairs += pair(beam_move.joined[side], side) - pair(beam_move.parted[side], side);
        });
        let placed = tile.on_cell[to].score - tile.on_cell[from].score + blank.on_cell[from].score
            - blank.on_cell[to].score;
        Rating {
            score: before.score + i32::from(placed) + pairs,
            lower_bound: before.lower_bound + tile.on_cell[to].distance - tile.on_cell[from].distance,
        }
    }

    /// The best that the conflicts can make of a rough rating. Only a tile that goes away from home can end one.
    #[inline(always)]
    pub fn least_score(&self, before: Rating, rough: Rating) -> i32 {
        rough.score - self.conflict * i32::from(rough.lower_bound > before.lower_bound)
    }

    /// Completes the rating that `after` gave. This part costs the most, and is spared where it cannot matter.
    #[inline(always)]
    pub fn with_conflicts(&self, tiles: &[u8; PADDED_CELLS], rough: Rating, beam_move: &BeamMove) -> Rating {
        let BeamMove { from, to, direction, .. } = *beam_move;
        let conflicts =
            self.lines.change(|cell| tiles[cell % PADDED_CELLS], from.into(), to.into(), direction);
        Rating {
            score: rough.score + self.conflict * conflicts,
            lower_bound: rough.lower_bound + 2 * conflicts as i16,
        }
    }
}

pub(super) fn mean_distance(space: StateSpace, tiles: &[u8]) -> f32 {
    space.manhattan(tiles) as f32 / (tiles.len() - 1) as f32
}
