//! Positions that come from outside, in a link or typed, and the links that name them.

use super::{Game, Round, goal_for};
use crate::engine::TablePolicy;
use crate::notation::{ReadError, read_board, read_goal};
use crate::puzzle::{Board, BoardError, Goal, Puzzle, Shape};

const POLICIES: [(&str, TablePolicy); 3] =
    [("auto", TablePolicy::Auto), ("small", TablePolicy::Small), ("large", TablePolicy::Large)];

/// The fields of an address's fragment, decoded but not yet read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link {
    pub board: Option<String>,
    pub goal: Option<String>,
    pub tables: Option<String>,
}

/// Why the page does not open a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Board(#[from] ReadError),
    #[error("in the goal, {0}")]
    Goal(ReadError),
    #[error(transparent)]
    Mismatch(#[from] BoardError),
    #[error("tables must be auto, small or large")]
    Tables,
}

impl Link {
    pub(super) fn policy(&self) -> Result<TablePolicy, Refusal> {
        let Some(text) = &self.tables else { return Ok(TablePolicy::default()) };
        POLICIES.iter().find(|(name, _)| name == text).map(|&(_, policy)| policy).ok_or(Refusal::Tables)
    }

    /// The game that the link names, if it names one. A goal without a board gets a shuffle.
    pub(super) fn round(&self, shape: Shape, seed: u64) -> Result<Option<Round>, Refusal> {
        let board = self.board.as_deref().map(|text| read_board(text, None)).transpose()?;
        let goal = self.goal.as_deref().map(|text| read_goal_for(text, board.as_ref())).transpose()?;
        Ok(match (board, goal) {
            (Some(board), goal) => {
                let goal = goal.unwrap_or_default();
                Some(Round::new(Puzzle::new(board, &goal)?, goal))
            }
            (None, Some(goal)) => {
                let shape = if let Goal::Board(board) = &goal { board.shape() } else { shape };
                Some(Round::shuffled(shape, &goal, seed))
            }
            (None, None) => None,
        })
    }
}

fn read_goal_for(text: &str, board: Option<&Board>) -> Result<Goal, Refusal> {
    read_preferring(board.map(Board::shape), |size| read_goal(text, size)).map_err(Refusal::Goal)
}

/// Text speaks for itself where it can. Only a flat list that fits no square takes `shape`.
fn read_preferring<T>(
    shape: Option<Shape>,
    read: impl Fn(Option<Shape>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    read(None).or_else(|error| read(shape).map_err(|_| error))
}

impl Game {
    /// Reads a typed board.
    pub fn read_entry(&self, text: &str) -> Result<Board, Refusal> {
        Ok(read_preferring(Some(self.shape()), |size| read_board(text, size))?)
    }

    /// Reads a typed goal. One of another shape can replace a shuffle, but not the player's own board.
    pub fn read_goal_entry(&self, text: &str) -> Result<Board, Refusal> {
        let goal = self.read_entry(text)?;
        if !self.round.dealt {
            Goal::Board(goal.clone()).board(self.shape())?;
        }
        Ok(goal)
    }

    pub(super) fn round_from(&self, board: Board) -> Round {
        let goal = goal_for(board.shape(), &self.round.goal);
        Round::new(Puzzle::new(board, &goal).expect("the goal has the board's shape"), goal)
    }

    /// The fragment, without `#`, that opens this game from its start.
    pub fn start_fragment(&self) -> String {
        let fragment = self.fragment_of(self.round.puzzle.start());
        match POLICIES.iter().find(|(_, policy)| *policy == self.policy) {
            Some((name, policy)) if *policy != TablePolicy::default() => format!("{fragment}&tables={name}"),
            _ => fragment,
        }
    }

    /// The fragment that opens the position now shown. It leaves the tables to the other device.
    pub fn share_fragment(&self) -> String {
        self.fragment_of(self.board())
    }

    fn fragment_of(&self, board: &Board) -> String {
        if self.has_default_goal() {
            format!("board={board}")
        } else {
            format!("board={board}&goal={}", self.round.goal)
        }
    }
}
