//! A board that is being entered, in any of three ways.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::keypad::Keypad;
use crate::game::refusal::{MOST_TEXT_BYTES, Refusal};
use crate::notation::{Entry, Expected, read_boards, read_entry, write_board, write_goal};
use crate::puzzle::{Board, Goal, Puzzle, Rules, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Way {
    Type,
    Tap,
    Swap,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Switch(Way),
    Write(String),
    /// The text of a file, or why there is none.
    Load(Result<String, Refusal>),
    /// One of the text's boards, counted from 0.
    Choose(usize),
    /// Starts afresh: with empty cells to tap, or with sorted tiles to swap.
    Reset(Shape),
    Touch(usize),
    Give(u8),
    /// A key from 0 to 9.
    Digit(u8),
    EndNumber,
    Erase,
    Grab(usize),
    DragTo(usize),
    Drop,
    LetGo,
    Exchange([u8; 2]),
    /// Takes the board that was offered for a mistaken one.
    Replace(Board),
    /// Adds a goal to the text, which declares its repeated or absent tiles.
    Declare(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub way: Way,
    pub text: Rc<str>,
    /// Every board in the text, good or bad. There is at least one.
    pub readings: Rc<[Result<Entry, Refusal>]>,
    pub choice: usize,
    pub keypad: Keypad,
    /// The tiles to swap.
    pub arranged: Board,
    /// Whether they are the player's work, rather than a copy of the board in play.
    pub is_arranged: bool,
    /// The first of two cells to swap.
    pub picked: Option<usize>,
    /// Where a drag began, and where it is.
    pub drag: Option<(usize, usize)>,
    /// Whether the present way was edited since it was chosen. Only then does its board go along to the next.
    is_edited: bool,
    /// The text's own goal, once its board has gone along to another way.
    carried_goal: Option<Board>,
    /// The goal in use, if it has labels or free cells. A board that has its tiles is read for it.
    in_use: Expected,
}

impl Draft {
    pub fn new(board: &Board) -> Self {
        Self {
            way: Way::Type,
            text: "".into(),
            readings: read("", board.shape(), &Expected::default()),
            choice: 0,
            keypad: Keypad::new(board.shape()),
            arranged: board.clone(),
            is_arranged: false,
            picked: None,
            drag: None,
            is_edited: false,
            carried_goal: None,
            in_use: Expected::default(),
        }
    }

    /// A draft for swapping the tiles of `board`.
    pub fn correcting(board: &Board) -> Self {
        Self { way: Way::Swap, is_edited: true, ..Self::new(board) }
    }

    pub fn board(&self) -> Result<Board, Refusal> {
        match self.way {
            Way::Type => self.readings[self.choice].clone().map(|entry| entry.board().clone()),
            Way::Tap => self.keypad.board().ok_or(Refusal::Unfinished(self.keypad.empty_cells())),
            Way::Swap => Ok(self.arrangement()),
        }
    }

    /// The goal that was given along with the board.
    pub fn goal(&self) -> Option<Board> {
        match self.way {
            Way::Type => self.entry()?.own_goal().cloned(),
            _ => self.carried_goal.clone(),
        }
    }

    /// Only text can give the tiles labels.
    pub fn rules(&self) -> Rules {
        self.entry().map(|entry| entry.puzzle.rules().clone()).unwrap_or_default()
    }

    /// Reads the text again if the goal in use has changed.
    pub fn expect(&mut self, puzzle: &Puzzle) {
        let in_use = Some(Expected::like(puzzle)).filter(Expected::has_pattern).unwrap_or_default();
        if in_use != self.in_use {
            self.in_use = in_use;
            self.readings = read(&self.text, puzzle.shape(), &self.in_use);
            self.choice = self.choice.min(self.readings.len() - 1);
        }
    }

    /// What the text says of the chosen board.
    pub fn entry(&self) -> Option<&Entry> {
        self.readings[self.choice].as_ref().ok().filter(|_| self.way == Way::Type)
    }

    /// The tiles to swap, as they would lie if the drag ended here.
    pub fn arrangement(&self) -> Board {
        let mut board = self.arranged.clone();
        if let Some((from, to)) = self.drag {
            board.swap(from, to);
        }
        board
    }

    /// Work that has not been used yet stays. The rest starts from the board in play.
    pub fn reopen(&mut self, board: &Board) {
        self.drag = None;
        self.picked = None;
        if !self.is_arranged {
            self.arranged = board.clone();
        }
        if self.keypad.empty_cells() == self.keypad.cells.len() {
            self.keypad = Keypad::new(board.shape());
        }
    }

    /// Clears each way that holds `used` and nothing else, so that the next board is not mixed with it.
    pub fn clear_used(&mut self, used: &Board) {
        self.is_edited = false;
        self.carried_goal = None;
        self.is_arranged &= self.arranged != *used;
        if self.keypad.board().as_ref() == Some(used) {
            self.keypad = Keypad::new(used.shape());
        }
        if matches!(&*self.readings, [Ok(entry)] if entry.board() == used) {
            self.write("", used.shape());
        }
    }

    /// `goal` is the goal in play. A flat list that fits no square takes its shape.
    pub fn edit(&mut self, edit: Edit, goal: &Board) -> Result<(), Refusal> {
        let (way, before) = (self.way, self.board());
        match edit {
            Edit::Switch(way) => self.switch_to(way),
            Edit::Write(text) => self.write(&text, goal.shape()),
            Edit::Load(file) => self.load(&file?, goal.shape())?,
            Edit::Choose(choice) => self.choice = choice.min(self.readings.len() - 1),
            Edit::Reset(shape) if self.way == Way::Tap => self.keypad = Keypad::new(shape),
            Edit::Reset(shape) if shape == goal.shape() => self.hold(goal.clone()),
            Edit::Reset(shape) => self.hold(Goal::default().board(shape).expect("a named goal fits")),
            Edit::Touch(cell) if self.way == Way::Tap => self.keypad.select(cell),
            // A view that is not yet redrawn may still have the cells of a larger board.
            Edit::Touch(cell) | Edit::Grab(cell) | Edit::DragTo(cell)
                if cell >= self.arranged.shape().cells() => {}
            Edit::Touch(cell) => match self.picked.take() {
                Some(first) => self.swap(first, cell),
                None => self.picked = Some(cell),
            },
            Edit::Give(tile) => self.keypad.give(tile),
            Edit::Digit(digit) => self.keypad.type_digit(digit),
            Edit::EndNumber => self.keypad.end_number(),
            Edit::Erase => self.keypad.erase(),
            Edit::Grab(cell) => self.drag = Some((cell, cell)),
            Edit::DragTo(cell) => self.drag = self.drag.map(|(from, _)| (from, cell)),
            Edit::Drop => {
                if let Some((from, to)) = self.drag.take().filter(|(from, to)| from != to) {
                    self.swap(from, to);
                }
            }
            Edit::LetGo => self.drag = None,
            Edit::Exchange(tiles) => {
                if let Ok(board) = self.board() {
                    self.replace(exchanged(&board, tiles));
                }
            }
            Edit::Replace(board) => self.replace(board),
            Edit::Declare(declaring) => {
                self.write(&format!("{}\nGoal: {declaring}", self.text.trim_end()), goal.shape())
            }
        }
        self.is_edited |= self.way == way && self.board() != before;
        Ok(())
    }

    /// The board goes along, unless that would write over work that is not one whole board.
    fn switch_to(&mut self, way: Way) {
        if way == self.way {
            return;
        }
        let holds_other_work = match way {
            Way::Type => !self.text.is_empty() && !matches!(*self.readings, [Ok(_)]),
            Way::Tap => self.keypad.is_unfinished(),
            Way::Swap => false,
        };
        let carried =
            self.board().ok().filter(|_| self.is_edited && !holds_other_work && self.rules().is_ordinary());
        self.carried_goal = self.goal().filter(|_| carried.is_some());
        self.way = way;
        self.picked = None;
        self.is_edited = carried.is_some();
        if let Some(board) = carried {
            self.hold(board);
        }
    }

    /// The choice goes to the first board that the edit has changed or added.
    fn write(&mut self, text: &str, shape: Shape) {
        let readings = read(text, shape, &self.in_use);
        let board = |reading: &Result<Entry, Refusal>| reading.clone().map(|entry| entry.board().clone());
        let unchanged =
            readings.iter().zip(&*self.readings).take_while(|(new, old)| board(new) == board(old)).count();
        self.choice = if unchanged < readings.len() { unchanged } else { self.choice.min(unchanged - 1) };
        self.readings = readings;
        self.text = text.into();
    }

    fn load(&mut self, text: &str, shape: Shape) -> Result<(), Refusal> {
        Refusal::check_file(text)?;
        self.write(text, shape);
        self.way = Way::Type;
        self.choice = 0;
        self.is_edited = true;
        Ok(())
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.arranged.swap(a, b);
        self.is_arranged = true;
        self.picked = None;
    }

    /// A text with several boards is left as it is, and the mended one goes to Swap.
    fn replace(&mut self, board: Board) {
        if let Some(entry) = self.entry().filter(|entry| !entry.puzzle.rules().is_ordinary()) {
            let puzzle = Some(&entry.puzzle).filter(|_| self.readings.len() == 1);
            let text = puzzle.map(|puzzle| {
                format!("{}\nGoal: {}", write_board(&board, puzzle.rules()), write_goal(puzzle))
            });
            return text.map_or((), |text| self.write(&text, board.shape()));
        }
        self.carried_goal = self.goal();
        if self.way == Way::Type && self.readings.len() > 1 {
            self.way = Way::Swap;
            self.is_edited = true;
        }
        self.hold(board);
    }

    fn hold(&mut self, board: Board) {
        match self.way {
            Way::Type => self.write(&written(&board, self.carried_goal.as_ref()), board.shape()),
            Way::Tap => self.keypad = Keypad::holding(&board),
            Way::Swap => {
                self.arranged = board;
                self.is_arranged = true;
                self.picked = None;
                self.drag = None;
            }
        }
    }
}

pub(crate) fn exchanged(board: &Board, tiles: [u8; 2]) -> Board {
    let mut board = board.clone();
    if let [Some(a), Some(b)] = tiles.map(|tile| board.cell_of(tile)) {
        board.swap(a, b);
    }
    board
}

fn written(board: &Board, goal: Option<&Board>) -> String {
    let grid = |board: &Board| board.to_string().replace(',', " ").replace('/', "\n");
    match goal {
        Some(goal) => format!("Start\n{}\nGoal\n{}", grid(board), grid(goal)),
        None => grid(board),
    }
}

/// Text speaks for itself where it can. Only flat lists that fit no square take `shape`.
fn read(text: &str, shape: Shape, in_use: &Expected) -> Rc<[Result<Entry, Refusal>]> {
    if text.len() > MOST_TEXT_BYTES {
        return [Err(Refusal::TooLong)].into();
    }
    let all = |expected| -> Vec<_> {
        read_boards(text, expected).map(|entry| entry.map_err(Refusal::Board)).collect()
    };
    let in_use = Some(in_use.clone()).filter(Expected::has_pattern);
    let mut ways = in_use.into_iter().chain([None, Some(shape)].map(Expected::any_tiles)).map(all);
    let good = ways.find(|readings| readings.iter().any(Result::is_ok));
    good.unwrap_or_else(|| vec![read_entry(text, Expected::any_tiles(None)).map_err(Refusal::Board)]).into()
}
