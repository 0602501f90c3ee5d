//! The ways to solve a board, by name.

use std::fmt;

use crate::engine::study::{self, Heuristic, USUAL_WEIGHT};

/// A way to solve a board. The default, `auto`, is the solver's own. Its text is its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    pub(super) approach: Approach,
    pub(super) weight: f64,
    /// Its name has its heuristic, even if that is the usual one.
    names_heuristic: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Approach {
    Auto,
    Textbook(study::Method),
    ByHand,
}

impl Default for Method {
    fn default() -> Self {
        Self { approach: Approach::Auto, weight: USUAL_WEIGHT, names_heuristic: false }
    }
}

impl Method {
    /// `auto`, the textbook searches, and `by-hand`.
    pub fn all() -> impl Iterator<Item = Self> {
        let textbook = study::Method::all().filter(|method| method.is_basic()).map(Approach::Textbook);
        let approaches = [Approach::Auto].into_iter().chain(textbook).chain([Approach::ByHand]);
        approaches.map(|approach| Self { approach, ..Self::default() })
    }

    /// The method of that name, such as `a-star`, or `a-star:misplaced` with another heuristic.
    pub fn named(name: &str) -> Option<Self> {
        let Some((search, heuristic)) = name.split_once(':') else {
            return Self::all().find(|method| method.name() == name);
        };
        let heuristic = Heuristic::ALL.into_iter().find(|known| known.name() == heuristic)?;
        Some(Self { names_heuristic: true, ..Self::named(search)?.with_heuristic(heuristic)? })
    }

    /// A*, weighted A* or greedy search with another heuristic than Manhattan distance. `None` for any other method: IDA*
    /// has a name for each heuristic.
    pub fn with_heuristic(self, heuristic: Heuristic) -> Option<Self> {
        let method = match self.approach {
            Approach::Textbook(study::Method::Greedy(_)) => study::Method::Greedy(heuristic),
            Approach::Textbook(study::Method::WeightedAStar(_)) => study::Method::WeightedAStar(heuristic),
            Approach::Textbook(study::Method::AStar(_)) => study::Method::AStar(heuristic),
            _ => return None,
        };
        Some(Self { approach: Approach::Textbook(method), names_heuristic: false, ..self })
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        match self.approach {
            Approach::Auto => "auto",
            Approach::Textbook(method) if self.names_heuristic => method.full_name(),
            Approach::Textbook(method) => method.name(),
            Approach::ByHand => "by-hand",
        }
    }

    /// Weighted A* with another weight than 2. `None` for any other method, or for a weight below 1.
    pub fn with_weight(self, weight: f64) -> Option<Self> {
        let is_weighted = matches!(self.approach, Approach::Textbook(study::Method::WeightedAStar(_)));
        (is_weighted && weight >= 1.0).then_some(Self { weight, ..self })
    }

    /// Whether it is one of the textbook searches, whose node counts are the same on every machine.
    pub fn is_textbook(self) -> bool {
        matches!(self.approach, Approach::Textbook(_))
    }

    /// Whether it keeps every position that it meets, and so may take up to 400 MB for each board.
    pub fn keeps_positions(self) -> bool {
        matches!(self.approach, Approach::Textbook(method) if method.has_closed_table())
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
