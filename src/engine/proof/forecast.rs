//! What is left of a proof: its nodes, from samples of the search, and its time, from the pace of the latest slices.

use std::cell::RefCell;

use crate::engine::protocol::Forecast;

/// Each slice counts this much less toward the pace than the next.
const FADING: f64 = 0.95;

/// An iteration that outgrows its estimate is taken to have this share of its nodes still to come.
const SHARE_LEFT_WHEN_OVERDUE: f64 = 0.1;

#[derive(Default)]
pub(super) struct Forecaster {
    recent_nodes: f64,
    recent_seconds: f64,
    /// For some lengths, the nodes from the start of the present iteration to their proof.
    sampled: RefCell<Vec<(usize, f64)>>,
}

impl Forecaster {
    pub fn record_slice(&mut self, nodes: u64, seconds: f64) {
        self.recent_nodes = FADING * self.recent_nodes + nodes as f64;
        self.recent_seconds = FADING * self.recent_seconds + seconds;
    }

    pub fn forget_samples(&mut self) {
        self.sampled.get_mut().clear();
    }

    /// `begun` nodes of the present iteration have been searched. `sample` is called once for each length.
    pub fn nodes_left(&self, length: usize, begun: u64, sample: impl FnOnce() -> f64) -> f64 {
        let mut sampled = self.sampled.borrow_mut();
        let known = sampled.iter().find(|(other, _)| *other == length).copied();
        let (_, nodes) = known.unwrap_or_else(|| *sampled.push_mut((length, sample())));
        (nodes - begun as f64).max(SHARE_LEFT_WHEN_OVERDUE * begun as f64)
    }

    pub fn forecast(&self, nodes_done: u64, nodes_left: f64) -> Forecast {
        let done = nodes_done as f64;
        Forecast {
            seconds: (nodes_left * self.recent_seconds / self.recent_nodes).min(f64::MAX),
            done: (done / (done + nodes_left)) as f32,
        }
    }
}
