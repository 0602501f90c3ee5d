//! What stands beside the board: the route, the search under way, or a word of help.

use yew::prelude::*;

use super::entry::Subject;
use super::route::RouteView;
use super::{Page, goal, numbers};
use crate::game::{Notice, Progress, Verdict};

pub(super) fn view(page: &Page) -> Html {
    let game = &page.game;
    let panel = if game.route().is_some() {
        Some(html! { <RouteView page={page.clone()} /> })
    } else if game.verdict() == Verdict::Notice(&Notice::NoRoute) {
        Some(unsolvable(page))
    } else {
        game.progress().or(game.preparing().map(|percent| Progress::Building { percent })).map(search)
    };
    let show_goal = panel.is_none() || !game.has_default_goal();
    html! {
        <>
            { panel.unwrap_or_default() }
            if show_goal {
                { goal::card(game) }
            }
        </>
    }
}

fn search(progress: Progress) -> Html {
    let (title, percent, detail) = match progress {
        Progress::Starting => ("Starting the search".into(), None, String::new()),
        Progress::Building { percent } => {
            ("Building the tables".into(), Some(percent), "Later boards will reuse them.".into())
        }
        Progress::Searching { bound, nodes } => (
            format!("Trying routes of length {bound}"),
            None,
            format!("{} nodes searched", numbers::grouped(nodes)),
        ),
    };
    html! {
        <section class="card search" aria-label="Search">
            <h2>{ title }</h2>
            <progress max="100" value={percent.map(|percent| percent.to_string())} aria-label="Progress" />
            <p>{ detail }</p>
        </section>
    }
}

fn unsolvable(page: &Page) -> Html {
    html! {
        <section class="card">
            <h2>{ "No slides can reach the goal" }</h2>
            <p>
                { "Half of all arrangements are like this one: two tiles would have to be lifted out and \
                   exchanged. If you copied it from a real puzzle, look for two that changed places." }
            </p>
            <button onclick={page.on_click_enter(Subject::Board)}>{ "Correct the board" }</button>
        </section>
    }
}
