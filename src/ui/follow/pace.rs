//! Following without a hand to spare: speech, and going on after a pause.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::browser::{clock, document, keep_awake, speech};
use crate::game::follow::{Follow, FollowAction};
use crate::ui::dispatch::use_dispatch;

const POLL_MILLISECONDS: u32 = 100;

/// An instruction in words. Two in a row may read the same, so it comes with the moves made.
#[derive(Clone, PartialEq)]
pub(super) struct Cue {
    pub words: String,
    pub moves_made: usize,
    /// No pause leads to the next.
    pub waits: bool,
}

/// Says each cue, and goes on once the pause after it is over. There is no cue while the moves should wait.
#[hook]
pub(super) fn use_pace(follow: Follow, cue: Option<Cue>) {
    let (dispatch, Follow { seconds, is_speaking, .. }) = (use_dispatch(), follow);
    use_effect_with((cue.clone(), is_speaking), |(cue, is_speaking)| {
        match cue.as_ref().filter(|_| *is_speaking) {
            Some(cue) => speech::say(&cue.words),
            None => speech::hush(),
        }
    });
    use_effect_with((cue, seconds, is_speaking), move |(cue, ..)| {
        let mut quiet_since = clock::uptime();
        // Browsers do not always tell when speech has ended, so it is asked. Speech goes on behind another window,
        // which may be the game. Without it, moves that nobody sees would be lost.
        let poll = move || {
            let now = clock::uptime();
            if if is_speaking { speech::is_speaking() } else { document().hidden() } {
                quiet_since = now;
            } else if now - quiet_since >= u64::from(seconds) * 1000 {
                quiet_since = now;
                dispatch.send(FollowAction::Next);
            }
        };
        let runs = seconds > 0 && cue.as_ref().is_some_and(|cue| !cue.waits);
        let clock = runs.then(|| Interval::new(POLL_MILLISECONDS, poll));
        || drop(clock)
    });
    use_effect_with((), |()| {
        // Chrome begins to list its voices at the first call.
        speech::has_voice();
        speech::hush
    });
    use_wakefulness();
}

#[hook]
pub(super) fn use_wakefulness() {
    use_effect_with((), |()| {
        let lock = keep_awake();
        || drop(lock)
    });
}
