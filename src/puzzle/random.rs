//! Random boards from a seed.
//!
//! A seed must give the same board on every platform and in every release. So only the raw output
//! of a fixed generator is used: a library's shuffle is free to change between its versions.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::RngCore;

use super::{Board, Puzzle};

/// PCG's default stream.
const STREAM: u128 = 0x0a02_bdbf_7bb3_c0a7_ac28_fa16_a64a_bf96;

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
