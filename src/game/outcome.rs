//! What a feature asks of the page after an action. Features change only themselves, and the page does the rest.

use super::notice::Notice;
use super::play::Play;
use super::refusal::Refusal;
use super::screen::Screen;
use super::shuffle::{Origin, Shuffle};
use crate::notation::Attempt;

#[must_use]
pub(super) enum Outcome {
    /// The input was taken, so a message about the last one can go.
    Taken,
    Refused(Notice),
    Show(Screen),
    /// A new game, on the screen Play.
    Begin(Origin, Box<Play>),
    /// A shuffle, which the engine may have to search for.
    Deal(Shuffle),
    /// That puzzle, whose game goes on if it has begun. With `keeps_finish`, so does one that was finished by hand.
    Open {
        play: Box<Play>,
        keeps_finish: bool,
    },
    /// The draft's puzzle, on that screen.
    Accept(Box<Play>, Screen),
    /// Someone's answer, to be played back as a game of its own.
    Judge(Attempt),
    /// The moves of the game in play, to be reviewed, or no longer.
    Review(bool),
}

impl Outcome {
    pub fn of(result: Result<(), Refusal>, notice: fn(Refusal) -> Notice) -> Self {
        result.map_or_else(|refusal| Self::Refused(notice(refusal)), |()| Self::Taken)
    }
}
