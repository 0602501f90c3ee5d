//! Why a board is unsolvable, in words.

use super::counted;
use crate::puzzle::Puzzle;

/// One plain sentence.
pub(crate) fn unsolvable_reason(puzzle: &Puzzle) -> String {
    let [a, b] = puzzle.likeliest_swap();
    format!(
        "Only half of all arrangements can slide to the goal, and this one is in the other half, \
         as if two tiles such as {a} and {b} had been lifted out and swapped."
    )
}

/// The two counts behind the verdict.
pub(crate) fn parity_count(puzzle: &Puzzle) -> String {
    let classed = |count: usize, noun| {
        let kind = if count.is_multiple_of(2) { "even" } else { "odd" };
        format!("{} ({kind})", counted(count as u64, noun))
    };
    let parity = puzzle.parity();
    format!(
        "Sorting the board by swapping two cells at a time takes {}, and the blank is {} from its home. \
         Every move changes both counts by one, so they can reach 0 together only if both are even or \
         both are odd.",
        classed(parity.exchanges, "swap"),
        classed(parity.blank_distance, "step"),
    )
}
