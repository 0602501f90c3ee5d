//! From what the cells may hold to the one position that explains it. If two do, there is none yet.

use super::looks::{Looks, Seen, Tiles};
use crate::puzzle::{Board, Goal, Puzzle, Tile};
use crate::scan::assignment::Assignment;

/// Longer runs of moves are not tried one by one.
const MOST_MOVES: usize = 11;

#[derive(Clone, PartialEq)]
pub(super) enum Inference {
    /// A few moves lead there from the last position, or none.
    Near(Board),
    /// The whole board is in sight, far from the last position.
    Far(Board),
    /// Several positions fit.
    Open,
    /// None does.
    Contradiction,
}

/// `unseen_moves` is how many moves the player may have made unseen. A cell that is hidden is known only if no run that
/// much longer than the shortest would leave another tile there.
pub(super) fn infer(last: &Board, seen: &[Seen], unseen_moves: usize, looks: &Looks) -> Inference {
    let accepts = |cell: usize, tile: Tile| seen[cell].possible >> tile.number() & 1 == 1;
    let Some(run) = last.shortest_run(MOST_MOVES, &accepts) else {
        let far_by =
            |tiles: fn(&Seen) -> Tiles| far(last, &seen.iter().map(tiles).collect::<Vec<_>>(), looks);
        // Each cell is judged by itself, so it is no chance if their likeliest tiles make a board.
        let by_likeliest = Some(far_by(|seen| seen.likeliest)).filter(|far| matches!(far, Inference::Far(_)));
        return by_likeliest
            .filter(|_| !seen.iter().any(|seen| seen.is_hidden()))
            .unwrap_or_else(|| far_by(|seen| seen.possible));
    };
    let (length, nearest) = (run.len(), last.after_all(&run).expect("a run is legal"));
    // With many cells in doubt, the view is poor, and the fewest moves may fit by chance.
    let is_vague = 3 * seen.iter().filter(|seen| seen.possible != seen.likeliest).count() > seen.len();
    let mut has_rival = false;
    last.visit_nearby((length + unseen_moves).min(MOST_MOVES + 1), &accepts, &mut |moves, other| {
        // Of tiles that are in sight and look nearly the same, the fewest moves decide.
        let matters = |cell: usize| seen[cell].is_hidden() || is_vague || moves.len() == length;
        has_rival |= (0..seen.len())
            .any(|cell| matters(cell) && !looks.are_alike(other.tile_on(cell), nearest.tile_on(cell)));
    });
    let hidden = seen.iter().filter(|seen| seen.is_hidden()).count();
    // So many moves could have changed cells that no run which was tried can reach.
    let is_beyond_reach = length + unseen_moves > MOST_MOVES + 1 && hidden > 2;
    if has_rival || is_beyond_reach { Inference::Open } else { Inference::Near(nearest) }
}

fn far(last: &Board, seen: &[Tiles], looks: &Looks) -> Inference {
    let cells = seen.len();
    let cost = |cell: usize, tile: usize| f32::from(tile == cells || seen[cell] >> tile & 1 == 0);
    let assignment = Assignment::cheapest(cells, cost, |tile| f32::from(tile != cells));
    if assignment.total() > 0.0 {
        return Inference::Contradiction;
    }
    let tiles: Vec<_> = assignment.tiles().iter().map(|&tile| tile as u8).collect();
    let tile = |cell: usize| tiles.get(cell).copied().map(Tile::numbered);
    let margins = assignment.margins(|a, b| tile(a).zip(tile(b)).is_some_and(|(a, b)| looks.are_alike(a, b)));
    if margins.into_iter().any(|margin| margin < 0.5) {
        return Inference::Open;
    }
    let board = Board::new(last.shape(), &tiles).expect("each tile has one cell");
    let has_look_alikes =
        Tile::all(last.shape()).any(|a| Tile::all(last.shape()).any(|b| a != b && looks.are_alike(a, b)));
    let is_reachable =
        Puzzle::new(board.clone(), &Goal::Board(last.clone())).is_ok_and(|puzzle| puzzle.is_solvable());
    if is_reachable || has_look_alikes { Inference::Far(board) } else { Inference::Contradiction }
}
