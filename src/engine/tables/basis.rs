//! Which tables can serve some tasks, and how they become heuristics.

use std::sync::Arc;

use super::recipe::{Recipe, Table};
use crate::engine::searcher::{PRUNING_DEPTH_WITHOUT_TABLES, Searcher};
use crate::puzzle::{Metric, Shape};
use crate::search::heuristic::Distances;
use crate::search::pushes::{Ending, PushTables};
use crate::search::tables::{Layout, Tier};
use crate::search::{Pattern, Pruning, StateSpace, Task};

/// All that the heuristics of a search depend on. Searches with one basis share their tables.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::engine) enum Basis {
    /// Tasks in these state spaces, which have one shape, counted in moves.
    Moves(Vec<StateSpace>),
    /// The same in pushes, up to 16 cells.
    Pushes(Vec<StateSpace>),
    Pattern(Pattern),
}

impl Basis {
    pub fn of_cases(tasks: &[Task], metric: Metric) -> Self {
        let mut spaces = Vec::new();
        for task in tasks {
            if let Err(place) = spaces.binary_search(&task.space) {
                spaces.insert(place, task.space);
            }
        }
        if metric == Metric::Moves { Self::Moves(spaces) } else { Self::Pushes(spaces) }
    }

    pub(super) fn shape(&self) -> Shape {
        match self {
            Self::Moves(spaces) | Self::Pushes(spaces) => spaces[0].shape,
            Self::Pattern(pattern) => pattern.shape,
        }
    }

    /// Each table of a tier once. There are none if the basis has no such tier.
    pub(super) fn recipes(&self, tier: Tier) -> Vec<Recipe> {
        let all: Vec<_> = match (self, tier) {
            (Self::Moves(spaces), _) => {
                let layouts = spaces.iter().filter_map(|&space| Layout::new(space, tier));
                layouts.flat_map(|layout| layout.keys()).map(Recipe::Group).collect()
            }
            (Self::Pushes(spaces), Tier::Small | Tier::Large | Tier::Varied)
                if tier == Tier::Small || PushTables::has_large(self.shape()) =>
            {
                let own = spaces.iter().flat_map(|&space| [false, true].map(|axis| Ending::new(space, axis)));
                let others = Ending::all(self.shape()).filter(|_| tier == Tier::Varied);
                own.chain(others)
                    .map(|ending| Recipe::Pushes { ending, is_large: tier > Tier::Small })
                    .collect()
            }
            (Self::Pattern(pattern), Tier::Small) if Distances::suits(pattern) => {
                vec![Recipe::Distances(pattern.clone())]
            }
            _ => Vec::new(),
        };
        let is_new = |&(index, recipe): &(usize, &Recipe)| !all[..index].contains(recipe);
        all.iter().enumerate().filter(is_new).map(|(_, recipe)| recipe.clone()).collect()
    }

    /// About how many nodes a long search takes with a tier, or with no tables, for each that it takes with the small.
    pub(super) fn node_share(&self, tier: Option<Tier>) -> f64 {
        match (self, tier) {
            (_, None) => 64.0,
            (_, Some(Tier::Small)) => 1.0,
            (_, Some(Tier::Medium)) => 1.0 / 4.0,
            (Self::Pushes(_), Some(Tier::Large)) => 1.0 / 192.0,
            (Self::Pushes(_), Some(Tier::Varied)) => 1.0 / 256.0,
            (_, Some(Tier::Large)) => 1.0 / 16.0,
            (_, Some(Tier::Varied)) => 1.0 / 48.0,
            (_, Some(Tier::Vast)) => 1.0 / 64.0,
        }
    }

    /// `tables` are those of the tier's recipes, in their order. `pruning` is asked for only if moves are counted.
    pub(super) fn searchers(
        &self,
        tier: Tier,
        tables: &[Table],
        pruning: &dyn Fn() -> Arc<Pruning>,
    ) -> Vec<Searcher> {
        match (self, tables) {
            (Self::Moves(spaces), _) => {
                let group =
                    |table: &Table| if let Table::Group(table) = table { Some(table.clone()) } else { None };
                let tables: Vec<_> = tables.iter().filter_map(group).collect();
                let searcher = |&space: &StateSpace| {
                    Some(Searcher::with_tables(space, &Layout::new(space, tier)?.usual, &tables, pruning()))
                };
                spaces.iter().filter_map(searcher).collect()
            }
            (Self::Pushes(spaces), _) => {
                let pushes = |table: &Table| {
                    if let Table::Pushes(tables) = table { Some(tables.clone()) } else { None }
                };
                let tables: Vec<_> = tables.iter().filter_map(pushes).collect();
                spaces.iter().flat_map(|&space| Searcher::of_pushes(space, &tables)).collect()
            }
            (Self::Pattern(pattern), [Table::Distances(distances)]) => {
                vec![Searcher::with_distances(pattern, distances.clone())]
            }
            (Self::Pattern(_), _) => unreachable!("a pattern has one table"),
        }
    }

    /// For a basis without small tables, and for when their memory is refused.
    pub(super) fn searchers_without_tables(&self) -> Vec<Searcher> {
        match self {
            Self::Moves(spaces) => {
                let pruning = pruning(self.shape(), PRUNING_DEPTH_WITHOUT_TABLES);
                spaces.iter().map(|&space| Searcher::with_conflicts(space, pruning.clone())).collect()
            }
            Self::Pushes(spaces) => {
                let searcher = |&space| {
                    Searcher::with_crossings(&Pattern::of_space(space, Metric::Pushes)).only_in(space)
                };
                spaces.iter().map(searcher).collect()
            }
            Self::Pattern(pattern) => vec![Searcher::with_crossings(pattern)],
        }
    }
}

pub(super) fn pruning(shape: Shape, depth: usize) -> Arc<Pruning> {
    Arc::new(if shape.cells() <= 9 { Pruning::never_undo(shape) } else { Pruning::new(shape, depth) })
}
