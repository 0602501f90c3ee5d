//! What a route's length counts.

use serde::{Deserialize, Serialize};

use super::Move;

/// What a route's length counts.
///
/// A route is always a list of single moves. The metric groups them into *steps*, each of which counts once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Metric {
    /// Each tile that slides is one step.
    #[default]
    Moves,
    /// Sliding any number of tiles along one line is one step.
    Pushes,
}

/// Some moves of the blank in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub direction: Move,
    pub length: u8,
}

/// A number of steps, with what they are. Only this is put into words, so a count cannot be given the wrong unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Length {
    pub count: usize,
    pub metric: Metric,
}

impl Metric {
    #[cfg(any(feature = "page", test))]
    pub(crate) fn of(self, count: usize) -> Length {
        Length { count, metric: self }
    }

    #[cfg(any(feature = "page", test))]
    pub(crate) fn measure(self, route: &[Move]) -> Length {
        self.of(self.length(route))
    }

    pub(crate) fn steps(self, route: &[Move]) -> impl DoubleEndedIterator<Item = Step> {
        let runs = route.chunk_by(move |a, b| self == Self::Pushes && a == b);
        runs.map(|run| Step { direction: run[0], length: run.len() as u8 })
    }

    pub(crate) fn length(self, route: &[Move]) -> usize {
        if self == Self::Moves { route.len() } else { self.steps(route).count() }
    }

    /// The most moves in a step.
    pub(crate) fn reach(self) -> usize {
        if self == Self::Moves { 1 } else { super::MAX_SIDE - 1 }
    }
}

impl From<Move> for Step {
    fn from(direction: Move) -> Self {
        Self { direction, length: 1 }
    }
}

impl Step {
    /// The step that undoes it.
    pub(crate) fn reversed(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }

    pub(crate) fn moves(self) -> impl DoubleEndedIterator<Item = Move> {
        std::iter::repeat_n(self.direction, self.length.into())
    }
}
