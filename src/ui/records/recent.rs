//! The list of recent results.

use yew::prelude::*;

use crate::browser::clock::local_time;
use crate::game::records::GameResult;
use crate::game::saved::SavedAction;
use crate::ui::dispatch::use_dispatch;
use crate::ui::saved::ROWS_PER_PAGE;
use crate::ui::widgets::DeleteButton;
use crate::ui::widgets::describe_score;
use crate::words::numbers::{date, exact_clock};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct RecentResultsProps {
    pub results: Vec<GameResult>,
}

#[component]
pub(super) fn RecentResults(props: &RecentResultsProps) -> Html {
    let (dispatch, count) = (use_dispatch(), use_state(|| ROWS_PER_PAGE));
    html! {
        <div class="bests" role="group" aria-label={text!("records-recent")}>
            <p class="label">{ text!("records-recent") }</p>
            if props.results.is_empty() {
                <p class="aside">{ text!("records-none") }</p>
            }
            <>
                for result in props.results.iter().take(*count) {
                    <div class="deletable" key={result.game.0}>
                        <p>{ describe(result) }<small>{ local_time(result.finished_at) }</small></p>
                        <DeleteButton
                            label={text!("saved-delete", game = describe(result))}
                            ondelete={dispatch.on(SavedAction::DeleteResult(result.game))}
                        />
                    </div>
                }
            </>
            if props.results.len() > *count {
                <button onclick={move |_| count.set(*count + ROWS_PER_PAGE)}>{ text!("saved-more") }</button>
            }
        </div>
    }
}

fn describe(result: &GameResult) -> String {
    let puzzle = match result.daily_date {
        Some(day) => text!("shuffle-daily-of", date = date(day)),
        None => text!("common-size", columns = result.columns, rows = result.rows),
    };
    let score = match result.rated_milliseconds {
        Some(time) => text!(
            "records-timed-score",
            moves = result.metric.of(result.score.steps),
            time = exact_clock(time)
        ),
        None => describe_score(result.score, result.metric),
    };
    if result.helped {
        text!("records-helped-result", puzzle = puzzle, score = score)
    } else {
        text!("records-unaided-result", puzzle = puzzle, score = score)
    }
}
