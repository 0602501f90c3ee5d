//! What the engine needs from the program around it.
//!
//! The engine is `async` so that long work reads as straight-line code, and can still stop between
//! any two slices: the worker lets its messages in there, and the command line just goes on.

use super::Event;

/// The host's answer between two slices of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Continue,
    /// End the request. Tables, even half-built ones, are kept.
    Stop,
}

pub(crate) trait Host {
    /// Seconds since any fixed moment.
    fn now(&self) -> f64;

    fn emit(&self, event: Event);

    /// Called about every ten milliseconds of work.
    async fn breathe(&self) -> Flow;
}
