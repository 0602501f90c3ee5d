//! The actions that repeat by themselves.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::browser::document;
use crate::game::explore::ExploreAction;
use crate::game::playback::PlaybackAction;
use crate::game::{Action, Page, Screen};
use crate::ui::dispatch::Dispatch;
use crate::ui::explore::MILLISECONDS_PER_VISIT;

#[hook]
pub(super) fn use_clocks(page: &Page, dispatch: &Dispatch) {
    let game = page.game();
    let playback = (page.is_playing()).then(|| page.settings().speed.milliseconds_per_move());
    use_clock(dispatch, playback, PlaybackAction::Tick.into());

    let awaits_instruction =
        page.screen() == Screen::Follow && page.can_cancel() && page.follow().instruction(game).is_none();
    use_clock(dispatch, awaits_instruction.then_some(250), Action::Wait);

    use_clock(dispatch, game.is_timer_running().then_some(1000), Action::Wait);

    let is_walking =
        page.explorer().findings.walk.is_running && page.explored_route().is_some() && page.shows_board();
    use_clock(dispatch, is_walking.then_some(MILLISECONDS_PER_VISIT), ExploreAction::Tick.into());
}

/// Repeats `action` while there is a period and the page is in sight.
#[hook]
fn use_clock(dispatch: &Dispatch, period: Option<u32>, action: Action) {
    let dispatch = dispatch.clone();
    use_effect_with(period, move |period| {
        let tick = move || {
            if !document().hidden() {
                dispatch.send(action.clone());
            }
        };
        let clock = period.map(|period| Interval::new(period, tick));
        || drop(clock)
    });
}
