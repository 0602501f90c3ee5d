//! Why a board is unsolvable.

use super::text;
use crate::puzzle::Puzzle;

/// One plain sentence.
pub(crate) fn unsolvable_reason(puzzle: &Puzzle) -> String {
    let [first, second] = puzzle.likeliest_swap().map(|tile| puzzle.rules().label(tile));
    text!("errors-unsolvable", first = first, second = second)
}

/// The two counts behind the verdict.
#[cfg(any(feature = "page", test))]
pub(crate) fn parity_count(puzzle: &Puzzle) -> String {
    let parity = puzzle.parity();
    text!(
        "errors-parity-count",
        swaps = parity.exchanges,
        swaps_parity = parity.exchanges % 2,
        steps = parity.blank_distance,
        steps_parity = parity.blank_distance % 2,
    )
}
