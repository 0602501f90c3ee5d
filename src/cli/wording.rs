//! Phrases and columns that several commands use.

use std::time::Duration;

use indicatif::HumanDuration;
use serde::Serialize;
use slidestar::{Metric, Puzzle};

use super::output::as_cell;

pub(super) const NEEDS_ORDINARY_RULES: &str =
    "the textbook methods and --count-optimal need distinct tiles, a goal without ?, and --metric moves";

/// The rules as columns of CSV, which are empty beside a board that could not be read.
#[derive(Serialize)]
pub(super) struct RulesCsv {
    goal: Option<String>,
    metric: Option<Metric>,
    parked: Option<String>,
}

impl RulesCsv {
    pub fn of(puzzle: Option<&Puzzle>) -> Self {
        Self {
            goal: puzzle.map(|puzzle| as_cell(&puzzle.goal_text())),
            metric: puzzle.map(Puzzle::metric),
            parked: puzzle.and_then(Puzzle::parked).map(as_cell),
        }
    }
}

/// What a metric counts.
pub(super) fn unit(metric: Metric) -> &'static str {
    if metric == Metric::Pushes { "push" } else { "move" }
}

/// As in `1 push` and `2 pushes`.
pub(super) fn counted_steps(count: usize, metric: Metric) -> String {
    match metric {
        Metric::Pushes if count != 1 => format!("{count} pushes"),
        _ => counted(count as u64, unit(metric)),
    }
}

/// As in `1 move` and `2 moves`.
pub(super) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// How long a proof would take, as a clause. It is empty if that is short or unknown.
pub(super) fn forecast(seconds: Option<f64>) -> String {
    const CENTURY: f64 = 3.2e9;
    match seconds.unwrap_or(0.0) {
        ..60.0 => String::new(),
        seconds @ ..CENTURY => {
            format!("; a proof would take about {}", HumanDuration(Duration::from_secs_f64(seconds)))
        }
        _ => "; a proof would take centuries".to_owned(),
    }
}
