//! Hints: the button that asks for one, the sentence that gives it, and the mark on its tile.

use yew::prelude::*;

use super::widgets::ControlButton;
use crate::game::play::Slide;
use crate::game::{Action, Page};
use crate::puzzle::Rules;
use crate::puzzle::Tile;
use crate::ui::dispatch::use_dispatch;
use crate::words::text;

pub(super) fn button(page: &Page) -> Html {
    html! { <HintButton is_solved={page.game().play.is_solved()} /> }
}

/// There is no slide while the hint is being worked out.
pub(super) fn sentence(slide: Option<Slide>, rules: &Rules) -> String {
    match slide {
        Some(slide) => text!("hint-slide", tile = rules.label(slide.tile), direction = slide.direction),
        None => text!("hint-searching"),
    }
}

/// The tile that gets the attribute `data-hint`, and its value.
pub(super) fn mark(page: &Page) -> Option<(Tile, &'static str)> {
    page.game().hinted_slide().map(|slide| (slide.tile, slide.direction.word()))
}

#[derive(PartialEq, Properties)]
struct HintButtonProps {
    is_solved: bool,
}

#[component]
fn HintButton(props: &HintButtonProps) -> Html {
    let onclick = use_dispatch().on(Action::Hint);
    html! { <ControlButton label={text!("hint-button")} icon="hint" is_disabled={props.is_solved} {onclick} /> }
}
