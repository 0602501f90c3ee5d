//! A score in words.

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
