//! The card at the end of a game.

use std::cmp::Ordering;

use yew::prelude::*;

use super::bests::describe;
use crate::game::new_game::ShuffleAction;
use crate::game::review::{Replay, ReviewAction};
use crate::game::{Action, Page};
use crate::ui::dispatch::Dispatch;
use crate::ui::link;
use crate::ui::widgets::{Card, Spoken, describe_score, stars_view};
use crate::words::numbers::exact_clock;
use crate::words::text;

/// A longer game gets no mark for each of its moves.
const MOST_MARKS: usize = 300;

/// A route that was only watched has a card where stars were at stake.
pub(in crate::ui) fn result(page: &Page, dispatch: &Dispatch) -> Option<Html> {
    let (game, play) = (page.game(), &page.game().play);
    let is_own = game.track().is_none() || page.player().results.of(game.id).is_some();
    if !play.is_solved() || play.history().moves_made() == 0 || !is_own && !game.is_scored() {
        return None;
    }
    let stars = page.stars();
    let headline = match (game.time_played().map(exact_clock), stars) {
        (Some(time), _) if game.timer.set_a_best => text!("records-new-best", time = time),
        (Some(time), _) => text!("records-solved-unaided", time = time),
        (_, Some(3)) => text!("records-perfect"),
        _ if play.rules().has_one_goal() => text!("records-solved"),
        _ => text!("records-reached"),
    };
    let (label, next) = match page.next_level().filter(|_| game.origin.is_common()) {
        Some(level) => (text!("levels-next"), ShuffleAction::Level(level.number)),
        None => (text!("records-again"), ShuffleAction::Shuffle(play.shape())),
    };
    let lines = lines(page, stars).into_iter().map(|line| html! { <p>{ line }</p> });
    Some(html! {
        <Card class="finish" label={text!("records-result")}>
            <Spoken>
                <div class="finish-head" data-stars={stars.map(|stars| stars.to_string())}>
                    { stars_view(stars) }
                    <span class="unseen">{ stars.map(|stars| text!("records-stars", stars = stars)) }</span>
                    <h2>{ headline }</h2>
                </div>
            </Spoken>
            <div class="setting-buttons">
                <button class="primary" onclick={dispatch.on(next)}>{ label }</button>
                <button onclick={dispatch.on(Action::Restart)}>{ text!("records-restart") }</button>
                { link::button(page) }
            </div>
            <div>{ for lines }</div>
            { game.judged_moves().map(detours) }
            if game.review().is_none() && is_own {
                <button onclick={dispatch.on(ReviewAction::ReviewGame)}>{ text!("records-review") }</button>
                if game.origin.is_common() && stars < Some(3) && !page.player().ledger.is_seen(game.key) {
                    <p>{ text!("records-review-will-cost") }</p>
                }
            }
        </Card>
    })
}

/// How the game stands beside the par, the score to beat and the player's other games.
fn lines(page: &Page, stars: Option<usize>) -> Vec<String> {
    let (game, player) = (page.game(), page.player());
    let (shape, metric) = (game.play.shape(), game.play.metric());
    let mut lines = Vec::new();
    lines.extend(match (stars, game.comparison.par()) {
        (Some(0), _) if !game.timer.finished => Some(text!("records-not-by-hand")),
        (Some(1 | 2), None) => Some(text!("records-unproven")),
        (Some(1), Some(par)) => Some(text!("records-for-two", moves = metric.of(3 * par / 2))),
        (Some(2), _) if game.timer.helped => Some(text!("records-help-has-cost")),
        (Some(2), Some(par)) => Some(text!("records-for-three", moves = metric.of(par))),
        _ => None,
    });
    if let Some((own, challenge)) = page.score().zip(game.challenge) {
        let score = describe_score(challenge, metric);
        lines.push(match own.compare(challenge) {
            Ordering::Less => text!("records-beaten", score = score),
            Ordering::Equal => text!("records-matched", score = score),
            Ordering::Greater => text!("records-not-beaten", score = score),
        });
    }
    if game.origin.daily().is_some() {
        lines.push(text!("records-streak", days = player.results.streak(page.today())));
    } else if game.origin.is_rated() && game.time_played().is_some() {
        let best = player
            .bests
            .all()
            .iter()
            .find(|best| (best.columns, best.rows) == (shape.columns(), shape.rows()));
        lines.extend(best.map(|&best| text!("records-your-bests", best = describe(best))));
        lines.extend(
            player
                .results
                .average_of_five(shape)
                .map(|time| text!("records-average", time = exact_clock(time))),
        );
    }
    lines
}

fn detours(replay: &Replay) -> Html {
    let steps = replay.steps.slides().len();
    let mark =
        |index| html! { <i class={classes!((replay.is_detour(index) == Some(true)).then_some("astray"))} /> };
    html! {
        <>
            if steps <= MOST_MARKS {
                <div class="trail">{ for (0..steps).map(mark) }</div>
            }
            <p>{ text!("records-detours", detours = replay.detours().len()) }</p>
        </>
    }
}
