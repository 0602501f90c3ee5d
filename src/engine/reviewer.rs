//! Reviewing someone's moves, with a search only where the bounds so far leave a doubt.

use super::host::{Host, Stopped};
use super::plan::{Plan, quick_lower_bound, time_limit_for};
use super::protocol::{Event, Options, TablePolicy};
use super::review::{Extent, Review};
use super::session::Session;
use super::solve::{Errand, Resources};
use crate::puzzle::{Move, Puzzle, Step};

/// Of a time limit that must do for every position, the start gets this share.
const SHARE_OF_START: f64 = 0.25;

/// A search shorter than this finds nothing that its neighbours have not.
const LEAST_SECONDS: f64 = 0.02;

pub(super) struct Reviewer<'a> {
    pub resources: Resources<'a>,
    pub extent: Extent,
    pub options: &'a Options,
}

impl Reviewer<'_> {
    /// The puzzle must be solvable. An illegal move ends the moves.
    pub async fn review(
        &self,
        puzzle: &Puzzle,
        moves: &[Move],
        session: &Session<'_, impl Host>,
    ) -> Result<Review, Stopped> {
        let &Self { resources, extent, options: &Options { tables, time_limit } } = self;
        let limit = time_limit_for(puzzle, time_limit);
        if tables == TablePolicy::Large {
            // They are ready before the clock starts.
            resources.table_manager.prepare(&Plan::new(puzzle).basis, tables, session).await?;
        }
        let deadline = session.host.now() + limit.unwrap_or(f64::INFINITY);
        let solve =
            async |from: &Puzzle, errand| resources.solve(from, errand, tables, &session.subsearch()).await;
        let within = |seconds: f64| Errand::Solve { time_limit: limit.map(|_| seconds) };
        let share = if extent == Extent::EveryStep { SHARE_OF_START } else { 1.0 };
        let first_errand = within(limit.unwrap_or(0.0) * share);
        // Someone who is watching gets the bounds of a quick search at once.
        let is_hurried = session.shows_unproven_routes();
        let start = solve(puzzle, if is_hurried { Errand::Hint } else { first_errand }).await?;

        let legal = &moves[..puzzle.along(moves).count() - 1];
        let steps: Vec<_> = puzzle.metric().steps(legal).collect();
        let lower_bounds = positions(puzzle, &steps).map(|position| quick_lower_bound(&position));
        let mut review = Review::new(steps.clone(), lower_bounds, &start);
        session.emit(Event::Reviewing(review.clone()));
        for (place, position) in positions(puzzle, &steps).enumerate().skip(usize::from(!is_hurried)) {
            let seconds_left = deadline - session.host.now();
            let is_settled = extent == Extent::FirstDetour
                && (place > 0 && !review.distances[place - 1].is_proven()
                    || place > 1 && review.is_detour(place - 2) != Some(false));
            if is_settled || seconds_left <= 0.0 {
                break;
            }
            if !review.distances[place].is_proven() {
                let sharing = if extent == Extent::EveryStep { review.distances.len() - place } else { 1 };
                let errand = if place == 0 {
                    first_errand
                } else {
                    within((seconds_left / sharing as f64).max(LEAST_SECONDS))
                };
                review.learn(place, &solve(&position, errand).await?);
                session.report_and_yield(std::iter::once_with(|| Event::Reviewing(review.clone()))).await?;
            }
        }
        Ok(review)
    }
}

/// The puzzle, and what is left of it after each of some legal steps.
fn positions<'a>(puzzle: &Puzzle, steps: &'a [Step]) -> impl Iterator<Item = Puzzle> + use<'a> {
    let mut steps = steps.iter();
    std::iter::successors(Some(puzzle.clone()), move |position| {
        steps.next()?.moves().try_fold(position.clone(), |position, direction| position.after(direction))
    })
}
