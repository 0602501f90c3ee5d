//! The card at the end of a game, the score to beat, and the lists of results and bests.

mod bests;
mod recent;
mod result;

use bests::BestList;
use recent::RecentResults;
use result::ResultCard;
use yew::prelude::*;

use super::link;
use super::widgets::{Card, describe_score};
use crate::game::Page;
use crate::words::text;

/// A route that was only watched has no result.
pub(super) fn result(page: &Page) -> Option<Html> {
    let game = page.game();
    let (play, shape) = (&game.play, game.play.shape());
    let best = page
        .player()
        .bests
        .all()
        .iter()
        .find(|best| (best.columns, best.rows) == (shape.columns(), shape.rows()));
    let is_own = game.track().is_none() || page.player().results.of(game.id).is_some();
    (play.is_solved() && play.history().moves_made() > 0 && is_own).then(|| {
        html! {
            <ResultCard
                {shape}
                milliseconds={game.time_played()}
                is_new_best={game.timer.set_a_best}
                best={best.copied()}
                scores={page.score().zip(game.challenge)}
                streak={game.origin.daily_date().map(|_| page.player().results.streak(page.today()))}
                can_review={game.review().is_none()}
            >
                { link::button(page) }
            </ResultCard>
        }
    })
}

pub(super) fn challenge(page: &Page) -> Option<Html> {
    let score = describe_score(
        page.game().challenge.filter(|_| !page.game().play.is_solved())?,
        page.game().play.metric(),
    );
    Some(html! {
        <Card class="challenge" label={text!("records-challenge-title")}>
            <p class="label">{ text!("records-challenge", score = score) }</p>
        </Card>
    })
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
