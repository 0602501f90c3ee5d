//! The games that links name, and the links that name a game.

use super::{Game, MOST_TEXT_BYTES, Refusal, Round};
use crate::engine::TablePolicy;
use crate::notation::{read_board, read_goal};
use crate::puzzle::{Board, Goal, Puzzle, Shape};

const POLICIES: [(&str, TablePolicy); 3] =
    [("auto", TablePolicy::Auto), ("small", TablePolicy::Small), ("large", TablePolicy::Large)];

/// The fields of an address's fragment, decoded but not yet read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link {
    pub board: Option<String>,
    pub goal: Option<String>,
    pub tables: Option<String>,
    pub explore: Option<String>,
    pub estimate: Option<String>,
}

impl Link {
    pub(super) fn policy(&self) -> Result<TablePolicy, Refusal> {
        let Some(text) = &self.tables else { return Ok(TablePolicy::default()) };
        POLICIES.iter().find(|(name, _)| name == text).map(|&(_, policy)| policy).ok_or(Refusal::Tables)
    }

    /// The game that the link names, if it names one. A goal without a board gets a shuffle.
    pub(super) fn round(&self, shape: Shape, seed: u64) -> Result<Option<Round>, Refusal> {
        if self.board.iter().chain(&self.goal).any(|text| text.len() > MOST_TEXT_BYTES) {
            return Err(Refusal::TooLong);
        }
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

/// Only a flat list that fits no square takes the board's shape.
fn read_goal_for(text: &str, board: Option<&Board>) -> Result<Goal, Refusal> {
    let sized = |error| read_goal(text, board.map(Board::shape)).map_err(|_| Refusal::Goal(error));
    read_goal(text, None).or_else(sized)
}

impl Game {
    /// Counts the links that named a game, this game's own included.
    pub fn links_opened(&self) -> u32 {
        self.links_opened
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
