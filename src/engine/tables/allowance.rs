//! What getting tables may cost a request.

use crate::engine::host::Host;

/// Tables are worth starting on if building them costs no more nodes than this for each second allowed.
const NODES_A_SECOND: f64 = 6e6;

#[derive(Clone, Copy)]
pub(in crate::engine) struct Allowance {
    /// On the host's clock. Work on the tables stops then, and a later request can take it up.
    until: f64,
    /// Tables that cost more to build are taken only if they are saved.
    pub most_nodes: f64,
    /// Larger tables are taken only if they are in memory.
    pub most_bytes: usize,
}

impl Allowance {
    pub const UNLIMITED: Self =
        Self { until: f64::INFINITY, most_nodes: f64::INFINITY, most_bytes: usize::MAX };

    pub fn of_seconds(seconds: f64, host: &impl Host) -> Self {
        Self { until: host.now() + seconds, most_nodes: seconds * NODES_A_SECOND, ..Self::UNLIMITED }
    }

    /// Also starts on tables that are unlikely to be finished in time.
    pub fn building_anything(self) -> Self {
        Self { most_nodes: f64::INFINITY, ..self }
    }

    pub fn within_bytes(self, most_bytes: usize) -> Self {
        Self { most_bytes, ..self }
    }

    pub fn seconds_left(self, host: &impl Host) -> f64 {
        if self.until.is_finite() { self.until - host.now() } else { f64::INFINITY }
    }
}
