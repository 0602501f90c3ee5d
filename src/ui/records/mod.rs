//! The card at the end of a game, the score to beat, and the lists of results and bests.

mod bests;
mod recent;
mod result;

use bests::BestList;
use recent::RecentResults;
pub(super) use result::result;
use yew::prelude::*;

use super::levels;
use super::widgets::{Card, describe_score};
use crate::game::records::Timer;
use crate::game::{Game, Page};
use crate::words::text;

/// What is being played for: the par, the score to beat and the third star.
pub(super) fn challenge(page: &Page) -> Option<Html> {
    let game = page.game();
    if !game.is_scored() || game.play.is_solved() {
        return None;
    }
    let metric = game.play.metric();
    let title = title(game).map(|title| match game.comparison.par() {
        Some(par) => text!("records-with-par", title = title, par = metric.of(par)),
        None => title,
    });
    let score = game.challenge.map(|score| text!("records-challenge", score = describe_score(score, metric)));
    let cost = match game.timer {
        Timer { finished: true, .. } => None,
        _ if game.origin.level().is_some_and(|level| page.player().ledger.stars(level.number) == 3) => None,
        Timer { helped: true, .. } => Some(text!("records-help-has-cost")),
        _ => Some(text!("records-help-will-cost")),
    };
    Some(html! {
        <Card class="challenge" label={text!("records-challenge-title")}>
            <p class="label">{ title }</p>
            <p class="aim">{ game.origin.level().map(levels::teaching) }</p>
            <p class="label">{ score }</p>
            <p aria-live="polite">{ cost }</p>
        </Card>
    })
}

/// That of a level or a daily puzzle.
pub(super) fn title(game: &Game) -> Option<String> {
    let of_level = game.origin.level().map(|level| text!("levels-name", number = level.number));
    of_level.or_else(|| Some(text!("shuffle-daily-name", number = game.origin.daily()?.number().to_string())))
}

pub(super) fn list(page: &Page) -> Html {
    html! {
        <div class="results">
            <p>{ text!("records-streak", days = page.player().results.streak(page.today())) }</p>
            <BestList bests={page.player().bests.clone()} />
            <RecentResults results={page.player().results.recent().to_vec()} />
        </div>
    }
}
