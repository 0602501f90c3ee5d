//! Follow along: the route as pushes, for someone whose hands are on a real puzzle.

use serde::{Deserialize, Serialize};

use super::playback::Track;
use crate::puzzle::Metric;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FollowAction {
    Open,
    SetSeconds(u32),
    SetLost(bool),
    NextPush,
    PreviousPush,
    /// Someone who has lost their place looks for it by single moves.
    NextMove,
    PreviousMove,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Follow {
    /// The time from one push to the next. At 0 each waits for a tap.
    pub seconds: u32,
    pub is_lost: bool,
}

impl Follow {
    /// Returns the place on the route to go to, if the action is a step.
    pub(super) fn apply(&mut self, action: FollowAction, track: Option<&Track>) -> Option<usize> {
        match action {
            FollowAction::Open => {}
            FollowAction::SetSeconds(seconds) => self.seconds = seconds,
            FollowAction::SetLost(is_lost) => self.is_lost = is_lost,
            FollowAction::NextPush => {
                return Some(
                    track?.place + usize::from(Metric::Pushes.steps(track?.remaining()).next()?.length),
                );
            }
            FollowAction::PreviousPush => {
                return Some(
                    track?.place - usize::from(Metric::Pushes.steps(track?.made()).next_back()?.length),
                );
            }
            FollowAction::NextMove => return track?.next_slide().and(Some(track?.place + 1)),
            FollowAction::PreviousMove => return track?.place.checked_sub(1),
        }
        None
    }
}
