//! The other goals that a puzzle may have, as small pictures.

use yew::prelude::*;

use super::cells::drawing;
use crate::game::draft::{DraftAction, Edit, Layout, Sheet};
use crate::puzzle::Goal;
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::Checkbox;
use crate::words::text;

/// A goal without a name is the player's own.
pub(in crate::ui) fn goal_name(goal: Option<&Goal>) -> String {
    match goal {
        Some(Goal::BlankLast) => text!("draft-gap-last"),
        Some(Goal::BlankFirst) => layout_name(Layout::GapFirst),
        Some(Goal::Spiral) => layout_name(Layout::Spiral),
        _ => text!("draft-own-goal"),
    }
}

pub(super) fn layout_name(layout: Layout) -> String {
    match layout {
        Layout::InOrder => text!("draft-in-order"),
        Layout::GapFirst => text!("draft-gap-first"),
        Layout::Spiral => text!("draft-spiral"),
        Layout::GapTopRight => text!("draft-gap-top-right"),
        Layout::GapBottomLeft => text!("draft-gap-bottom-left"),
        Layout::GapInMiddle => text!("draft-gap-in-middle"),
        Layout::Columns => text!("draft-columns"),
        Layout::Snake => text!("draft-snake"),
        Layout::TopRow => text!("draft-top-row"),
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct OtherGoalsProps {
    pub sheet: Sheet,
}

#[component]
pub(super) fn OtherGoals(OtherGoalsProps { sheet }: &OtherGoalsProps) -> Html {
    let (dispatch, goals) = (use_dispatch(), sheet.other_goals());
    html! {
        <div class="other-goals">
            if !goals.is_empty() {
                <h3>{ text!("draft-other-goals") }</h3>
                <div role="group" aria-label={text!("draft-other-goals")}>
                    for (layout, goal) in goals {
                        <button onclick={dispatch.on(DraftAction::Edit(Edit::AimFor(layout)))}>
                            { drawing(goal.shape, &goal.cells.into_iter().map(Some).collect::<Vec<_>>(), None) }
                            { layout_name(layout) }
                        </button>
                    }
                </div>
            }
            if sheet.absent_number().is_some() || sheet.parked().is_some() {
                <Checkbox
                    label={text!("draft-has-slot")}
                    checked={sheet.parked().is_some()}
                    onchange={dispatch.with(|has_slot| DraftAction::Edit(Edit::SetSlot(has_slot)))}
                />
            }
        </div>
    }
}
