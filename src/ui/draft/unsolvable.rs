//! Why the board in play is unsolvable, and what would mend it.

use yew::prelude::*;

use super::advice::remedy_words;
use crate::game::Action;
use crate::game::draft::{DraftAction, Sheet};
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::Card;
use crate::words::{parity_count, text, unsolvable_reason};

#[derive(PartialEq, Properties)]
pub(super) struct UnsolvableCardProps {
    pub sheet: Sheet,
}

#[component]
pub(super) fn UnsolvableCard(UnsolvableCardProps { sheet }: &UnsolvableCardProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <Card class="unsolvable" label={text!("draft-why-unsolvable")}>
            if let (Some(remedy), Ok(puzzle)) = (sheet.remedy(), sheet.puzzle()) {
                <p class="label">{ remedy_words(&remedy, sheet).0 }</p>
                <div class="answers">
                    <button class="primary" onclick={dispatch.on(Action::Mend)}>{ remedy_words(&remedy, sheet).1 }</button>
                    <button onclick={dispatch.on(DraftAction::Correct)}>{ text!("follow-correct") }</button>
                </div>
                <details>
                    <summary>{ text!("draft-why-unsolvable") }</summary>
                    <p>{ unsolvable_reason(&puzzle) }{ " " }{ parity_count(&puzzle) }</p>
                </details>
            }
        </Card>
    }
}
