//! The board that the laboratory studies.

use crate::engine::TablePolicy;
use crate::game::link::start_fragment;
use crate::game::play::Play;
use crate::game::refusal::{MOST_TEXT_BYTES, Refusal};
use crate::notation::{Expected, read_entry};
use crate::puzzle::{Board, Goal, Metric, Puzzle, Rules};

/// Ten moves from the goal, and six by Manhattan distance. So every search has to turn back, and none takes long.
const EXAMPLE: [[u8; 3]; 3] = [[4, 1, 3], [7, 5, 6], [8, 2, 0]];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Specimen {
    /// As it was given, with its labels.
    pub given: Play,
    /// The ordinary puzzle that the textbook searches get. There is none if the board is unsolvable.
    pub puzzle: Option<Puzzle>,
}

impl Default for Specimen {
    fn default() -> Self {
        let board = Board::try_from(EXAMPLE.map(Vec::from).to_vec()).expect("the example is a board");
        Self::of(Play::toward(Rules::default(), board, &Goal::default()))
    }
}

impl Specimen {
    pub(super) fn of(given: Play) -> Self {
        let ordinary = || given.puzzle().nearest_assignment().with_metric(Metric::Moves);
        Self { puzzle: given.is_solvable().then(ordinary), given }
    }

    pub(super) fn typed(text: &str) -> Result<Self, Refusal> {
        if text.len() > MOST_TEXT_BYTES {
            return Err(Refusal::TooLong);
        }
        let entry = read_entry(text, Expected::any_tiles(None)).map_err(Refusal::Board)?;
        Ok(Self::of(Play::of(&entry.puzzle)))
    }

    pub fn start(&self) -> &Board {
        self.given.start()
    }

    /// The one goal that is searched for.
    pub fn goal(&self) -> &Board {
        self.puzzle.as_ref().map_or(self.given.goal(), Puzzle::goal)
    }

    /// Whether other boards would meet the given goal too, and perhaps sooner.
    pub fn has_other_goals(&self) -> bool {
        !self.given.rules().has_one_goal()
    }

    pub fn fragment(&self) -> String {
        start_fragment(&self.given, TablePolicy::default())
    }
}
