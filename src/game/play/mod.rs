//! The board in play, and moves by hand.

mod history;
mod slide;

pub(crate) use history::History;
pub(crate) use slide::Slide;

use super::picture::Cutout;
use crate::notation::{write_board, write_goal};
use crate::puzzle::{Board, BoardError, Goal, Length, Metric, Move, Puzzle, Random, Rules, Shape};

/// Directions here are the **tile's**, as on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayAction {
    /// A click or a tap on a cell.
    Press(usize),
    Swipe {
        from: usize,
        direction: Move,
    },
    Arrow(Move),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Play {
    puzzle: Puzzle,
    /// The goal as it was chosen, so that a named one carries over to another size.
    chosen_goal: Goal,
    is_solvable: bool,
    pub(super) history: History,
    pub cutout: Option<Cutout>,
}

impl Play {
    pub fn new(rules: Rules, start: Board, goal: Goal) -> Result<Self, BoardError> {
        let puzzle = Puzzle::under(rules, start.clone(), &goal)?;
        Ok(Self {
            is_solvable: puzzle.is_solvable(),
            puzzle,
            chosen_goal: goal,
            history: History::new(start),
            cutout: None,
        })
    }

    /// A goal that is a board fits one shape only. A start of any other shape gets the usual goal.
    pub fn toward(rules: Rules, start: Board, goal: &Goal) -> Self {
        let goal = goal_for(start.shape(), goal);
        Self::new(rules, start, goal).expect("the goal has the board's shape")
    }

    /// The same puzzle, with no move made.
    pub fn restarted(&self) -> Self {
        Self { history: History::new(self.start().clone()), ..self.clone() }
    }

    /// A random board of the same tiles. A goal may be so loose that some draws meet it.
    pub fn shuffled(&self, seed: u64) -> Self {
        const MOST_DRAWS: usize = 8;
        let mut random = Random::new(seed);
        let draws = std::iter::repeat_with(|| random.board(self.goal())).take(MOST_DRAWS);
        let board = draws.reduce(|board, next| if self.puzzle.is_goal(&board) { next } else { board });
        let play = Self::toward(self.rules().clone(), board.expect("there are draws"), &self.chosen_goal);
        Self { cutout: self.cutout.clone(), ..play }
    }

    /// A goal that has a name gets it.
    pub fn of(puzzle: &Puzzle) -> Self {
        let play =
            Self::toward(puzzle.rules().clone(), puzzle.start().clone(), &Goal::Board(puzzle.goal().clone()));
        Self { chosen_goal: play.named_goal().unwrap_or(play.chosen_goal.clone()), ..play }
    }

    /// Whether they are plain numbers, with one goal.
    pub fn has_ordinary_tiles(&self) -> bool {
        !self.rules().has_labels() && self.rules().has_one_goal() && self.cutout.is_none()
    }

    pub fn metric(&self) -> Metric {
        self.puzzle.metric()
    }

    /// The steps from the start to the position now shown.
    pub fn steps_made(&self) -> Length {
        match self.metric() {
            Metric::Moves => Metric::Moves.of(self.history.moves_made()),
            Metric::Pushes => Metric::Pushes.measure(&self.history.moves()),
        }
    }

    /// The goal for a board of ordinary tiles that comes after this one.
    pub fn ordinary_goal(&self) -> Goal {
        if self.has_ordinary_tiles() || Goal::NAMED.contains(&self.chosen_goal) {
            self.chosen_goal.clone()
        } else {
            Goal::default()
        }
    }

    pub(super) fn set_metric(&mut self, metric: Metric) {
        self.puzzle = self.puzzle.clone().with_metric(metric);
    }

    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// From the start of the game.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// From another position of this game.
    pub fn puzzle_from(&self, board: &Board) -> Puzzle {
        self.puzzle.with_start(board.clone())
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn start(&self) -> &Board {
        self.puzzle.start()
    }

    /// The position now shown.
    pub fn board(&self) -> &Board {
        self.history.board()
    }

    pub fn goal(&self) -> &Board {
        self.puzzle.goal()
    }

    pub fn shape(&self) -> Shape {
        self.puzzle.shape()
    }

    pub fn chosen_goal(&self) -> &Goal {
        &self.chosen_goal
    }

    /// The goal, by its name if it has one. On a 2×2 two names can mean one board.
    pub fn named_goal(&self) -> Option<Goal> {
        let mut candidates = [self.chosen_goal.clone()].into_iter().chain(Goal::NAMED);
        candidates.find(|goal| Goal::NAMED.contains(goal) && self.aims_for(goal))
    }

    pub fn aims_for(&self, goal: &Goal) -> bool {
        self.puzzle.with_goal(goal).is_ok_and(|other| other == self.puzzle)
    }

    pub fn has_default_goal(&self) -> bool {
        self.aims_for(&Goal::default())
    }

    pub fn is_solvable(&self) -> bool {
        self.is_solvable
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.is_goal(self.board())
    }

    /// Whether `puzzle` is this game, from its start or from where it stands.
    pub fn is_named_by(&self, puzzle: &Puzzle) -> bool {
        // Like tiles may be numbered differently, so the two are compared as they look.
        let looks_same =
            |start: &Board| write_board(start, self.rules()) == write_board(puzzle.start(), puzzle.rules());
        puzzle.shape() == self.shape()
            && [self.start(), self.board()].into_iter().any(looks_same)
            && write_goal(puzzle) == write_goal(&self.puzzle)
    }

    pub(super) fn apply(&mut self, action: PlayAction, arrows_move_gap: bool) {
        match action {
            PlayAction::Press(cell) => self.push_from(cell, |_| true),
            PlayAction::Swipe { from, direction } => {
                self.push_from(from, |step| step == direction.opposite())
            }
            PlayAction::Arrow(direction) if arrows_move_gap => self.history.push(direction, 1),
            PlayAction::Arrow(direction) => self.history.push(direction.opposite(), 1),
            PlayAction::Undo => self.history.undo(),
            PlayAction::Redo => self.history.redo(),
        }
    }

    /// Slides the tiles from `cell` to the blank, if they are in one line and the blank's move is wanted.
    fn push_from(&mut self, cell: usize, is_wanted: impl Fn(Move) -> bool) {
        if let Some((step, count)) = line_from_blank(self.board(), cell).filter(|&(step, _)| is_wanted(step))
        {
            self.history.push(step, count);
        }
    }
}

/// The blank's direction to `cell` and its count of steps, if the two are in one line.
pub(crate) fn line_from_blank(board: &Board, cell: usize) -> Option<(Move, usize)> {
    let (step, _) = board.shape().steps(board.blank(), Metric::Pushes).find(|&(_, end)| end == cell)?;
    Some((step.direction, step.length.into()))
}

/// `goal` if it exists in that shape, and otherwise the usual goal.
pub(super) fn goal_for(shape: Shape, goal: &Goal) -> Goal {
    if goal.board(shape).is_ok() { goal.clone() } else { Goal::default() }
}
