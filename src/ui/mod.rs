//! The page's views: state in, actions out.

mod app;
mod board;
mod cells;
mod check;
mod coach;
mod controls;
mod earlier;
mod entry;
mod explorer;
mod fields;
mod focus;
mod follow;
mod gestures;
mod goal;
mod header;
mod icons;
mod keys;
mod miniature;
mod numbers;
mod panels;
mod parts;
mod picture;
mod playback;
mod prospects;
mod review;
mod route;
mod sheet;
mod shuffles;
mod size;
mod status;
mod storage;
mod toast;
mod unsolvable;

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{now, save_soon};
use crate::game::{Action, Game};

/// The page's entry point.
pub fn run_page() {
    console_error_panic_hook::set_once();
    yew::Renderer::<app::App>::new().render();
}

impl Reducible for Game {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        if self.ignores(&action) {
            return self;
        }
        let mut game = Self::clone(&self);
        game.set_time(now());
        game.apply(action);
        let game = Rc::new(game);
        // A busy Yew puts off rendering and effects, and the page may be closed before they come.
        save_soon(game.clone());
        game
    }
}

/// What every view gets. Views are plain functions or hooks, since each Yew component adds a copy of
/// the component machinery to the wasm.
#[derive(Clone)]
struct Page {
    game: UseReducerHandle<Game>,
    copy: Callback<toast::Clip>,
    move_list: NodeRef,
}
