//! The page's views: state in, actions out.

mod app;
mod board;
mod controls;
mod entry;
mod gestures;
mod goal;
mod header;
mod icons;
mod keys;
mod numbers;
mod panels;
mod prospects;
mod route;
mod size;
mod status;
mod storage;
mod toast;

use std::rc::Rc;

use yew::prelude::*;

use crate::game::{Action, Game};

/// The page's entry point.
pub fn run_page() {
    console_error_panic_hook::set_once();
    yew::Renderer::<app::App>::new().render();
}

impl Reducible for Game {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut game = Self::clone(&self);
        game.apply(action);
        Rc::new(game)
    }
}

/// What every view gets. Views without state of their own are plain functions of this, since each
/// Yew component adds a copy of the component machinery to the wasm.
#[derive(Clone)]
struct Page {
    game: UseReducerHandle<Game>,
    copy: Callback<toast::Clip>,
    open_entry: Callback<entry::Subject>,
}

/// Never equal: an old handle also reads the newest game, so comparing two would miss every change.
impl PartialEq for Page {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[derive(PartialEq, Properties)]
struct PageProps {
    page: Page,
}

impl Page {
    fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        let game = self.game.dispatcher();
        Callback::from(move |_| game.dispatch(action.clone()))
    }

    fn on_click_enter(&self, subject: entry::Subject) -> Callback<MouseEvent> {
        self.open_entry.reform(move |_| subject)
    }
}

/// Unlike `disabled`, `aria-disabled` lets a button keep the focus when it runs out of work.
fn aria_disabled(disabled: bool) -> Option<&'static str> {
    disabled.then_some("true")
}

/// A browser ignores `selected` on an option that the user has touched, so a change makes a new one.
fn option(value: String, label: String, selected: bool) -> Html {
    let key = format!("{value} {selected}");
    html! { <option {key} {value} {selected}>{ label }</option> }
}
