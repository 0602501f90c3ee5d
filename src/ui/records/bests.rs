//! The list of personal bests.

use yew::prelude::*;

use crate::game::records::{Best, Bests};
use crate::game::saved::SavedAction;
use crate::puzzle::Metric;
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::DeleteButton;
use crate::words::numbers::exact_clock;
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct BestListProps {
    pub bests: Bests,
}

#[component]
pub(super) fn BestList(props: &BestListProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="bests" role="group" aria-label={text!("records-bests")}>
            <p class="label">{ text!("records-bests") }</p>
            for &best in props.bests.all() {
                <div class="deletable" key={size(best)}>
                    <p>{ describe(best) }</p>
                    <DeleteButton
                        label={text!("records-remove", size = size(best))}
                        ondelete={dispatch.on(SavedAction::DeleteBest(best))}
                    />
                </div>
            }
            <p class="aside">{ text!("records-rule") }</p>
        </div>
    }
}

pub(super) fn describe(best: Best) -> String {
    text!(
        "records-best",
        size = size(best),
        time = exact_clock(best.milliseconds),
        moves = Metric::Moves.of(best.moves)
    )
}

fn size(best: Best) -> String {
    text!("common-size", columns = best.columns, rows = best.rows)
}
