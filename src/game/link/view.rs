//! What an address asks the laboratory to show.

use serde::{Deserialize, Serialize};

use crate::engine::Heuristic;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Section {
    #[default]
    Steps,
    Iterations,
    Estimate,
    Race,
    Routes,
}

impl Section {
    pub const ALL: [Self; 5] = [Self::Steps, Self::Iterations, Self::Estimate, Self::Race, Self::Routes];

    /// Its value in a link.
    pub fn name(self) -> &'static str {
        ["steps", "iterations", "estimate", "race", "routes"][self as usize]
    }
}

/// The searches that can be stepped through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Search {
    BreadthFirst,
    AStar,
    #[default]
    Ida,
}

impl Search {
    pub const ALL: [Self; 3] = [Self::BreadthFirst, Self::AStar, Self::Ida];

    /// Its value in a link.
    pub fn name(self) -> &'static str {
        ["breadth-first", "a-star", "ida-star"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct View {
    pub section: Section,
    pub search: Search,
    /// Unless one is chosen, the board's size decides.
    pub heuristic: Option<Heuristic>,
}

impl View {
    /// Its fields of an address.
    pub fn fields(self) -> String {
        let estimate =
            self.heuristic.map_or(String::new(), |heuristic| format!("&estimate={}", heuristic.name()));
        format!("explore={}&search={}{estimate}", self.section.name(), self.search.name())
    }
}
