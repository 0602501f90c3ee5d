//! The line under the board: the verdict, the timer and the count of moves.

use yew::prelude::*;

use super::verdict::Wording;
use crate::game::play::Slide;
use crate::game::{Page, Verdict};
use crate::puzzle::{Length, Metric};
use crate::ui::widgets::use_rules;
use crate::words::numbers::{clock, exact_clock};
use crate::words::text;

pub(super) fn view(page: &Page) -> Html {
    let play = &page.game().play;
    // Playback is faster than speech, so it is announced only where it stops.
    let last_slide = play.history().last_slide().filter(|_| !page.is_playing());
    html! {
        <div class="status-line">
            { verdict(page) }
            <p class="clock">{ page.game().time_played().map(if page.game().timer.finished { exact_clock } else { clock }) }</p>
            <MoveCount made={play.steps_made()} is_hidden={play.is_solved()} {last_slide} />
        </div>
    }
}

pub(super) fn verdict(page: &Page) -> Html {
    html! { <VerdictLine verdict={page.verdict()} /> }
}

#[derive(PartialEq, Properties)]
struct VerdictLineProps {
    verdict: Verdict,
}

#[component]
fn VerdictLine(props: &VerdictLineProps) -> Html {
    let rules = use_rules();
    let Wording { tone, headline, remark, is_proven } = Wording::of(&props.verdict, &rules);
    html! {
        <p class="verdict" role="status" data-tone={tone}>
            <strong>{ headline }</strong>
            if let Some(remark) = remark {
                <span class="unseen">{ " · " }</span>
                <span class={classes!("remark", is_proven.then_some("proven"))}>{ remark }</span>
            }
        </p>
    }
}

#[derive(PartialEq, Properties)]
struct MoveCountProps {
    made: Length,
    is_hidden: bool,
    /// The move to announce.
    last_slide: Option<Slide>,
}

#[component]
fn MoveCount(&MoveCountProps { made, is_hidden, last_slide }: &MoveCountProps) -> Html {
    let rules = use_rules();
    let unit = if made.metric == Metric::Moves { text!("page-move-count") } else { text!("page-push-count") };
    let announcement = last_slide.map(|slide| {
        text!(
            "page-last-move",
            number = made.count,
            unit = made.metric,
            tile = rules.label(slide.tile),
            direction = slide.direction
        )
    });
    html! {
        <>
            <p class="count" hidden={is_hidden}>{ unit }{ " " }<b>{ made.count }</b></p>
            <p class="unseen" aria-live="polite">{ announcement }</p>
        </>
    }
}
