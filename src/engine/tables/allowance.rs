//! What getting tables may cost a request.

use crate::engine::host::Host;

/// Tables are worth starting on if building them costs no more nodes than this for each second allowed.
const NODES_A_SECOND: f64 = 6e6;

/// Most machines are this many times faster than that.
const SAFETY_MARGIN: f64 = 2.0;

#[derive(Clone, Copy)]
pub(in crate::engine) struct Allowance {
    /// On the host's clock. Work on the tables stops then, and a later request can take it up.
    until: f64,
    /// Tables that cost more to build are taken only if they are saved.
    pub most_nodes: f64,
    /// Larger tables are taken only if they are in memory.
    pub most_bytes: usize,
    /// A search of more nodes would not end within the request's time limit.
    pub nodes_in_reach: f64,
    /// How much the time of building counts beside that of searching.
    pub weight_of_building: f64,
}

impl Allowance {
    pub const UNLIMITED: Self = Self {
        until: f64::INFINITY,
        most_nodes: f64::INFINITY,
        most_bytes: usize::MAX,
        nodes_in_reach: f64::INFINITY,
        weight_of_building: 1.0,
    };

    pub fn of_seconds(seconds: f64, host: &impl Host) -> Self {
        Self { until: host.now() + seconds, most_nodes: seconds * NODES_A_SECOND, ..Self::UNLIMITED }
    }

    /// Also starts on tables that are unlikely to be finished in time.
    pub fn building_anything(self) -> Self {
        Self { most_nodes: f64::INFINITY, ..self }
    }

    pub fn building_nothing(self) -> Self {
        Self { most_nodes: 0.0, ..self }
    }

    /// For someone who has asked for the largest tables, and so would rather wait for them than for a search.
    pub fn building_gladly(self) -> Self {
        Self { weight_of_building: 0.0, ..self }
    }

    pub fn for_search_of(self, seconds: f64) -> Self {
        Self { nodes_in_reach: seconds * NODES_A_SECOND * SAFETY_MARGIN, ..self }
    }

    pub fn within_bytes(self, most_bytes: usize) -> Self {
        Self { most_bytes, ..self }
    }

    pub fn seconds_left(self, host: &impl Host) -> f64 {
        if self.until.is_finite() { self.until - host.now() } else { f64::INFINITY }
    }
}
