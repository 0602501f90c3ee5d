//! The keys of someone who follows. Presenters' remotes and page-turning pedals send the page keys.

use web_sys::Element;
use yew::prelude::*;

use crate::game::follow::FollowAction;

pub(in crate::ui) fn action_for(event: &KeyboardEvent) -> Option<FollowAction> {
    let is_on_control =
        ["BUTTON", "INPUT"].contains(&event.target_unchecked_into::<Element>().tag_name().as_str());
    match event.key().as_str() {
        "ArrowRight" | "ArrowDown" | "PageDown" => Some(FollowAction::Next),
        "ArrowLeft" | "ArrowUp" | "PageUp" => Some(FollowAction::Previous),
        " " if !is_on_control => Some(FollowAction::Next),
        _ => None,
    }
}
