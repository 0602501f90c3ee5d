//! The goal: its picture, and the ways to choose another.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::board::miniature;
use super::entry::Subject;
use super::{Page, option};
use crate::browser::random_seed;
use crate::game::{Action, Game};
use crate::puzzle::Goal;

pub(super) fn card(game: &Game) -> Html {
    html! {
        <section class="card goal">
            { miniature(game.goal(), "Goal") }
            <div>
                <h2>{ "The goal" }</h2>
                <p>{ "Tap or swipe a tile in line with the gap, or use the arrow keys." }</p>
                <p class="roomy">{ "Stuck on your own puzzle? Enter it, and Solve shows the way." }</p>
            </div>
        </section>
    }
}

pub(super) fn chooser(page: &Page, close_menu: &Callback<()>) -> Html {
    let present = page.game.named_goal();
    let named = Goal::NAMED.map(|goal| option(goal.to_string(), label(&goal).into(), present == Some(goal)));
    let own = present.is_none().then(|| option("own".into(), "Your own".into(), true));
    let game = page.game.dispatcher();
    let choose = Callback::from(move |goal| game.dispatch(Action::ChooseGoal { goal, seed: random_seed() }));
    let onchange = choose.filter_reform(|event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        Goal::NAMED.get(index as usize).cloned()
    });
    let onchange = move |event| onchange.emit(event).unwrap_or_default();
    let enter = {
        let (close_menu, open_entry) = (close_menu.clone(), page.open_entry.clone());
        move |_| {
            close_menu.emit(());
            open_entry.emit(Subject::Goal);
        }
    };
    let take_position = {
        let (close_menu, board) = (close_menu.clone(), page.game.board().clone());
        move |_| {
            close_menu.emit(());
            choose.emit(Goal::Board(board.clone()));
        }
    };
    html! {
        <div>
            <div class="setting">
                <label for="goal">{ "Goal" }</label>
                <select id="goal" {onchange}>{ for named.into_iter().chain(own) }</select>
            </div>
            <div class="setting-buttons">
                <button onclick={enter}>{ "Enter a goal" }</button>
                <button onclick={take_position}>{ "Use this position" }</button>
            </div>
        </div>
    }
}

fn label(goal: &Goal) -> &'static str {
    match goal {
        Goal::BlankLast => "Gap last",
        Goal::BlankFirst => "Gap first",
        Goal::Spiral => "Spiral",
        Goal::Board(_) => "Your own",
    }
}
