//! Sharing one iteration of IDA* among threads.
//!
//! Work is handed out in rounds of a fixed size, so the route and the node count depend on how many
//! threads each round has, but never on their timing.

use super::heuristic::Heuristic;
use super::iteration::{Iteration, Tally};
use super::threads;

/// Spare parts keep a thread busy when one of them runs out early in a round.
const PARTS_PER_THREAD: usize = 6;

/// Lets every part search for a while, and drops those that are finished.
pub(super) fn advance<H: Heuristic>(
    parts: &mut Vec<Iteration<H>>,
    budget: u64,
    threads: usize,
    search: impl Fn(&mut Iteration<H>, u64) -> Tally + Sync,
) -> Tally {
    let mut tally = Tally::default();
    if threads > 1 && cfg!(not(target_family = "wasm")) {
        while parts.len() < threads * PARTS_PER_THREAD
            && let Some(half) = split_largest(parts)
        {
            parts.push(half);
        }
        // Each thread's first part gets half of the budget, the next a quarter, and so on. So they all end together.
        let share = |place: usize| (budget >> (1 + place / threads).min(PARTS_PER_THREAD - 1)).max(1);
        for part in
            threads::map(parts.iter_mut().enumerate(), threads, |(place, part)| search(part, share(place)))
        {
            tally.add(part);
        }
    } else if let Some(part) = parts.last_mut() {
        tally = search(part, budget);
    }
    parts.retain(|part| !part.levels.is_empty());
    tally
}

/// Takes half of the waiting children nearest the start, since those head the largest subtrees.
fn split_largest<H: Heuristic>(parts: &mut [Iteration<H>]) -> Option<Iteration<H>> {
    let shallowest = |part: &Iteration<H>| {
        // The deepest level stays, or a part could give away all that it has.
        let (_, upper) = part.levels.split_last()?;
        upper.iter().position(|level| !level.waiting.is_empty())
    };
    let candidates = parts.iter_mut().filter_map(|part| Some((shallowest(part)?, part)));
    let (depth, giver) = candidates.min_by_key(|&(depth, _)| depth)?;
    let mut levels = giver.levels[..=depth].to_vec();
    let middle = levels[depth].waiting.start + levels[depth].waiting.len().div_ceil(2);
    levels[depth].waiting.end = middle;
    giver.levels[depth].waiting.start = middle;
    Some(Iteration {
        nodes: giver.nodes[..levels[depth].nodes_above].to_vec(),
        children: giver.children[..middle].to_vec(),
        levels,
        ..*giver
    })
}
