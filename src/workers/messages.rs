//! What the page and the solver's worker say to each other.

use serde::{Deserialize, Serialize};

use crate::engine::{Event, Request, Response};

pub(crate) type JobId = u32;

#[derive(Serialize, Deserialize)]
pub(crate) enum ToWorker {
    Start(JobId, Request),
    Pause(JobId),
    /// Work on, within the request's time limit.
    Resume(JobId),
    /// Work on to a proof.
    KeepGoing(JobId),
    Cancel(JobId),
    Ping,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum FromWorker {
    /// Sent once the worker can listen, and in answer to each `Ping`.
    Alive,
    Event(JobId, Event),
    Done(JobId, Response),
}
