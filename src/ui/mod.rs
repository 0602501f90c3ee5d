//! The page's views: state in, actions out.
//!
//! Each folder draws the feature of the same name in `game`, and `page` lays them out. A folder's `mod.rs`
//! picks its feature's part of the state, and hands that to components. So a component is rendered only
//! when its own part has changed.
//!
//! A component must always render an element. Yew 0.23 panics when it inserts a node before an empty one
//! (<https://github.com/yewstack/yew/issues/4092>).

mod coach;
mod dispatch;
mod draft;
mod embed;
mod follow;
mod help;
mod hint;
mod laboratory;
mod learn;
mod lesson;
mod levels;
mod link;
mod new_game;
mod page;
mod picture;
mod play;
mod playback;
mod records;
mod review;
mod route;
mod saved;
mod scan;
mod settings;
mod tables;
mod watch;
mod widgets;

pub use laboratory::open_laboratory;

use crate::browser::{Runtime, adopt_language, wanted_language};

/// The page's entry point.
pub fn run_page() {
    console_error_panic_hook::set_once();
    yew::platform::spawn_local(async {
        let runtime = Runtime::start().await;
        adopt_language(wanted_language(runtime.page().language()), || false).await;
        yew::Renderer::<page::App>::with_props(page::AppProps { runtime }).render();
    });
}
