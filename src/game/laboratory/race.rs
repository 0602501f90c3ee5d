//! Several methods on one board, each with the same budget.

use serde::{Deserialize, Serialize};

use crate::engine::study::{Effort, Ending, Heuristic, Method, Question, Run};

/// What one method has done so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lane {
    pub method: Method,
    /// `None` while it has not ended. A route's moves are left out: that of depth-first search has thousands.
    pub ending: Option<Ending>,
    pub length: Option<usize>,
    /// The method itself has ruled out every shorter route.
    pub ruled_out: usize,
    /// Whether anything proves its route shortest, as `slidestar compare` says.
    pub is_optimal: bool,
    pub nodes: u64,
    pub expanded: Option<u64>,
    pub seconds: f64,
    pub positions: usize,
    /// With those of the pattern tables.
    pub bytes: usize,
}

impl Lane {
    fn of(method: Method, effort: Effort) -> Self {
        let length = effort.length();
        Self {
            method,
            ending: if length.is_some() { Some(Ending::Route(Vec::new())) } else { effort.ending },
            length,
            ruled_out: effort.own_bound,
            is_optimal: length == Some(effort.bound),
            nodes: effort.nodes,
            expanded: effort.expanded,
            seconds: effort.seconds,
            positions: effort.held.positions,
            bytes: effort.held.bytes + effort.table_bytes,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Race(Vec<Lane>);

impl Race {
    pub const SECONDS: u32 = 3;
    /// For each closed table.
    pub const BYTES: usize = 32_000_000;
    /// The others wait their turn, to keep a phone's budget.
    const CLOSED_TABLES_AT_ONCE: usize = 3;

    /// Those that run unless others are chosen.
    pub(super) fn usual_methods() -> Vec<Method> {
        Method::all()
            .filter(|&method| method.is_basic() || method == Method::AStar(Heuristic::Misplaced))
            .collect()
    }

    /// A method that has not begun has a lane with no nodes.
    pub fn lane(&self, method: Method) -> Lane {
        let known = self.0.iter().find(|lane| lane.method == method).cloned();
        known.unwrap_or_else(|| Lane::of(method, Effort::default()))
    }

    /// The length of the best route that any method has found.
    pub fn least_length(&self) -> Option<usize> {
        self.0.iter().filter_map(|lane| lane.length).min()
    }

    pub fn unfinished(&self, methods: &[Method]) -> impl Iterator<Item = Method> + Clone {
        methods.iter().copied().filter(|&method| self.lane(method).ending.is_none())
    }

    pub fn csv(&self, methods: &[Method]) -> String {
        let mut text = String::from("method,result,length,nodes,seconds,positions,bytes\n");
        for Lane { method, ending, length, nodes, seconds, positions, bytes, .. } in
            methods.iter().map(|&method| self.lane(method))
        {
            let result = ending.map_or("running", |ending| ending.shortfall().unwrap_or("solved"));
            let length = length.map_or(String::new(), |length| length.to_string());
            text +=
                &format!("{},{result},{length},{nodes},{seconds:.6},{positions},{bytes}\n", method.name());
        }
        text
    }

    pub(super) fn questions(&self, methods: &[Method]) -> Vec<(Method, Question)> {
        let unfinished = self.unfinished(methods);
        let with_tables = unfinished.clone().filter(|method| method.has_closed_table());
        let running = with_tables
            .take(Self::CLOSED_TABLES_AT_ONCE)
            .chain(unfinished.filter(|method| !method.has_closed_table()));
        running
            .map(|method| (method, Question::Run(Run::new(method, Self::BYTES, Some(Self::SECONDS.into())))))
            .collect()
    }

    pub(super) fn hear(&mut self, method: Method, effort: Effort) {
        self.0.retain(|lane| lane.method != method);
        self.0.push(Lane::of(method, effort));
    }
}
