//! The rules: shapes, boards, moves, goals, and which boards can reach which.

mod alike;
mod board;
mod goal;
mod metric;
mod moves;
#[cfg(any(feature = "page", feature = "watch", test))]
mod nearby;
mod parity;
mod random;
mod remedies;
mod route;
mod rules;
mod shape;
#[cfg(test)]
mod tests;
mod tile;

pub use board::{Board, BoardError};
pub use goal::Goal;
pub use metric::Metric;
pub(crate) use metric::{Length, Step};
pub use moves::Move;
pub(crate) use random::Random;
pub(crate) use route::{reversed, without_loops};
pub(crate) use rules::Rules;
pub use shape::Shape;
pub(crate) use shape::{MAX_CELLS, MAX_SIDE};
pub(crate) use tile::Tile;

use serde::{Deserialize, Serialize};

/// A board, the goal that it should reach, and the rules: what its tiles show, and what a route's length counts.
///
/// Its text is that of its board, with the tiles' labels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    start: Board,
    goal: Board,
    rules: Rules,
}

impl Puzzle {
    /// With the ordinary rules. Fails only if the goal is a board of another shape.
    pub fn new(start: Board, goal: &Goal) -> Result<Self, BoardError> {
        Self::under(Rules::default(), start, goal)
    }

    /// The rules must suit the board's shape.
    pub(crate) fn under(rules: Rules, start: Board, goal: &Goal) -> Result<Self, BoardError> {
        let goal = rules.goal_board(goal, start.shape())?;
        Ok(Self { start, goal, rules })
    }

    pub(crate) fn solved(goal: Board) -> Self {
        Self { start: goal.clone(), goal, rules: Rules::default() }
    }

    /// The same goal and rules, from another board of the same shape.
    pub(crate) fn with_start(&self, start: Board) -> Self {
        Self { start, goal: self.goal.clone(), rules: self.rules.clone() }
    }

    /// The same board and rules, toward another goal.
    pub fn with_goal(&self, goal: &Goal) -> Result<Self, BoardError> {
        Self::under(self.rules.clone().without_free_cells(), self.start.clone(), goal)
    }

    /// For a puzzle that lacks a tile, but has no slot for it.
    #[cfg(any(feature = "page", feature = "scan", test))]
    pub(crate) fn without_slot(self) -> Self {
        Self { rules: self.rules.without_slot(), ..self }
    }

    /// What is left after one move, or `None` if it is illegal.
    pub(crate) fn after(&self, step: Move) -> Option<Self> {
        Some(self.with_start(self.start.after(step)?))
    }

    /// The same puzzle, with lengths counted in that way.
    #[must_use]
    pub fn with_metric(mut self, metric: Metric) -> Self {
        self.rules.metric = metric;
        self
    }

    /// What a route's length counts.
    pub fn metric(&self) -> Metric {
        self.rules.metric
    }

    /// What a tile of the board shows.
    pub fn label(&self, tile: u8) -> String {
        self.rules.label(Tile::numbered(tile))
    }

    /// The label of the tile that is out of the frame, in a toy with a parking slot.
    pub fn parked(&self) -> Option<&str> {
        self.rules.parked()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The board. Its tiles are numbered from 1, whatever [labels](Self::label) they have.
    pub fn start(&self) -> &Board {
        &self.start
    }

    pub(crate) fn goal(&self) -> &Board {
        &self.goal
    }

    pub(crate) fn shape(&self) -> Shape {
        self.start.shape()
    }

    /// For each cell, the cell where its tile belongs. The blank counts as a tile.
    pub(crate) fn homes(&self) -> Vec<u8> {
        let mut home_of = [0; MAX_CELLS];
        for (cell, &tile) in self.goal.cells().iter().enumerate() {
            home_of[usize::from(tile)] = cell as u8;
        }
        let tiles = self.start.cells().iter();
        tiles.map(|&tile| home_of[usize::from(tile)]).collect()
    }

    /// For each cell, the Manhattan distance of its tile from home. The blank's is 0.
    pub(crate) fn distances(&self) -> Vec<usize> {
        let distance = |(cell, home): (usize, u8)| self.shape().distance(cell, home.into());
        let mut distances: Vec<_> = self.homes().into_iter().enumerate().map(distance).collect();
        distances[self.start.blank()] = 0;
        distances
    }

    /// The sum of the rows and columns between each tile and its place in the goal.
    pub fn manhattan(&self) -> usize {
        self.distances().into_iter().sum()
    }

    /// This puzzle, and what is left after each of the moves up to the first illegal one.
    pub(crate) fn along<'a>(&self, moves: &'a [Move]) -> impl Iterator<Item = Self> + use<'a> {
        let mut moves = moves.iter();
        std::iter::successors(Some(self.clone()), move |position| position.after(*moves.next()?))
    }

    /// Whether the moves are legal, and end at the goal.
    pub fn is_solved_by(&self, moves: &[Move]) -> bool {
        self.start.after_all(moves).is_some_and(|end| self.is_goal(&end))
    }
}
