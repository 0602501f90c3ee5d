//! What the engine needs from the program around it.
//!
//! Long work is cut into slices of a few milliseconds, and the engine yields to its host after each.
//! The engine is `async` so that such work still reads as straight-line code. The page's worker handles
//! its messages at each yield, and the command line looks for Ctrl-C.

use super::protocol::Event;

/// The host's answer between two slices of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Continue,
    /// Continue, and from now on without a time limit.
    #[cfg_attr(
        not(any(feature = "worker", test)),
        expect(dead_code, reason = "only the page has that button")
    )]
    KeepGoing,
    /// End the request. Tables, even half-built ones, are kept.
    Stop,
}

/// The host answered `Flow::Stop` before the request had its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

pub(crate) trait Host {
    /// Seconds since any fixed moment.
    fn now(&self) -> f64;

    /// Hears how the work is going.
    fn emit(&self, event: Event);

    /// Called about every ten milliseconds of work. A host pauses the request by not answering yet.
    async fn yield_now(&self) -> Flow;

    /// How many threads this request may use just now.
    fn threads(&self) -> usize {
        1
    }

    /// How many requests are running just now, and so share the beams' memory.
    fn requests(&self) -> usize {
        1
    }

    /// Whether someone can play a route before its proof, so that one is worth finding before any tables.
    fn shows_unproven_routes(&self) -> bool {
        false
    }

    /// Whether a table of that name seems to be saved.
    async fn has_table(&self, _name: &str) -> bool {
        false
    }

    /// Fills `bytes` from a saved table of just that length, and returns the checksum saved with it.
    /// The engine verifies it, so a host need not trust what it reads.
    async fn load_table(&self, _name: &str, _bytes: &mut [u8]) -> Option<u64> {
        None
    }

    /// Saved tables are a cache, so a failure is no error.
    async fn save_table(&self, _name: &str, _bytes: &[u8], _checksum: u64) {}
}
