//! Solve, and Cancel in its place. One element is both, so that the focus stays on it.

use yew::prelude::*;

use crate::game::Action;
use crate::game::route::RouteAction;
use crate::ui::dispatch::use_dispatch;
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct SolveButtonProps {
    pub can_cancel: bool,
    /// Whether there is a route on screen already, or no need of one, or a score to play for.
    pub is_quiet: bool,
}

#[component]
pub(super) fn SolveButton(props: &SolveButtonProps) -> Html {
    let (label, action) = if props.can_cancel {
        (text!("route-cancel"), Action::Cancel)
    } else {
        (text!("route-solve"), RouteAction::Solve.into())
    };
    let onclick = use_dispatch().on_single_click(action);
    let is_primary = !props.can_cancel && !props.is_quiet;
    html! { <button class={classes!("lead", is_primary.then_some("primary"))} {onclick}>{ label }</button> }
}
