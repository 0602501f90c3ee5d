//! Sharing one iteration of IDA* among threads.
//!
//! Work is handed out in rounds of a fixed size, so a search's route and node count depend on the
//! number of threads but never on their timing.

use super::ida::{Iteration, Tally};

/// Lets every part search for a while, and drops those that are finished.
pub(super) fn advance<State: Copy + Send>(
    parts: &mut Vec<Iteration<State>>,
    budget: u64,
    threads: usize,
    search: impl Fn(&mut Iteration<State>, u64) -> Tally + Sync,
) -> Tally {
    let tally = match threads {
        #[cfg(not(target_family = "wasm"))]
        2.. => native::round(parts, budget, threads, search),
        _ => parts.last_mut().map(|part| search(part, budget)).unwrap_or_default(),
    };
    parts.retain(|part| !part.waiting.is_empty());
    tally
}

#[cfg(not(target_family = "wasm"))]
mod native {
    use rayon::prelude::*;

    use super::{Iteration, Tally};

    /// Spare parts keep a thread busy when one of them runs out early in a round.
    const PARTS_PER_THREAD: usize = 8;

    pub fn round<State: Copy + Send>(
        parts: &mut Vec<Iteration<State>>,
        budget: u64,
        threads: usize,
        search: impl Fn(&mut Iteration<State>, u64) -> Tally + Sync,
    ) -> Tally {
        while parts.len() < threads * PARTS_PER_THREAD
            && let Some(half) = split_largest(parts)
        {
            parts.push(half);
        }
        let share = budget.div_ceil(PARTS_PER_THREAD as u64);
        let tallies = parts.par_iter_mut().with_max_len(1).map(|part| search(part, share));
        tallies.reduce(Tally::default, |mut sum, tally| {
            sum.add(tally);
            sum
        })
    }

    /// Takes half of the waiting nodes nearest the start, since those head the largest subtrees.
    fn split_largest<State: Copy>(parts: &mut [Iteration<State>]) -> Option<Iteration<State>> {
        let shallowest = |part: &Iteration<State>| {
            // The deepest level stays, or a part could give away all that it has.
            let (_, upper) = part.waiting.split_last()?;
            upper.iter().position(|nodes| !nodes.is_empty())
        };
        let candidates = parts.iter_mut().filter_map(|part| Some((shallowest(part)?, part)));
        let (g, giver) = candidates.min_by_key(|&(g, _)| g)?;
        let mut taker = giver.clone();
        let middle = giver.waiting[g].start.midpoint(giver.waiting[g].end);
        // Emptying from the front keeps `end`, which marks where the next depth's nodes begin.
        taker.waiting.truncate(g + 1);
        taker.waiting[g].end = middle.max(taker.waiting[g].start + 1);
        giver.waiting[g].start = taker.waiting[g].end;
        Some(taker)
    }
}
