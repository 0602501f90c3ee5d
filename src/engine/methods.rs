//! The textbook searches and their heuristics, by name.

use serde::{Deserialize, Serialize};

/// An estimate of the moves that a position still needs. None is ever too high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Heuristic {
    /// The number of tiles that are not at home.
    Misplaced,
    /// The sum of the tiles' distances from home.
    #[default]
    Manhattan,
    /// The same, and two more for each tile that must leave its home row or column to let another pass.
    LinearConflict,
    /// Pattern databases.
    Tables,
}

impl Heuristic {
    /// From the weakest to the strongest.
    pub(crate) const ALL: [Self; 4] = [Self::Misplaced, Self::Manhattan, Self::LinearConflict, Self::Tables];

    /// Its name, such as `linear-conflict`.
    pub fn name(self) -> &'static str {
        ["misplaced", "manhattan", "linear-conflict", "tables"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Method {
    BreadthFirst,
    DepthFirst,
    /// The textbook's, which holds only its branch.
    IterativeDeepening,
    /// The same with a closed table.
    Deepening,
    Greedy(Heuristic),
    WeightedAStar(Heuristic),
    AStar(Heuristic),
    Ida(Heuristic),
}

impl Method {
    pub const BLIND: [Self; 4] =
        [Self::BreadthFirst, Self::DepthFirst, Self::IterativeDeepening, Self::Deepening];

    pub const INFORMED: [fn(Heuristic) -> Self; 4] =
        [Self::Greedy, Self::WeightedAStar, Self::AStar, Self::Ida];

    /// Each search with each heuristic.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::BLIND
            .into_iter()
            .chain(Self::INFORMED.into_iter().flat_map(|search| Heuristic::ALL.map(search)))
    }

    /// Whether its name stands by itself, with no heuristic after a colon.
    pub fn is_basic(self) -> bool {
        !self.name().contains(':')
    }

    /// As `--method` and the race's CSV spell it.
    pub fn name(self) -> &'static str {
        self.full_name().trim_end_matches(":manhattan")
    }

    /// The same, with even the usual heuristic named.
    pub fn full_name(self) -> &'static str {
        macro_rules! by_heuristic {
            ($search:literal, $heuristic:ident) => {
                [
                    concat!($search, ":misplaced"),
                    concat!($search, ":manhattan"),
                    concat!($search, ":linear-conflict"),
                    concat!($search, ":tables"),
                ][$heuristic as usize]
            };
        }
        match self {
            Self::BreadthFirst => "breadth-first",
            Self::DepthFirst => "depth-first",
            Self::IterativeDeepening => "iterative-deepening",
            Self::Deepening => "deepening",
            Self::Greedy(heuristic) => by_heuristic!("greedy", heuristic),
            Self::WeightedAStar(heuristic) => by_heuristic!("weighted-a-star", heuristic),
            Self::AStar(heuristic) => by_heuristic!("a-star", heuristic),
            Self::Ida(heuristic) => {
                ["ida-misplaced", "ida-manhattan", "ida-linear-conflict", "ida-tables"][heuristic as usize]
            }
        }
    }

    pub fn heuristic(self) -> Option<Heuristic> {
        match self {
            Self::Greedy(heuristic)
            | Self::WeightedAStar(heuristic)
            | Self::AStar(heuristic)
            | Self::Ida(heuristic) => Some(heuristic),
            _ => None,
        }
    }

    /// Whether it keeps every position that it meets.
    pub fn has_closed_table(self) -> bool {
        !matches!(self, Self::IterativeDeepening | Self::Ida(_))
    }

    /// Whether its route is always a shortest one.
    pub fn is_optimal(self) -> bool {
        !matches!(self, Self::DepthFirst | Self::Greedy(_) | Self::WeightedAStar(_))
    }
}
