//! The controls of playback, for a route or a review.

mod move_list;
mod transport;

pub(super) use move_list::MoveList;
pub(super) use transport::Transport;

use crate::game::playback::Track;
use crate::puzzle::Rules;
use crate::words::text;

/// The next step, and how far along it is.
pub(super) fn caption(track: &Track, rules: &Rules) -> (String, String) {
    let length = track.steps.length();
    match track.next_slide() {
        Some(slide) => (
            text!("playback-slide", tile = rules.label(slide.tile), direction = slide.direction),
            text!(
                "playback-place",
                number = track.steps_made() + 1,
                length = length.count,
                unit = length.metric
            ),
        ),
        None => (text!("playback-ended"), text!("playback-all-made", length = length.count)),
    }
}
