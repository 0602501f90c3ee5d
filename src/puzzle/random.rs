//! Random boards from a seed.
//!
//! A seed must give the same board on every platform and in every release. So only the raw output
//! of a fixed generator is used: a library's shuffle is free to change between its versions.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::RngCore;

use super::{Board, Move, Puzzle};

/// PCG's default stream.
const STREAM: u128 = 0x0a02_bdbf_7bb3_c0a7_ac28_fa16_a64a_bf96;

/// How often a walk draws again a move that takes a tile toward its home.
const REDRAWS: usize = 2;

pub(crate) struct Random(Pcg64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), STREAM))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.bits()) * limit as u128) >> 64) as usize
    }

    /// Random moves that never undo the last, and lean away from the goal.
    pub fn walk(&mut self, from: &Puzzle, moves: usize) -> Puzzle {
        let (mut puzzle, mut last) = (from.clone(), None);
        for _ in 0..moves {
            let open = Move::ALL.into_iter().filter(|step| last != Some(step.opposite()));
            let mut options: Vec<_> = open.filter_map(|step| Some((step, puzzle.after(step)?))).collect();
            let mut choice = self.below(options.len());
            for _ in 0..REDRAWS {
                if options[choice].1.manhattan() < puzzle.manhattan() {
                    choice = self.below(options.len());
                }
            }
            let (step, next) = options.swap_remove(choice);
            puzzle = next;
            last = Some(step);
        }
        puzzle
    }

    /// A board drawn uniformly from all that can reach `goal`.
    pub fn board(&mut self, goal: &Board) -> Board {
        let mut puzzle = Puzzle::solved(goal.clone());
        loop {
            for cell in (1..goal.shape().cells()).rev() {
                puzzle.start.swap(cell, self.below(cell + 1));
            }
            if puzzle.is_solvable() {
                return puzzle.start;
            }
        }
    }
}
