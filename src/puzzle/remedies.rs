//! What the owner of an unsolvable board may have meant.

use super::{Goal, Puzzle, Tile};

// How much likelier than any other pair two tiles are to be mixed up.
const WHEN_TYPED_IN_TURN: f64 = 8.0;
const WHEN_ONE_ABOVE_THE_OTHER: f64 = 3.0;
const WHEN_CONSECUTIVE: f64 = 2.0;
const WHEN_SIX_AND_NINE: f64 = 8.0;
const WHEN_UNSURE: f64 = 1e12;

impl Puzzle {
    /// Exchanging any two tiles makes an unsolvable board solvable. These two, the lower first, are the
    /// likeliest to have been mistyped.
    pub(crate) fn likeliest_swap(&self) -> [Tile; 2] {
        let [a, b] = self.likeliest_mix_up(&[]).map(|cell| self.start.tile_on(cell));
        [a.min(b), a.max(b)]
    }

    /// The cells of those two tiles. A cell that is known to be `unsure` goes before any other.
    ///
    /// People mix up neighbours and similar numbers, and bring boards that are partly solved. So the
    /// result's nearness to the goal decides on a tidy board, and counts for little on a scrambled one.
    pub(crate) fn likeliest_mix_up(&self, unsure: &[usize]) -> [usize; 2] {
        let (shape, tiles, homes) = (self.shape(), self.start.cells(), self.homes());
        let from_home = |tile_from: usize, cell| shape.distance(homes[tile_from].into(), cell);
        let cells = || (0..shape.cells()).filter(|&cell| tiles[cell] != 0);
        let manhattan = self.manhattan();
        let likelihood = |&(a, b): &(usize, usize)| {
            let clues = [
                (unsure.contains(&a), WHEN_UNSURE),
                (unsure.contains(&b), WHEN_UNSURE),
                (b == a + 1, WHEN_TYPED_IN_TURN),
                (b == a + shape.columns(), WHEN_ONE_ABOVE_THE_OTHER),
                (tiles[a].abs_diff(tiles[b]) == 1, WHEN_CONSECUTIVE),
                (matches!((tiles[a], tiles[b]), (6, 9) | (9, 6)), WHEN_SIX_AND_NINE),
            ];
            let habit: f64 = clues.iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product();
            let manhattan_after =
                manhattan + from_home(a, b) + from_home(b, a) - from_home(a, a) - from_home(b, b);
            habit / (manhattan_after as u64 + 1).pow(4) as f64
        };
        let pairs = cells().flat_map(|a| cells().filter(move |&b| b > a).map(move |b| (a, b)));
        let (a, b) = pairs.max_by(|x, y| likelihood(x).total_cmp(&likelihood(y))).expect("a board has tiles");
        [a, b]
    }

    /// The named goals that the board can reach.
    pub(crate) fn reachable_goals(&self) -> Vec<Goal> {
        let reaches = |goal: &Goal| self.with_goal(goal).is_ok_and(|other| other.is_solvable());
        Goal::NAMED.into_iter().filter(reaches).collect()
    }
}
