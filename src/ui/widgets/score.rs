//! A score in words, and in stars.

use yew::prelude::*;

use crate::game::records::Score;
use crate::puzzle::Metric;
use crate::words::numbers::clock;
use crate::words::text;

pub fn describe_score(score: Score, metric: Metric) -> String {
    let moves = metric.of(score.steps);
    match score.seconds {
        Some(seconds) => {
            text!("records-timed-score", moves = moves, time = clock(seconds.saturating_mul(1000)))
        }
        None => moves.to_string(),
    }
}

/// Its room is kept while the stars are not yet known.
pub fn stars_view(stars: Option<usize>) -> Html {
    let star = |index| match stars {
        None => Html::default(),
        Some(stars) if index < stars => html! { <span>{ "★" }</span> },
        Some(_) => html! { <span class="missed">{ "☆" }</span> },
    };
    html! { <span class="stars" aria-hidden="true">{ star(0) }{ star(1) }{ star(2) }</span> }
}
