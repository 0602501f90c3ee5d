//! The card at the end of a game.

use std::cmp::Ordering;

use yew::prelude::*;

use super::bests::describe;
use crate::game::Action;
use crate::game::new_game::ShuffleAction;
use crate::game::records::{Best, Score};
use crate::game::review::ReviewAction;
use crate::puzzle::Shape;
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::describe_score;
use crate::ui::widgets::{Card, Spoken, use_rules};
use crate::words::numbers::clock;
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct ResultCardProps {
    /// The time played. A game that had help has none.
    pub milliseconds: Option<u32>,
    pub is_new_best: bool,
    /// The player's bests on this size.
    pub best: Option<Best>,
    pub shape: Shape,
    /// The player's, and the one to beat.
    pub scores: Option<(Score, Score)>,
    /// In days, after a daily puzzle.
    pub streak: Option<usize>,
    pub can_review: bool,
    /// The button that shares it.
    pub children: Html,
}

#[component]
pub(super) fn ResultCard(props: &ResultCardProps) -> Html {
    let (dispatch, metric) = (use_dispatch(), use_rules().metric);
    let outcome = props.scores.map(|(own, challenge)| {
        // The moves decide, and then the time if both have one.
        let [own_time, time] = own.seconds.zip(challenge.seconds).map_or([0; 2], Into::into);
        let score = describe_score(challenge, metric);
        match (own.steps, own_time).cmp(&(challenge.steps, time)) {
            Ordering::Less => text!("records-beaten", score = score),
            Ordering::Equal => text!("records-matched", score = score),
            Ordering::Greater => text!("records-not-beaten", score = score),
        }
    });
    let bests = props.best.map(|best| text!("records-your-bests", best = describe(best)));
    html! {
        <Card class="finish" label={text!("records-result")}>
            if let Some(time) = props.milliseconds.map(clock) {
                <Spoken>
                    <h2>
                        if props.is_new_best {
                            { text!("records-new-best", time = time) }
                        } else {
                            { text!("records-solved-unaided", time = time) }
                        }
                    </h2>
                    <p>{ bests }</p>
                </Spoken>
            } else {
                <h2>{ text!("records-solved") }</h2>
            }
            if let Some(outcome) = outcome {
                <p class="label">{ outcome }</p>
            }
            if let Some(days) = props.streak {
                <p class="label">{ text!("records-streak", days = days) }</p>
            }
            <div class="setting-buttons">
                <button class="primary" onclick={dispatch.on(ShuffleAction::Shuffle(props.shape))}>{ text!("records-again") }</button>
                <button onclick={dispatch.on(Action::Restart)}>{ text!("records-restart") }</button>
                { props.children.clone() }
                if props.can_review {
                    <button onclick={dispatch.on(ReviewAction::ReviewGame)}>{ text!("records-review") }</button>
                }
            </div>
        </Card>
    }
}
