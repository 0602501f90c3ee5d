//! A record of what a search with a closed table does, for someone who steps through it.

use serde::{Deserialize, Serialize};

use super::{Classic, Closed, Estimator, Id, Strategy};
use crate::puzzle::Move;

/// Positions are numbered in the order in which they were first met, from 0 for the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Expansions {
    pub start_estimate: usize,
    pub list: Vec<Expansion>,
    /// The goal's number, if the search ends after the last of the list.
    pub goal: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Expansion {
    pub position: Id,
    pub children: Vec<Generated>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Generated {
    pub position: Id,
    pub last_move: Move,
    pub h: usize,
    /// It is new, or this way to it is shorter than any before.
    pub is_gain: bool,
}

impl<S: Strategy> Classic<S> {
    /// Runs the search to its goal, or for `most` expansions.
    pub fn expansions(mut self, most: usize, mut estimator: Estimator) -> Expansions {
        let start_estimate = self.closed.estimate(Closed::START, &mut estimator);
        let (mut list, mut goal) =
            (Vec::new(), Some(Closed::START).filter(|&start| self.closed.is_goal(start)));
        while goal.is_none()
            && list.len() < most
            && let Ok(found) = self.strategy.advance(&mut self.closed)
        {
            goal = found;
            let Some((position, children)) = self.closed.latest.take() else { continue };
            let children = Move::ALL.into_iter().zip(children).filter_map(|(last_move, child)| {
                let (position, is_gain) = (child?.id, child?.is_gain);
                Some(Generated {
                    position,
                    last_move,
                    h: self.closed.estimate(position, &mut estimator),
                    is_gain,
                })
            });
            list.push(Expansion { position, children: children.collect() });
        }
        Expansions { start_estimate, list, goal }
    }
}
