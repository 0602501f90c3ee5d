//! The board's place. It can be rendered ahead of the rest of the page.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{Runtime, scroll_to_top};
use crate::ui::{follow, play};

#[derive(Properties)]
pub(super) struct StageProps {
    pub runtime: Rc<Runtime>,
}

/// The state behind the runtime may have changed whenever the root is rendered.
impl PartialEq for StageProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
pub(super) fn Stage(StageProps { runtime }: &StageProps) -> Html {
    let render = use_force_update();
    runtime.on_board_change(move || render.force_update());
    let page = runtime.page();
    // The button that led to this game may have been far down the screen.
    use_effect_with(page.game().id, |_| scroll_to_top());
    html! { <div class="stage">{ play::board(&page, follow::marks(&page)) }</div> }
}
