//! Solve my puzzle, up to its moves. Typing, tapping, scanning and correcting all edit the one draft.

mod arranging;
mod goals;
mod keypad;
mod mending;
mod remedy;
mod scanned;
mod sheet;
mod typed;

pub(crate) use goals::Layout;
pub(crate) use keypad::{Alphabet, Key, Keypad};
pub(crate) use remedy::Remedy;
pub(crate) use sheet::{Cells, Lack, Pieces, Sheet, Side};
pub(crate) use typed::Typed;

use super::game_id::GameId;
use super::notice::Notice;
use super::outcome::Outcome;
use super::play::Play;
use super::refusal::Refusal;
use super::scan::{Scan, ScanAction, ScanOutcome};
use super::screen::Screen;
use super::shuffle::usual_shape;
use crate::notation::Cell;
use crate::puzzle::{Metric, Move, Shape};

const MOST_UNDONE: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DraftAction {
    /// Opens the text box, for a new puzzle if the draft has had its moves.
    Type,
    ShowText,
    /// Makes the position of the game in play the draft.
    Correct,
    Write(String),
    /// The text of a file, or why there is none.
    Load(Result<String, Refusal>),
    /// One of the text's puzzles, counted from 0.
    Choose(usize),
    Edit(Edit),
    Undo,
    Scan(ScanAction),
    /// A picture of a puzzle that may be another one.
    Give(ScanAction),
    /// A new picture of the game in play.
    Rescan(ScanAction),
    /// Begins the puzzle, on that screen.
    Accept(Screen),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Resize(Shape),
    Spell(Alphabet),
    Touch(Side, usize),
    Press(Key),
    /// Ends the mending of one side.
    Done,
    AimFor(Layout),
    /// The picture that was put together moves by a row or a column.
    Roll(Move),
    Remedy,
    SetSlot(bool),
    /// The tile on that cell of a full frame goes into a slot.
    Park(usize),
    /// The tile on that cell of a full frame only stands for the gap.
    MakeGap(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub sheet: Sheet,
    pub keypad: Keypad,
    pub typed: Typed,
    pub shows_text: bool,
    pub scan: Scan,
    /// It is a later position of a puzzle that is being followed, and keeps that one's goal.
    pub continues: bool,
    /// The game that it began, until it is changed.
    pub(super) begun: Option<GameId>,
    earlier: Vec<Sheet>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of(Sheet::empty(usual_shape()))
    }
}

impl Draft {
    pub(super) fn of(sheet: Sheet) -> Self {
        Self {
            sheet,
            keypad: Keypad::default(),
            typed: Typed::default(),
            shows_text: false,
            scan: Scan::default(),
            continues: false,
            begun: None,
            earlier: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.sheet.is_empty() && self.typed.text.is_empty()
    }

    /// Whether a finished picture is there for the next photo to be read against.
    pub fn awaits_puzzle(&self) -> bool {
        self.scan.finished.is_some() && !self.is_done()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Why the text is no puzzle. The sheet is then an earlier one, and is not shown.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.typed.chosen()?.as_ref().err()
    }

    /// `play` is the game in play, and `metric` is what a new game counts.
    pub(super) fn update(&mut self, action: DraftAction, play: &Play, metric: Metric) -> Outcome {
        match action {
            DraftAction::Type => {
                self.clear_if_done();
                if self.sheet.pieces.is_some() {
                    self.replace(Sheet::empty(usual_shape()));
                }
                self.shows_text = true;
                return Outcome::Show(Screen::Check);
            }
            DraftAction::ShowText => self.shows_text = true,
            DraftAction::Correct => {
                self.continue_from(play);
                return Outcome::Show(Screen::Check);
            }
            DraftAction::Write(text) => self.write(&text),
            DraftAction::Load(file) => {
                match file.and_then(|text| Refusal::check_file(&text).map(|()| text)) {
                    Ok(text) => {
                        (self.typed, self.shows_text) = (Typed::default(), true);
                        self.write(&text);
                        return Outcome::Show(Screen::Check);
                    }
                    Err(refusal) => return Outcome::Refused(Notice::BadFile(refusal)),
                }
            }
            DraftAction::Choose(choice) => self.choose(choice),
            DraftAction::Edit(edit) => self.edit(edit),
            DraftAction::Undo => {
                if let Some(sheet) = self.earlier.pop() {
                    (self.sheet, self.begun) = (sheet, None);
                    self.keypad.put_down();
                    self.typed.follow(&self.sheet);
                }
            }
            DraftAction::Give(action) if action.gives_picture() => {
                self.clear_if_done();
                _ = self.scan(action);
                return Outcome::Show(Screen::Give);
            }
            DraftAction::Scan(action) | DraftAction::Give(action) => {
                self.continues &= !action.gives_picture();
                return self.scan(action);
            }
            DraftAction::Rescan(action) => {
                if action.gives_picture() {
                    self.continue_from(play);
                }
                return self.scan(action);
            }
            DraftAction::Accept(screen) => {
                let play = self
                    .sheet
                    .play(metric)
                    .ok()
                    .filter(|play| play.is_solvable() && self.refusal().is_none());
                self.keypad.put_down();
                if let Some(play) = play {
                    return Outcome::Accept(Box::new(play), screen);
                }
            }
        }
        Outcome::Taken
    }

    /// Moves the draft on to where its game now stands, so that the board it shows is the one that gets the moves.
    pub(super) fn catch_up(&mut self, id: GameId, play: &Play) {
        let is_behind =
            self.sheet.play(play.metric()).is_ok_and(|drafted| !Sheet::show_alike(&drafted, play));
        if self.begun == Some(id) && is_behind && !play.is_solved() && self.refusal().is_none() {
            self.continue_from(play);
            self.begun = Some(id);
        }
    }

    /// A puzzle that has had its moves is among the games, and nothing of it may reach the next one.
    fn clear_if_done(&mut self) {
        if self.is_done() {
            *self = Self::default();
        }
    }

    fn is_done(&self) -> bool {
        self.begun.is_some() || self.continues
    }

    fn continue_from(&mut self, play: &Play) {
        self.replace(Sheet::of_play(play));
        self.scan = Scan::default();
        (self.continues, self.shows_text, self.begun) = (true, false, None);
    }

    fn scan(&mut self, action: ScanAction) -> Outcome {
        match self.scan.update(action) {
            Err(refusal) => Outcome::Refused(Notice::BadFile(refusal)),
            Ok(ScanOutcome::Nothing) => Outcome::Taken,
            Ok(ScanOutcome::Mark) => Outcome::Show(Screen::Grid),
            Ok(ScanOutcome::Ask) => Outcome::Show(Screen::Which),
            Ok(ScanOutcome::Unchanged) => Outcome::Show(Screen::Check),
            Ok(ScanOutcome::Seen(sighting)) => {
                let moved = self
                    .sheet
                    .moved_to(&sighting)
                    .filter(|_| self.continues && sighting.reading.goal.is_none());
                (self.continues, self.shows_text) = (moved.is_some(), false);
                self.replace(moved.unwrap_or_else(|| Sheet::of_sighting(&sighting)));
                Outcome::Show(Screen::Check)
            }
        }
    }

    pub(super) fn choose(&mut self, choice: usize) {
        self.typed.choice = choice.min(self.typed.readings.len().saturating_sub(1));
        self.take_typed();
    }

    /// Typing has the text box's own Undo.
    fn write(&mut self, text: &str) {
        self.typed.write(text);
        self.earlier.clear();
        self.take_typed();
    }

    fn take_typed(&mut self) {
        let mut sheet = match self.typed.chosen() {
            None => Sheet::empty(self.sheet.shape),
            Some(Ok(sheet)) => sheet.clone(),
            Some(Err(_)) => return,
        };
        // The text of a mended sheet has its goal or lacks the same number, but cannot say whether there is a slot.
        let lacks_same = sheet.parked.is_none() && sheet.absent_number() == self.sheet.parked();
        if sheet.goal == self.sheet.goal && (sheet.goal.is_some() || lacks_same) {
            sheet.parked = self.sheet.parked.clone();
        }
        (self.sheet, self.begun) = (sheet, None);
        self.keypad.put_down();
    }

    fn edit(&mut self, edit: Edit) {
        let mut sheet = self.sheet.clone();
        if !matches!(edit, Edit::Touch(..) | Edit::Press(_)) {
            self.keypad.put_down();
        }
        match edit {
            Edit::Resize(shape) => sheet.resize(shape),
            Edit::Spell(alphabet) => {
                self.keypad.alphabet = alphabet;
                // A colour race is the one common toy of colours.
                let race = Shape::new(5, 5)
                    .ok()
                    .filter(|_| alphabet == Alphabet::Colours && sheet.shape == usual_shape());
                sheet = Sheet::empty(race.unwrap_or(sheet.shape));
            }
            Edit::Touch(side, cell) => self.keypad.touch(&mut sheet, side, cell),
            Edit::Press(key) => self.keypad.press(&mut sheet, key),
            Edit::AimFor(layout) => sheet.aim_for(layout),
            Edit::Roll(direction) => sheet.roll(direction),
            Edit::Remedy => sheet.apply_remedy(),
            Edit::SetSlot(has_slot) => sheet.set_slot(has_slot),
            Edit::Park(cell) if cell < sheet.shape.cells() => sheet.park(cell),
            Edit::MakeGap(cell) if cell < sheet.shape.cells() => sheet.put(Side::Now, cell, Cell::Blank),
            Edit::Done | Edit::Park(_) | Edit::MakeGap(_) => {}
        }
        if sheet != self.sheet {
            self.change(sheet);
        }
    }

    fn replace(&mut self, sheet: Sheet) {
        self.keypad.put_down();
        self.typed = Typed::default();
        self.change(sheet);
    }

    fn change(&mut self, sheet: Sheet) {
        self.typed.follow(&sheet);
        let before = std::mem::replace(&mut self.sheet, sheet);
        self.begun = None;
        if !before.is_empty() {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE - 1));
            self.earlier.push(before);
        }
    }
}
