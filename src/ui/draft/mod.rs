//! Solve my puzzle: giving it, and checking it.

mod advice;
mod cells;
mod check;
mod give;
mod goals;
mod keypad;
mod typing;
mod unsolvable;
mod which;

use check::Check;
use give::Give;
pub(super) use goals::goal_name;
pub(super) use keypad::action_for;
use unsolvable::UnsolvableCard;
use yew::prelude::*;

use super::dispatch::Dispatch;
use crate::game::Page;
use crate::game::draft::Sheet;

/// `watching` has the ways to watch a puzzle.
pub(super) fn give(page: &Page, watching: Html) -> Html {
    html! { <Give draft={page.draft()} refusal={page.refusal().cloned()}>{ watching }</Give> }
}

pub(super) fn check(page: &Page) -> Html {
    html! { <Check draft={page.draft()} refusal={page.refusal().cloned()} /> }
}

pub(super) fn which(page: &Page, dispatch: &Dispatch) -> Html {
    which::view(&page.draft().scan, dispatch)
}

/// The card beside a board in play that cannot be solved.
pub(super) fn unsolvable(page: &Page) -> Option<Html> {
    let play = &page.game().play;
    (!play.is_solvable()).then(|| html! { <UnsolvableCard sheet={Sheet::of_play(play)} /> })
}
