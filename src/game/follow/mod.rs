//! Following a route on a real puzzle, one instruction at a time.

use serde::{Deserialize, Serialize};

use super::game_id::GameId;
use super::one_game::Game;
use super::play::Slide;
use super::playback::PlaybackAction;

/// The first instruction waits this long for a shorter route. It cannot change once someone may be acting on it.
const PATIENCE_MILLISECONDS: u64 = 3000;

const USUAL_SPOKEN_SECONDS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FollowAction {
    Next,
    Previous,
    SetSeconds(u32),
    Speak(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Instruction {
    /// Slide the tile of that label into the slot.
    Park(String),
    Slide(Slide),
    /// Slide it back.
    Return(String),
    Done,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Follow {
    /// The pause after each instruction. At 0 each waits for a tap.
    pub seconds: u32,
    /// A browser lets a page speak only after a tap, so a reload ends it.
    #[serde(skip)]
    pub is_speaking: bool,
    /// The pause that speech last had, or 0.
    spoken_seconds: u32,
    game: GameId,
    /// The steps of a toy with a slot, which are no part of the route.
    has_parked: bool,
    has_returned: bool,
    /// In milliseconds of uptime.
    #[serde(skip)]
    patient_until: u64,
}

impl Follow {
    /// There is none until a route is settled on.
    pub fn instruction(&self, game: &Game) -> Option<Instruction> {
        let parked = game.play.rules().parked().map(str::to_owned);
        if game.play.is_solved() {
            let is_out = !self.has_returned && (self.has_parked || !game.play.history().is_empty());
            return Some(parked.filter(|_| is_out).map_or(Instruction::Done, Instruction::Return));
        }
        let is_settled =
            game.solving().and_then(|solving| solving.answer()).is_none_or(|answer| answer.is_in_use);
        let slide = game.track().filter(|_| is_settled)?.next_slide()?;
        let is_in_frame = !self.has_parked && game.play.history().moves_made() == 0;
        Some(parked.filter(|_| is_in_frame).map_or(Instruction::Slide(slide), Instruction::Park))
    }

    pub fn can_go_back(&self, game: &Game) -> bool {
        self.has_parked || game.track().is_some_and(|track| track.place > 0)
    }

    /// As it should be after a reload, which must not let the moves run on unheard.
    pub(super) fn to_keep(self) -> Self {
        let mut kept = self;
        kept.speak(false);
        kept
    }

    /// The pace stays from one game to the next. A toy that `continues` has its tile in the slot already.
    pub(super) fn begin(&mut self, game: GameId, continues: bool, uptime: u64) {
        if std::mem::replace(&mut self.game, game) != game {
            (self.has_parked, self.has_returned) = (self.has_parked && continues, false);
        }
        self.patient_until = uptime + PATIENCE_MILLISECONDS;
    }

    /// For someone who looks at their puzzle while the page watches it: the moves are spoken, but never go on by themselves.
    pub(super) fn speak_unhurried(&mut self) {
        (self.is_speaking, self.seconds) = (true, 0);
    }

    pub(super) fn is_patient(&self, uptime: u64) -> bool {
        uptime < self.patient_until
    }

    /// Returns the step to take on the route, if the action is one.
    pub(super) fn update(&mut self, action: FollowAction, game: &Game) -> Option<PlaybackAction> {
        match action {
            FollowAction::Next => match self.instruction(game)? {
                Instruction::Park(_) => self.has_parked = true,
                Instruction::Slide(_) => {
                    self.has_returned = false;
                    return Some(PlaybackAction::Next);
                }
                Instruction::Return(_) => self.has_returned = true,
                Instruction::Done => {}
            },
            FollowAction::Previous if self.has_returned && game.play.is_solved() => self.has_returned = false,
            FollowAction::Previous if game.track()?.place == 0 => self.has_parked = false,
            FollowAction::Previous => return Some(PlaybackAction::Previous),
            FollowAction::SetSeconds(seconds) => self.seconds = seconds,
            FollowAction::Speak(speaks) => self.speak(speaks),
        }
        None
    }

    /// Speech is for hands that are busy, so it goes on by itself, and stopping it stops the moves.
    fn speak(&mut self, speaks: bool) {
        if speaks && self.seconds == 0 {
            self.seconds =
                Some(self.spoken_seconds).filter(|&seconds| seconds > 0).unwrap_or(USUAL_SPOKEN_SECONDS);
        } else if !speaks && self.is_speaking {
            self.spoken_seconds = std::mem::take(&mut self.seconds);
        }
        self.is_speaking = speaks;
    }
}
