//! One request in, a stream of events out.

mod host;
mod protocol;

pub(crate) use host::{Flow, Host};
pub(crate) use protocol::*;

/// Owns the tables, and serves any number of requests, also at the same time.
#[derive(Default)]
pub(crate) struct Engine {}

impl Engine {
    /// Serves one request to its end, or until the host stops it.
    pub async fn run(&self, _request: Request, _host: &impl Host) {}
}
