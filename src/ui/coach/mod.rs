//! The coach's word after each move.

mod advice;

use advice::coach_card;
use yew::prelude::*;

use super::dispatch::Dispatch;
use crate::game::settings::Settings;
use crate::game::{Action, Page};

pub(super) fn view(page: &Page, dispatch: &Dispatch) -> Option<Html> {
    let game = page.game();
    let onstop = dispatch.on(Action::Configure(Settings { coach: false, ..page.settings() }));
    page.is_coaching().then(|| coach_card(game.coach.advice(), game.coach.is_current(&game.hint), onstop))
}
