//! Work that the page wants from the engine.
//!
//! Nothing starts or stops a job. Each feature says which job its state calls for, and the worker is kept
//! in step with that list. So a job ends when the state that wanted it is gone, and its late replies are dropped.

use crate::engine::study::Method;
use crate::engine::{Event, Options, Request, Response, Solution};
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Job {
    pub purpose: Purpose,
    pub request: Request,
    pub pace: Pace,
}

/// Which feature a job's replies go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Having the pattern databases ready before the first Solve.
    Tables,
    /// The route that the player asked for. The number tells one press of Solve from the next.
    Route(u32),
    /// The same, from a further worker.
    Assist(u32),
    /// A shorter route from where the player has paused.
    Shortcut,
    /// The distance from the start, to set beside a finished game.
    Shortest,
    Hint,
    /// The distance before the player's last move.
    Coach,
    Review,
    /// A shuffle whose distance has to be proven.
    Shuffle,
    Laboratory(Topic),
}

/// What a question of the laboratory is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Route,
    Iterations,
    Estimates,
    Steps,
    Race(Method),
    /// With the board's place in the set.
    RaceSet(usize, Method),
    Routes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Working, within the request's time limit.
    Timed,
    /// Suspended, with all that it has learnt.
    Paused,
    /// Working on to a proof, with whatever tables that takes.
    Unlimited,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    Progress(Event),
    Done(Response),
}

impl Job {
    pub fn new(purpose: Purpose, request: Request) -> Self {
        Self { purpose, request, pace: Pace::Timed }
    }

    pub fn solve(purpose: Purpose, puzzle: Puzzle, options: Options) -> Self {
        Self::new(purpose, Request::Solve { puzzle, options })
    }

    /// A job stays the same job when its pace changes.
    pub fn is_same_work(&self, other: &Self) -> bool {
        self.purpose == other.purpose && self.request == other.request
    }
}

impl Reply {
    /// The best route that a search has found so far.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Progress(Event::Improved(solution)) => Some(solution),
            _ => self.last_solution(),
        }
    }

    /// The route that a search has at its proof or its time limit.
    pub fn last_solution(&self) -> Option<&Solution> {
        match self {
            Self::Progress(Event::OutOfTime(solution)) | Self::Done(Response::Solved(solution)) => {
                Some(solution)
            }
            _ => None,
        }
    }
}
