//! The root: owns the game, ties it to the browser, and lays out the views.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::board::BoardView;
use super::entry::Entry;
use super::header::Header;
use super::toast::use_clipboard;
use super::{Page, controls, keys, panels, status};
use crate::browser::{Report, Solver, address, random_seed};
use crate::engine::TableSize;
use crate::game::{Action, Game, Link};

#[component]
pub(super) fn App() -> Html {
    let game = use_reducer(|| {
        let mut game = Game::new(random_seed());
        game.apply(open(address::read()));
        game
    });
    use_solver(&game);
    use_address(&game);
    use_playback_clock(&game);
    use_effect_with((), {
        let game = game.dispatcher();
        move |()| {
            let listener = keys::listen(game);
            || drop(listener)
        }
    });

    let entering = use_state(|| None);
    let (opener, closer) = (entering.setter(), entering.setter());
    let open_entry = Callback::from(move |subject| opener.set(Some(subject)));
    let (copy, toast) = use_clipboard();
    let page = Page { game: game.clone(), copy, open_entry };

    let tables = game.tables().map(|size| match size {
        TableSize::Small => "small",
        TableSize::Large => "large",
    });
    html! {
        <div class="page" data-tables={tables}>
            <Header page={page.clone()} />
            <main>
                <div class="stage"><BoardView page={page.clone()} /></div>
                <div class="desk">
                    { status::view(&game) }
                    { controls::view(&page) }
                </div>
                <div class="side">{ panels::view(&page) }</div>
            </main>
            <Entry {page} subject={*entering} onclose={move |()| closer.set(None)} />
            { toast }
        </div>
    }
}

fn open(link: Link) -> Action {
    Action::Open { link, seed: random_seed() }
}

#[hook]
fn use_solver(game: &UseReducerHandle<Game>) {
    let dispatcher = game.dispatcher();
    let solver = use_memo((), move |()| {
        Solver::new(move |report| {
            dispatcher.dispatch(match report {
                Report::Event(id, event) => Action::Heard(id, event),
                Report::Ended(id) => Action::Ended(id),
                Report::Failed { had_loaded } => Action::SolverFailed { had_loaded },
            });
        })
    });
    use_effect_with(game.jobs(), move |jobs| solver.work_on(jobs));
}

/// The address follows each new game, so that a reload does not bring back an older link's board.
#[hook]
fn use_address(game: &UseReducerHandle<Game>) {
    let dispatcher = game.dispatcher();
    let watcher = use_mut_ref(|| None);
    use_effect_with(game.start_fragment(), move |fragment| {
        let mut watcher = watcher.borrow_mut();
        match *watcher {
            // The address that the page opened with stays, so that a mistake in it can be mended.
            None => *watcher = Some(address::watch(move |link| dispatcher.dispatch(open(link)))),
            Some(_) => address::replace(fragment),
        }
    });
}

#[hook]
fn use_playback_clock(game: &UseReducerHandle<Game>) {
    let dispatcher = game.dispatcher();
    let period = game.is_playing().then(|| game.settings().speed.milliseconds_per_move());
    use_effect_with(period, move |period| {
        let clock = period.map(|period| Interval::new(period, move || dispatcher.dispatch(Action::Tick)));
        || drop(clock)
    });
}
