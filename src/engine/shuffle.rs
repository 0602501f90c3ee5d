//! Boards at a proven distance from the goal.
//!
//! A seed must give the same board in every release. So the draws depend on true distances alone, never
//! on the tables or on which of several shortest routes a search happens to find.

use super::difficulty::{Difficulty, DistanceError, LISTED_CELLS};
use super::host::{Host, Stopped};
use super::limits::ALWAYS_PROVEN_CELLS;
use super::protocol::TablePolicy;
use super::session::Session;
use super::solve::{Errand, Resources};
use crate::puzzle::{Board, Move, Puzzle, Random};

/// After this many walks in a row have got no further from the goal, the board is taken for a local
/// maximum, and a nearer one is accepted.
const MOST_SETBACKS: usize = 6;

/// One seed's sequence of boards.
pub(crate) struct Shuffler {
    goal: Board,
    distance: Option<usize>,
    /// Every board at that distance, if the shape is small enough to list them.
    listed: Option<Vec<Board>>,
    random: Random,
}

impl Shuffler {
    pub fn new(goal: Board, difficulty: Difficulty, seed: u64) -> Result<Self, DistanceError> {
        let distance = difficulty.distance(&goal)?;
        let listed =
            distance.filter(|_| goal.shape().cells() <= LISTED_CELLS).map(|moves| all_at(&goal, moves));
        Ok(Self { goal, distance, listed, random: Random::new(seed) })
    }

    /// The length of each board's shortest route, or `None` if it is left to chance.
    pub fn distance(&self) -> Option<usize> {
        self.distance
    }

    pub(super) async fn next_board(
        &mut self,
        resources: Resources<'_>,
        session: &Session<'_, impl Host>,
    ) -> Result<Board, Stopped> {
        match (&self.listed, self.distance) {
            (Some(boards), _) => Ok(boards[self.random.below(boards.len())].clone()),
            (None, Some(distance)) => {
                walk_to_distance(resources, &self.goal, distance, &mut self.random, session).await
            }
            (None, None) => Ok(self.random.board(&self.goal)),
        }
    }
}

/// Every position at that distance, in the order of their cells.
fn all_at(goal: &Board, distance: usize) -> Vec<Board> {
    let in_order =
        |board: &Board| board.cells().iter().fold(0, |key, &tile| key * LISTED_CELLS + usize::from(tile));
    let (mut nearer, mut level) = (Vec::new(), vec![goal.clone()]);
    for _ in 0..distance {
        let mut next: Vec<_> =
            level.iter().flat_map(|board| Move::ALL.map(|step| board.after(step))).flatten().collect();
        next.sort_by_cached_key(in_order);
        next.dedup();
        next.retain(|board| nearer.binary_search_by_key(&in_order(board), in_order).is_err());
        nearer = std::mem::replace(&mut level, next);
    }
    level
}

/// Takes random walks until the board is at that distance. Each has as many moves as are still missing,
/// so it cannot overshoot, and an exact search then measures how far it got.
async fn walk_to_distance(
    resources: Resources<'_>,
    goal: &Board,
    distance: usize,
    random: &mut Random,
    session: &Session<'_, impl Host>,
) -> Result<Board, Stopped> {
    let (mut reached, mut reached_distance, mut setbacks) = (Puzzle::solved(goal.clone()), 0, 0);
    let tables =
        if goal.shape().cells() > ALWAYS_PROVEN_CELLS { TablePolicy::Small } else { TablePolicy::Auto };
    while reached_distance < distance {
        // A short walk cannot get away from a local maximum, so there it is made longer.
        let is_stuck = setbacks == MOST_SETBACKS;
        let candidate = random.walk(&reached, distance - reached_distance + if is_stuck { 8 } else { 0 });
        let errand = Errand::Solve { time_limit: None };
        let measured = resources.solve(&candidate, errand, tables, &session.subsearch()).await?.length();
        if measured <= distance && (measured > reached_distance || is_stuck) {
            reached = candidate;
            reached_distance = measured;
            setbacks = 0;
        } else {
            setbacks = MOST_SETBACKS.min(setbacks + 1);
        }
        session.yield_now().await?;
    }
    Ok(reached.start().clone())
}
