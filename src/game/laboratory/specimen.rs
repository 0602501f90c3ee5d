//! The board that the laboratory studies.

use crate::engine::TablePolicy;
use crate::game::link::start_fragment;
use crate::game::play::Play;
use crate::game::refusal::{MOST_TEXT_BYTES, Refusal};
use crate::notation::{Expected, read_entry};
use crate::puzzle::{Board, Goal, Move, Puzzle, Rules};

/// Ten moves from the goal, and six by Manhattan distance. So every search has to turn back, and none takes long.
const EXAMPLE: [[u8; 3]; 3] = [[4, 1, 3], [7, 5, 6], [8, 2, 0]];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Specimen {
    /// As it was given, with its labels.
    pub given: Play,
    /// The ordinary puzzle that the textbook searches get. There is none if the board is unsolvable, nor until it is
    /// known which of several goals the best route reaches.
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
        let is_known = given.is_solvable() && (given.rules().has_one_goal() || given.is_solved());
        let goal = if given.is_solved() { given.start() } else { given.goal() };
        Self {
            puzzle: is_known.then(|| Puzzle::solved(goal.clone()).with_start(given.start().clone())),
            given,
        }
    }

    pub fn awaits_goal(&self) -> bool {
        self.puzzle.is_none() && self.given.is_solvable()
    }

    pub(super) fn end_at(&mut self, route: &[Move]) {
        self.puzzle =
            self.start().after_all(route).map(|goal| Puzzle::solved(goal).with_start(self.start().clone()));
    }

    /// The searches tell look-alike tiles apart, and so those are shown by their numbers.
    pub fn rules(&self) -> &Rules {
        self.puzzle.as_ref().filter(|_| self.has_other_goals()).map_or(self.given.rules(), Puzzle::rules)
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

    /// Whether other boards would meet the given goal too.
    pub fn has_other_goals(&self) -> bool {
        !self.given.rules().has_one_goal()
    }

    pub fn fragment(&self) -> String {
        start_fragment(&self.given, TablePolicy::default())
    }
}
