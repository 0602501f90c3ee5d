//! The shortest route from the start of a game, to compare the player's with.

use serde::{Deserialize, Serialize};

use crate::engine::{ALWAYS_PROVEN_CELLS, Options, TablePolicy};
use crate::game::job::{Job, Purpose, Reply};
use crate::game::play::Play;

/// What is proven of the distance from the start to the goal. More knowledge compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shortest {
    AtLeast(usize),
    Exactly(usize),
}

impl Shortest {
    /// For a finish by hand. A floor earns only the stars that it proves.
    pub fn stars(self, steps: usize, is_helped: bool) -> usize {
        let (Self::AtLeast(least) | Self::Exactly(least)) = self;
        1 + usize::from(2 * steps <= 3 * least) + usize::from(steps <= least && !is_helped)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Comparison {
    pub shortest: Option<Shortest>,
    /// Whether a search from the start has been made, for this purpose or another.
    pub has_searched: bool,
}

impl Comparison {
    pub fn new(shortest: Option<Shortest>) -> Self {
        Self { shortest, has_searched: shortest.is_some() }
    }

    /// Takes in the bounds that a search from the start has found.
    pub fn learn(&mut self, least: usize, most: usize) {
        let claim = if least == most { Shortest::Exactly(least) } else { Shortest::AtLeast(least) };
        *self = Self::new(self.shortest.max(Some(claim)));
    }

    pub fn par(&self) -> Option<usize> {
        if let Some(Shortest::Exactly(par)) = self.shortest { Some(par) } else { None }
    }

    /// Whether no more is to be learnt.
    pub fn is_settled(&self, play: &Play) -> bool {
        let is_provable = play.shape().cells() <= ALWAYS_PROVEN_CELLS && play.rules().is_classic();
        if is_provable { self.par().is_some() } else { self.has_searched }
    }

    /// A game that `shows_par` wants it from the start, and any other at its finish.
    pub fn job(&self, play: &Play, shows_par: bool, tables: TablePolicy) -> Option<Job> {
        let is_finished = play.is_solved() && play.history().moves_made() > 0;
        let is_wanted = (shows_par || is_finished) && !self.is_settled(play);
        let options = Options { tables, ..Options::default() };
        is_wanted.then(|| Job::solve(Purpose::Shortest, play.puzzle().clone(), options))
    }

    pub fn hear(&mut self, reply: &Reply) {
        if let Some(solution) = reply.solution() {
            self.learn(solution.lower_bound, solution.length());
            self.has_searched = reply.last_solution().is_some();
        }
    }
}
