//! Breadth-first search, with its own copy of the rules.

use std::collections::HashMap;

use crate::puzzle::{Board, Shape};

pub struct Oracle {
    shape: Shape,
    /// For each position that can reach the goal, its distance and how many shortest routes it has.
    known: HashMap<Vec<u8>, (usize, u64)>,
    /// Nearest first.
    order: Vec<Vec<u8>>,
}

impl Oracle {
    pub fn new(goal: &Board) -> Self {
        Self::to_depth(goal, usize::MAX)
    }

    pub fn to_depth(goal: &Board, most: usize) -> Self {
        let (shape, width) = (goal.shape(), goal.shape().columns());
        let mut known = HashMap::from([(goal.cells().to_vec(), (0, 1))]);
        let mut order = vec![goal.cells().to_vec()];
        for next in 0.. {
            let Some(cells) = order.get(next).filter(|&cells| known[cells].0 < most).cloned() else { break };
            let (depth, routes) = known[&cells];
            let blank = cells.iter().position(|&tile| tile == 0).unwrap();
            let is_adjacent = |&cell: &usize| {
                (cell / width).abs_diff(blank / width) + (cell % width).abs_diff(blank % width) == 1
            };
            for cell in (0..cells.len()).filter(is_adjacent) {
                let mut child = cells.clone();
                child.swap(cell, blank);
                let entry = known.entry(child.clone()).or_insert_with(|| {
                    order.push(child);
                    (depth + 1, 0)
                });
                entry.1 += if entry.0 > depth { routes } else { 0 };
            }
        }
        Self { shape, known, order }
    }

    pub fn distance(&self, board: &Board) -> Option<usize> {
        self.known.get(board.cells()).map(|&(distance, _)| distance)
    }

    pub fn shortest_routes(&self, board: &Board) -> u64 {
        self.known[board.cells()].1
    }

    /// Every `stride`-th position, the furthest first, with its distance.
    pub fn positions(&self, stride: usize) -> impl Iterator<Item = (Board, usize)> {
        let position = |cells: &Vec<u8>| (Board::new(self.shape, cells).unwrap(), self.known[cells].0);
        self.order.iter().rev().step_by(stride).map(position)
    }
}
