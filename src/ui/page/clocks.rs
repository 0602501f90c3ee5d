//! The actions that repeat by themselves.

use yew::prelude::*;

use crate::game::playback::PlaybackAction;
use crate::game::{Action, Page, Screen};
use crate::ui::dispatch::{Dispatch, use_clock};

#[hook]
pub(super) fn use_clocks(page: &Page, dispatch: &Dispatch) {
    let game = page.game();
    let playback = (page.is_playing()).then(|| page.settings().speed.milliseconds_per_move());
    use_clock(dispatch, playback, PlaybackAction::Tick.into());

    let awaits_instruction =
        page.screen() == Screen::Follow && page.can_cancel() && page.follow().instruction(game).is_none();
    use_clock(dispatch, awaits_instruction.then_some(250), Action::Wait);

    use_clock(dispatch, game.is_timer_running().then_some(1000), Action::Wait);
}
