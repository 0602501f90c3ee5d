//! How the puzzle's own types read inside a sentence.

use std::fmt;

use fluent_bundle::FluentValue;

use super::text;
use crate::puzzle::{Length, Metric, Move, Shape};

impl From<Move> for FluentValue<'_> {
    fn from(direction: Move) -> Self {
        Self::from(match direction {
            Move::Up => text!("common-up"),
            Move::Left => text!("common-left"),
            Move::Right => text!("common-right"),
            Move::Down => text!("common-down"),
        })
    }
}

/// As it is typed: `4x4`.
impl From<Shape> for FluentValue<'_> {
    fn from(shape: Shape) -> Self {
        shape.to_string().into()
    }
}

/// As in `19 moves` and `1 push`.
impl fmt::Display for Length {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self.metric {
            Metric::Moves => text!("common-moves", moves = self.count),
            Metric::Pushes => text!("common-pushes", pushes = self.count),
        })
    }
}

impl From<Length> for FluentValue<'_> {
    fn from(length: Length) -> Self {
        length.to_string().into()
    }
}

/// A message chooses its word for a step by this: `moves` or `pushes`.
impl From<Metric> for FluentValue<'_> {
    fn from(metric: Metric) -> Self {
        if metric == Metric::Moves { "moves" } else { "pushes" }.into()
    }
}
