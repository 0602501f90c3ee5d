//! The search behind a hint, and behind the coach.

use super::host::{Host, Stopped};
use super::protocol::{TablePolicy, Way};
use super::session::Session;
use super::solve::{Errand, Resources};
use crate::puzzle::{Move, Puzzle};

/// The puzzle must be solvable. Where the last step can be carried on, each place where it could end is searched too.
pub(super) async fn best_way(
    resources: Resources<'_>,
    puzzle: &Puzzle,
    last_move: Option<Move>,
    tables: TablePolicy,
    session: &Session<'_, impl Host>,
) -> Result<Way, Stopped> {
    let solve = async |from: &Puzzle| resources.solve(from, Errand::Hint, tables, &session.subsearch()).await;
    let own = solve(puzzle).await?;
    let onward: Vec<_> = last_move.into_iter().cycle().take(puzzle.metric().reach() - 1).collect();
    let mut least_added = own.lower_bound;
    for (moves, end) in puzzle.along(&onward).enumerate().skip(1) {
        // Those places are all one step from here, so none is nearer to the goal by more than that.
        let least = own.lower_bound.saturating_sub(1);
        if !own.is_optimal() || own.moves.first() == last_move.as_ref() || own.moves.is_empty() {
            return Ok(Way { moves: own.moves, least_added: least });
        }
        let rest = solve(&end).await?;
        if rest.length() < own.length() {
            return Ok(Way {
                moves: puzzle.trimmed(&[&onward[..moves], &rest.moves].concat()),
                least_added: least,
            });
        }
        least_added = least_added.min(rest.lower_bound.max(least));
    }
    Ok(Way { moves: own.moves, least_added })
}
