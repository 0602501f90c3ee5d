//! The form of "Check an answer".

use std::rc::Rc;

use crate::game::notice::Notice;
use crate::game::outcome::Outcome;
use crate::game::refusal::{MOST_TEXT_BYTES, Refusal};
use crate::notation::{Attempt, Reading, read_moves};
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ReviewAction {
    Type(Rc<str>),
    /// The text of a file of moves, or why there is none.
    Load(Result<String, Refusal>),
    /// Fixes how the moves are read, or with `None` leaves it open.
    ChooseNotation(Option<Reading>),
    Check,
    ReviewGame,
    End,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct CheckForm {
    pub text: Rc<str>,
    /// `None` leaves it to the text and the board.
    pub notation: Option<Reading>,
}

impl CheckForm {
    /// `puzzle` is that of the game in play.
    pub(in crate::game) fn update(&mut self, action: ReviewAction, puzzle: &Puzzle) -> Outcome {
        match action {
            ReviewAction::Type(text) => self.text = text,
            ReviewAction::ChooseNotation(notation) => self.notation = notation,
            ReviewAction::Load(file) => return Outcome::of(self.load(file), Notice::BadMoves),
            ReviewAction::Check => {
                return self
                    .read(puzzle)
                    .map_or_else(|why| Outcome::Refused(Notice::BadMoves(why)), Outcome::Judge);
            }
            ReviewAction::ReviewGame => return Outcome::Review(true),
            ReviewAction::End => return Outcome::Review(false),
        }
        Outcome::Taken
    }

    fn load(&mut self, file: Result<String, Refusal>) -> Result<(), Refusal> {
        let text = file?;
        Refusal::check_file(&text)?;
        self.text = text.into();
        Ok(())
    }

    fn read(&self, puzzle: &Puzzle) -> Result<Attempt, Refusal> {
        if self.text.len() > MOST_TEXT_BYTES {
            return Err(Refusal::TooLong);
        }
        let attempt = read_moves(&self.text, puzzle, self.notation).map_err(Refusal::Moves)?;
        if attempt.length == 0 { Err(Refusal::NoMoves) } else { Ok(attempt) }
    }
}
