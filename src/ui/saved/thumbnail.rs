//! A board at the size of an icon.

use yew::prelude::*;

use crate::puzzle::Puzzle;

/// On a larger board the numbers would be too small to read.
const MOST_NUMBERED_SIDE: usize = 4;

/// It shows the puzzle's start.
pub(super) fn thumbnail(puzzle: &Puzzle) -> Html {
    let (board, rules) = (puzzle.start(), puzzle.rules());
    let shape = board.shape();
    let is_numbered = shape.columns().max(shape.rows()) <= MOST_NUMBERED_SIDE;
    let tiles = board.tiles().enumerate().filter(|(_, tile)| !tile.is_blank());
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {} {}", shape.columns(), shape.rows())} aria-hidden="true">
            for (cell, tile) in tiles {
                <g
                    class={classes!(puzzle.is_home(cell, tile).then_some("home"))}
                    transform={format!("translate({} {})", shape.column(cell), shape.row(cell))}
                >
                    <rect x="0.05" y="0.05" width="0.9" height="0.9" rx="0.15" />
                    if is_numbered {
                        <text x="0.5" y="0.74">{ rules.label(tile).chars().take(2).collect::<String>() }</text>
                    }
                </g>
            }
        </svg>
    }
}
